class_name BossroomSegment
extends RefCounted
## One wall of a map: all that is within [member radius] of the line between its two ends.

const Geometry := preload("geometry.gd")

## A step that comes less than this much nearer to a wall runs along it.
const _GRAZE := 1e-6

var x1: float
var y1: float
var x2: float
var y2: float
var radius: float
## It stops only those who walk.
var low: bool
## The index of the door that it is part of, or -1.
var door := -1
## One end, for drawing.
var start: Vector2:
	get:
		return Vector2(x1, y1)
## The other end, for drawing.
var end: Vector2:
	get:
		return Vector2(x2, y2)


## How far along its step of (dx, dy) from (x, y), from 0 to 1, a circle first touches it, or INF if it never does.
## One that touches it already is stopped only if it moves further in.
func contact_with(x: float, y: float, dx: float, dy: float, body_radius: float) -> float:
	var reach := radius + body_radius
	var length := Geometry.magnitude(x2 - x1, y2 - y1)
	var unit_x := 1.0 if length == 0.0 else (x2 - x1) / length
	var unit_y := 0.0 if length == 0.0 else (y2 - y1) / length
	var aside := (y - y1) * unit_x - (x - x1) * unit_y
	var step_aside := dy * unit_x - dx * unit_y
	var gap := absf(aside) - reach
	var closing := step_aside if aside < 0.0 else -step_aside
	if gap > 0.0 and gap > closing:
		return Geometry.MISS

	var along := (x - x1) * unit_x + (y - y1) * unit_y
	var step_along := dx * unit_x + dy * unit_y
	var contact := gap / closing if gap > 0.0 else 0.0
	var met_along := along + step_along * contact
	if met_along >= 0.0 and met_along <= length:
		return contact if closing > _GRAZE else Geometry.MISS

	var past_end := along if met_along < 0.0 else along - length
	if past_end * step_along + aside * step_aside >= -_GRAZE * reach:
		return Geometry.MISS
	return Geometry.first_contact(past_end, aside, past_end + step_along, aside + step_aside, reach)


## The way out from it at a point.
func normal_at(x: float, y: float) -> WallNormal:
	var dx := x2 - x1
	var dy := y2 - y1
	var length_squared := dx * dx + dy * dy
	var share := clampf(((x - x1) * dx + (y - y1) * dy) / length_squared, 0.0, 1.0) if length_squared > 0.0 else 0.0
	var out_x := x - x1 - dx * share
	var out_y := y - y1 - dy * share
	var offset := Geometry.magnitude(out_x, out_y)
	var normal := WallNormal.new(1.0, 0.0) if offset == 0.0 else WallNormal.new(out_x / offset, out_y / offset)
	normal.gap = offset - radius
	return normal


## Whether its box overlaps the one that reaches this far from a point.
func is_near(x: float, y: float, reach_x: float, reach_y: float) -> bool:
	return (
		absf(x1 + x2 - 2.0 * x) <= absf(x2 - x1) + 2.0 * (reach_x + radius)
		and absf(y1 + y2 - 2.0 * y) <= absf(y2 - y1) + 2.0 * (reach_y + radius)
	)


## A unit vector.
class WallNormal:
	extends BossroomPoint

	## How far the point is from the wall's face.
	var gap: float
