class_name BossroomMapKind
extends RefCounted
## A map's walls and doors, with its centre at the origin. Its edge is a wall too.

const SegmentGrid := preload("../../motion/segment_grid.gd")

const _MAX_LAYOUTS := 32

var id: String
## The name of the asset that holds its tiles and layers, if it has images.
var art: String
var half_width: float
var half_height: float
var outlines: Array[WallOutline]
## Each as it starts.
var doors: Array[MapDoor]
var _grid: SegmentGrid
var _layouts: Dictionary[Array, BossroomWalls]


## Its walls with each door open or not. While the doors stay as they are, it is the same object.
func walls_with(open: Array[bool]) -> BossroomWalls:
	if not _grid:
		_grid = SegmentGrid.new(segments(), half_width, half_height)
	if open not in _layouts:
		if _layouts.size() == _MAX_LAYOUTS:
			_layouts.erase(_layouts.keys()[0])
		_layouts[open] = BossroomWalls.new(_grid, open)
	return _layouts[open]


## The outlines' walls in order, and then the map's edge: top, right, bottom and left.
func segments() -> Array[BossroomSegment]:
	var edge := WallOutline.new()
	edge.filled = true
	edge.points = [
		-half_width, -half_height, half_width, -half_height, half_width, half_height, -half_width, half_height,
	]
	var all: Array[BossroomSegment] = []
	for outline: WallOutline in outlines:
		all.append_array(outline.segments())
	all.append_array(edge.segments())
	return all


## A line of walls from each point to the next.
class WallOutline:
	## As x, y, x, y and so on.
	var points: Array[float]
	## Half its thickness.
	var radius: float
	## Its last point joins its first, and it is solid within. It runs clockwise, or anticlockwise round a hole.
	var filled: bool
	## It stops only those who walk, as a pit does.
	var low: bool
	## The index of the door that it is part of, or -1.
	var door := -1

	## Its points, for drawing.
	func polygon() -> PackedVector2Array:
		var corners := PackedVector2Array()
		for at: int in range(0, points.size() - 1, 2):
			corners.append(Vector2(points[at], points[at + 1]))
		return corners

	## Its walls, in order.
	func segments() -> Array[BossroomSegment]:
		var walls: Array[BossroomSegment] = []
		for at: int in range(0, points.size() - (1 if filled else 3), 2):
			var wall := BossroomSegment.new()
			wall.x1 = points[at]
			wall.y1 = points[at + 1]
			wall.x2 = points[(at + 2) % points.size()]
			wall.y2 = points[(at + 3) % points.size()]
			wall.radius = radius
			wall.low = low
			wall.door = door
			walls.append(wall)
		return walls

	## Whether it goes round a point.
	func surrounds(point: BossroomPoint) -> bool:
		var turns := 0
		for wall: BossroomSegment in segments():
			if (wall.y1 <= point.y) == (wall.y2 <= point.y):
				continue
			if point.x < wall.x1 + (wall.x2 - wall.x1) * (point.y - wall.y1) / (wall.y2 - wall.y1):
				turns += 1 if wall.y2 > wall.y1 else -1
		return turns != 0


## A door, which is a wall while it is not open.
class MapDoor:
	var name: String
	var open: bool
	## In a scene, how long until it opens or closes, or -1 if it is not about to.
	var ticks_to_change := -1.0
