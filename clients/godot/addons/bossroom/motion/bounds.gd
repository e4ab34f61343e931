class_name BossroomBounds
extends BossroomPoint
## The space that ships and bullets may use, by its centre. A new one is the whole world.

enum BoundsShape { RECT, CIRCLE }

var shape := BoundsShape.RECT
## A circle's radius.
var half_width: float = BossroomProtocol.WORLD_HALF_SIZE
var half_height: float = BossroomProtocol.WORLD_HALF_SIZE
## The box round it, for drawing.
var rect: Rect2:
	get:
		return Rect2(x - half_width, y - half_height, 2.0 * half_width, 2.0 * half_height)


## An arena shrinks at a steady rate, from `start_scale` times its size at `start_tick` to its size at `lock_tick`.
static func at(arena: BossroomState.SyncedArena, tick: float) -> BossroomBounds:
	var bounds := BossroomBounds.new()
	if arena.state == "none":
		return bounds
	var ticks_left := arena.lock_tick - tick
	var remaining := 0.0 if ticks_left <= 0.0 else minf(1.0, ticks_left / (arena.lock_tick - arena.start_tick))
	var scale := 1.0 + (arena.start_scale - 1.0) * remaining
	bounds.shape = BoundsShape.CIRCLE if arena.shape == "circle" else BoundsShape.RECT
	bounds.x = arena.x
	bounds.y = arena.y
	bounds.half_width = arena.half_width * scale
	bounds.half_height = arena.half_height * scale
	return bounds


## Whether a point is at least [param inset] inside. The edge counts as inside.
func is_inside(point_x: float, point_y: float, inset: float) -> bool:
	var dx := point_x - x
	var dy := point_y - y
	if shape == BoundsShape.CIRCLE:
		return sqrt(dx * dx + dy * dy) <= half_width - inset
	return absf(dx) <= half_width - inset and absf(dy) <= half_height - inset


## A box of which every point is at least [param inset] inside. It may be empty.
func box_within(inset: float) -> Rect2:
	var half := Vector2(half_width - inset, half_height - inset)
	if shape == BoundsShape.CIRCLE:
		half = Vector2.ONE * half.x * sqrt(0.5)
	return Rect2(position - half, 2.0 * half.maxf(0.0))


## Moves a point to the nearest that is [param inset] inside: the centre, on each axis that has no room.
func keep_inside(point: BossroomPoint, inset: float) -> void:
	var room_x := maxf(0.0, half_width - inset)
	if shape == BoundsShape.RECT:
		var room_y := maxf(0.0, half_height - inset)
		point.x = clampf(point.x, x - room_x, x + room_x)
		point.y = clampf(point.y, y - room_y, y + room_y)
		return
	var offset := distance_to(point)
	if offset > room_x:
		point.x = x + (point.x - x) * room_x / offset
		point.y = y + (point.y - y) * room_x / offset
