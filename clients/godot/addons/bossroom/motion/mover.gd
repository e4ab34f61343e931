class_name BossroomMover
extends BossroomCircle
## A circle with a velocity, in units a second.

var vx: float
var vy: float
## The same, for drawing.
var velocity: Vector2:
	get:
		return Vector2(vx, vy)
