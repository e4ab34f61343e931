class_name BossroomArea
extends BossroomPoint
## A circle, ring, cone or line, from its origin.

const Geometry := preload("geometry.gd")

var shape: BossroomProtocol.ZoneShape
## Where a cone or a line points.
var angle: float
## The outer radius, or a line's length.
var reach: float
## A ring's inner radius, a cone's full angle in radians, or a line's full width.
var span: float


## Gives it a shape, where it is.
func reshape(new_shape: BossroomProtocol.ZoneShape, new_angle: float, new_reach: float, new_span: float) -> void:
	shape = new_shape
	angle = new_angle
	reach = new_reach
	span = new_span


## Makes it the line that a tether covers, from where it is.
func stretch_to(end: BossroomPoint) -> void:
	reshape(BossroomProtocol.ZoneShape.LINE, angle_to(end), distance_to(end), span)


## Grows, moves and turns it for this many ticks.
func advance(by: ZoneRates, ticks: float) -> void:
	var seconds := maxf(0.0, ticks) * Geometry.SECONDS_PER_TICK
	x += by.vx * seconds
	y += by.vy * seconds
	angle += by.turn * seconds
	reach = maxf(0.0, reach + by.growth * seconds)
	if shape == BossroomProtocol.ZoneShape.RING:
		span = maxf(0.0, span + by.growth * seconds)


## Whether it holds a point. A zone holds a body when it holds the body's centre, so a ship is either in or out of it.
func contains(point: BossroomPoint) -> bool:
	return _holds(point.x - x, point.y - y, reach, span)


## Whether it reaches any part of a body. The corners of a cone or a line count as square.
func touches(body: BossroomCircle) -> bool:
	var radius := body.radius
	if shape == BossroomProtocol.ZoneShape.LINE:
		var back := point_at(angle, -radius)
		return _holds(body.x - back.x, body.y - back.y, reach + 2.0 * radius, span + 2.0 * radius)
	var wider_span := span - radius if shape == BossroomProtocol.ZoneShape.RING else span
	if _holds(body.x - x, body.y - y, reach + radius, wider_span):
		return true
	return shape == BossroomProtocol.ZoneShape.CONE and (_side_meets(-1.0, body) or _side_meets(1.0, body))


func _holds(dx: float, dy: float, with_reach: float, with_span: float) -> bool:
	if shape == BossroomProtocol.ZoneShape.LINE:
		var ahead := dx * cos(angle) + dy * sin(angle)
		var aside := dy * cos(angle) - dx * sin(angle)
		return ahead >= 0.0 and ahead <= with_reach and absf(aside) <= with_span / 2.0
	var offset := Geometry.magnitude(dx, dy)
	if offset > with_reach:
		return false
	if shape == BossroomProtocol.ZoneShape.RING:
		return offset >= with_span
	if shape == BossroomProtocol.ZoneShape.CIRCLE or offset == 0.0:
		return true
	return absf(Geometry.turn_between(angle, atan2(dy, dx))) <= with_span / 2.0


func _side_meets(side: float, body: BossroomCircle) -> bool:
	var tip := point_at(angle + side * span / 2.0, reach)
	return Geometry.first_contact(x - body.x, y - body.y, tip.x - body.x, tip.y - body.y, body.radius) != Geometry.MISS


## How a zone changes once it is live, each a second.
class ZoneRates:
	## Of its reach, and of a ring's inner radius.
	var growth: float
	var vx: float
	var vy: float
	var turn: float
