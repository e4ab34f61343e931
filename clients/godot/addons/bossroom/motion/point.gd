class_name BossroomPoint
extends RefCounted
## A position in world units. X grows east and Y south.
##
## Motion needs the server's 64-bit floats, which a [Vector2] does not have. Draw with [member position].

var x: float
var y: float
## The same, for drawing.
var position: Vector2:
	get:
		return Vector2(x, y)


func _init(at_x := 0.0, at_y := 0.0) -> void:
	x = at_x
	y = at_y


## Puts it where another is.
func move_to(other: BossroomPoint) -> void:
	x = other.x
	y = other.y


## In a straight line, centre to centre.
func distance_to(other: BossroomPoint) -> float:
	var dx := other.x - x
	var dy := other.y - y
	return sqrt(dx * dx + dy * dy)


## The bearing of another point, in radians clockwise from east.
func angle_to(other: BossroomPoint) -> float:
	return atan2(other.y - y, other.x - x)


## The point that lies [param offset] units away, at that bearing.
func point_at(bearing: float, offset: float) -> BossroomPoint:
	return BossroomPoint.new(x + cos(bearing) * offset, y + sin(bearing) * offset)
