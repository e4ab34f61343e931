class_name BossroomMeter
extends RefCounted
## A number that a script shows, such as poise or a charge.

var id: int
var kind: BossroomKind
## The id of the body that it is on, or 0 for the fight's.
var on: int
@warning_ignore("shadowed_global_identifier")
var min: float
@warning_ignore("shadowed_global_identifier")
var max: float
## At the scene's tick.
var value: float
var per_second: float
