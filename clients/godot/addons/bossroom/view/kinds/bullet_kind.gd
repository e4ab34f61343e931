class_name BossroomBulletKind
extends RefCounted
## How a kind of bullet flies, and its art. Rates are per second.

var radius: float
var life_ticks: int
var speed: float
## Applies until the speed reaches [member final_speed]. A negative one brings the bullet back.
var acceleration: float
var final_speed: float
## Radians a second at launch speed. The path is an arc of one circle.
var turn: float
var wave_amplitude: float
var wave_frequency: float
## How many bodies it passes through.
var pierce: int
## Whatever the content put under `meta`.
var meta: Dictionary
