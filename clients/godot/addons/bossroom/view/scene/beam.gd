class_name BossroomBeam
extends BossroomPoint
## A ray from its position, warning or burning.

var id: int
var mechanic: BossroomMechanicKind
## The ship whose attack it is, [constant BossroomProtocol.ALLY_SEAT] for an ally, or 0 for one that can hurt ships.
var seat: int
var angle: float
## Radians a second, once it is live.
var turn: float
## Up to the first wall of a map.
var length: float
## In a map, its length where no wall is in the way. Otherwise 0.
var full_length: float
var width: float
## From 0 to 1. At 1 it is live.
var progress: float
var ticks_to_land: float
var ticks_left: float
## Where it ends, for drawing.
var tip: Vector2:
	get:
		return position + Vector2.from_angle(angle) * length
