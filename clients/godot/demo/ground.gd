extends Node2D
## Draws what a fight takes place on: the bounds, and a map's walls and doors.

const Palette := preload("palette.gd")

const GRID_STEP := 200.0

var _scene: BossroomScene
var _map: BossroomMapKind
## The map's outlines with the largest first, so that a hole is drawn over what it is in.
var _outlines: Array[DrawnOutline] = []


func _init() -> void:
	show_behind_parent = true


func show_scene(scene: BossroomScene) -> void:
	_scene = scene
	var map := scene.map.kind if scene.map else null
	if map != _map:
		_map = map
		_outlines.clear()
		if map:
			_outlines.assign(map.outlines.map(DrawnOutline.new))
		_outlines.sort_custom(_is_larger)
	queue_redraw()


func _draw() -> void:
	if _scene == null:
		return
	_draw_bounds(_scene.bounds, Palette.FLOOR, true)
	for outline in _outlines:
		_draw_outline(outline)
	_draw_grid()
	_draw_bounds(_scene.bounds, Palette.EDGE, false)
	if _scene.arena == "closing":
		_draw_bounds(_scene.final_bounds, Color(Palette.FOE, 0.5), false)


func _draw_bounds(bounds: BossroomBounds, colour: Color, is_filled: bool) -> void:
	var width := -1.0 if is_filled else 6.0
	if bounds.shape == BossroomBounds.BoundsShape.CIRCLE:
		draw_circle(bounds.position, bounds.half_width, colour, is_filled, width, true)
	else:
		draw_rect(bounds.rect, colour, is_filled, width)


## Without it, a ship in the open would not seem to move.
func _draw_grid() -> void:
	var seen := (get_canvas_transform().affine_inverse() * get_viewport_rect()).grow(GRID_STEP)
	var first := seen.position.snappedf(GRID_STEP)
	for x in range(int(first.x), int(seen.end.x), int(GRID_STEP)):
		draw_line(Vector2(x, seen.position.y), Vector2(x, seen.end.y), Palette.GRID, 2.0)
	for y in range(int(first.y), int(seen.end.y), int(GRID_STEP)):
		draw_line(Vector2(seen.position.x, y), Vector2(seen.end.x, y), Palette.GRID, 2.0)


func _draw_outline(drawn: DrawnOutline) -> void:
	var wall := drawn.wall
	var colour := Palette.PIT if wall.low else Palette.WALL
	if wall.door >= 0 and wall.door < _scene.map.doors.size():
		colour = Color(Palette.DOOR, 0.15 if _scene.map.doors[wall.door].open else 1.0)
	for piece in drawn.pieces:
		draw_colored_polygon(piece, Palette.FLOOR if drawn.area < 0.0 else colour)
	if drawn.edge.size() > 1:
		draw_polyline(drawn.edge, colour if wall.radius else colour.lightened(0.2), maxf(3.0, 2.0 * wall.radius))
	if wall.radius:
		for point in drawn.edge:
			draw_circle(point, wall.radius, colour)


static func _is_larger(one: DrawnOutline, other: DrawnOutline) -> bool:
	return absf(one.area) > absf(other.area)


## An outline, ready to draw.
class DrawnOutline:
	var wall: BossroomMapKind.WallOutline
	var edge: PackedVector2Array
	## An outline may cross itself, and Godot fills only a polygon that does not.
	var pieces: Array[PackedVector2Array]
	## Negative for a hole, which runs anticlockwise.
	var area := 0.0

	func _init(outline: BossroomMapKind.WallOutline) -> void:
		wall = outline
		edge = outline.polygon()
		if not outline.filled:
			return
		pieces = Geometry2D.merge_polygons(edge, [])
		for index in edge.size():
			area += edge[index - 1].cross(edge[index]) / 2.0
		edge.append(edge[0])
