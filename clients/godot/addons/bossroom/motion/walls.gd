class_name BossroomWalls
extends RefCounted
## A map's walls, with each of its doors open or closed. What flies passes over the low ones.

const Geometry := preload("geometry.gd")
const SegmentGrid := preload("segment_grid.gd")

## A body that has met a wall is left this far off it, which is more than 32-bit floats lose.
const _SKIN := 0.01
## One that is deeper in a wall is eased out, so that it is never thrown through another.
const _MAX_LIFT := 0.5
const _MAX_SLIDES := 4
## Sight has a little width, or it would slip between two walls that only touch.
const _SIGHT_RADIUS := 0.5
## Enough to cross the world, and a bound on what a damaged state can cost.
const _MAX_PIECES := 256

var _grid: SegmentGrid
var _open: Array[bool]
## What the last sweep met.
var _met: BossroomSegment


## A door is open, or not, from its `change_tick` on, and the opposite before. So a client can predict the change.
static func is_open_at(door: BossroomState.SyncedDoor, tick: float) -> bool:
	return door.open == (tick >= door.change_tick)


func _init(grid: SegmentGrid, open: Array[bool]) -> void:
	_grid = grid
	_open = open


## Whether the door with this index is open here.
func is_open(door: int) -> bool:
	return door >= 0 and door < _open.size() and _open[door]


## Whether a wall stands, for one who walks or flies.
func stops(wall: BossroomSegment, flies: bool) -> bool:
	return not (wall.low and flies) and not is_open(wall.door)


## How far along its way from (x0, y0) to (x1, y1), from 0 to 1, a circle meets its first wall, or INF.
func sweep(x0: float, y0: float, x1: float, y1: float, radius: float, flies: bool) -> float:
	var dx := x1 - x0
	var dy := y1 - y0
	var pieces := clampi(floori(sqrt(dx * dx + dy * dy) / SegmentGrid.CELL_SIZE) + 1, 1, _MAX_PIECES)
	var reach_x := absf(dx) / (2 * pieces) + radius
	var reach_y := absf(dy) / (2 * pieces) + radius
	var earliest := Geometry.MISS
	var first := -1
	# Piece by piece, so that a long line stops looking soon after its first wall.
	for piece: int in pieces:
		if earliest < float(piece) / pieces:
			break
		var x := x0 + dx * (piece + 0.5) / pieces
		var y := y0 + dy * (piece + 0.5) / pieces
		for index: int in _indexes_near(x, y, reach_x, reach_y, flies):
			var contact := _grid.segments[index].contact_with(x0, y0, dx, dy, radius)
			# Of two that it meets at once, the earlier in the map.
			if contact < earliest or (contact == earliest and index < first):
				earliest = contact
				first = index
	_met = _grid.segments[first] if first >= 0 else null
	return earliest


## Whether a circle can go straight from one point to another.
func is_clear(from: BossroomPoint, to: BossroomPoint, radius: float, flies: bool) -> bool:
	return sweep(from.x, from.y, to.x, to.y, radius, flies) == Geometry.MISS


## Whether a wall that is not low stands between two points.
func blocks_sight(from: BossroomPoint, to: BossroomPoint) -> bool:
	return not is_clear(from, to, _SIGHT_RADIUS, true)


## How much of a ray, such as a beam, is left before the first wall.
func length_of_ray(from: BossroomPoint, to: BossroomPoint) -> float:
	return from.distance_to(to) * minf(1.0, sweep(from.x, from.y, to.x, to.y, _SIGHT_RADIUS, true))


## Where a circle that goes straight from one point to another ends, as in a blink.
func stop(from: BossroomPoint, to: BossroomPoint, radius: float, flies: bool) -> BossroomPoint:
	var contact := sweep(from.x, from.y, to.x, to.y, radius, flies)
	if contact == Geometry.MISS:
		return to
	var share := maxf(0.0, contact - _SKIN / from.distance_to(to))
	return BossroomPoint.new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)


## Takes a body that has just come from a point, through anything, to where it gets by sliding along the walls.
## However long the step, it never passes through.
func slide(body: BossroomMover, from_x: float, from_y: float, flies: bool) -> void:
	var contact := sweep(from_x, from_y, body.x, body.y, body.radius, flies)
	if contact == Geometry.MISS:
		return
	var wanted_x := body.x - from_x
	var wanted_y := body.y - from_y
	var rest := BossroomMover.new(from_x, from_y)
	rest.vx = wanted_x
	rest.vy = wanted_y
	for slides: int in range(1, _MAX_SLIDES + 1):
		_glance_off(body, rest, contact)
		# In a corner, what is left of the step would lead back.
		if slides == _MAX_SLIDES or rest.vx * wanted_x + rest.vy * wanted_y <= 0.0:
			rest.vx = 0.0
			rest.vy = 0.0
		contact = sweep(rest.x, rest.y, rest.x + rest.vx, rest.y + rest.vy, body.radius, flies)
		if contact == Geometry.MISS:
			break
	body.x = rest.x + rest.vx
	body.y = rest.y + rest.vy


## Each wall that stands within [param reach] of a point along both axes, and a few more.
func near(x: float, y: float, reach: float, flies := false) -> Array[BossroomSegment]:
	var found: Array[BossroomSegment] = []
	for index: int in _indexes_near(x, y, reach, reach, flies):
		found.append(_grid.segments[index])
	return found


## [param rest] is what is left of the body's step: from where, and as its velocity how far.
func _glance_off(body: BossroomMover, rest: BossroomMover, contact: float) -> void:
	var x := rest.x + rest.vx * contact
	var y := rest.y + rest.vy * contact
	var normal := _met.normal_at(x, y)
	var lift := minf(_MAX_LIFT, body.radius + _SKIN - normal.gap)
	rest.x = x + normal.x * lift
	rest.y = y + normal.y * lift
	rest.vx *= 1.0 - contact
	rest.vy *= 1.0 - contact
	Geometry.cancel_speed_against(rest, normal.x, normal.y)
	Geometry.cancel_speed_against(body, normal.x, normal.y)


func _indexes_near(x: float, y: float, reach_x: float, reach_y: float, flies: bool) -> PackedInt32Array:
	var found := PackedInt32Array()
	var first_column := _grid.column_of(x - reach_x)
	var last_column := _grid.column_of(x + reach_x)
	for row: int in range(_grid.row_of(y - reach_y), _grid.row_of(y + reach_y) + 1):
		for column: int in range(first_column, last_column + 1):
			for index: int in _grid.cells[row * _grid.columns + column]:
				var wall := _grid.segments[index]
				if wall.is_near(x, y, reach_x + _SKIN, reach_y + _SKIN) and stops(wall, flies) and index not in found:
					found.append(index)
	return found
