extends RefCounted
## A state with its catalogue, and the bounds, terrain and walls that it gives for the ticks after it.

const ObstacleCells := preload("../motion/obstacle_cells.gd")
const ShipMotion := preload("../motion/ship_motion.gd")

var state: BossroomState
var kinds: BossroomKinds
var terrain: ObstacleCells
var final_bounds: BossroomBounds
## Null outside a map.
var map: BossroomMapKind
## Whether no door is about to move.
var has_steady_walls: bool
var _steady_walls: BossroomWalls
var _terrain_revision: int


## Call it whenever the state may have changed. The terrain is indexed again only when an obstacle has come or gone.
func update(new_state: BossroomState, new_kinds: BossroomKinds) -> void:
	if new_state != state or new_state.terrain_revision != _terrain_revision:
		terrain = ObstacleCells.new(new_state.terrain)
		_terrain_revision = new_state.terrain_revision
	state = new_state
	kinds = new_kinds
	final_bounds = BossroomBounds.at(state.arena, BossroomProtocol.NEVER)
	map = kinds.maps[state.map.kind] if state.map.kind >= 0 and state.map.kind < kinds.maps.size() else null
	has_steady_walls = true
	for door: BossroomState.SyncedDoor in state.map.doors:
		has_steady_walls = has_steady_walls and door.change_tick <= state.tick
	_steady_walls = _find_walls(state.tick)


func bounds_at(tick: float) -> BossroomBounds:
	return final_bounds if tick >= state.arena.lock_tick else BossroomBounds.at(state.arena, tick)


## The map's walls with its doors as they are at a tick, if there is a map.
func walls_at(tick: float) -> BossroomWalls:
	return _steady_walls if has_steady_walls else _find_walls(tick)


func is_open_at(door: int, tick: float) -> bool:
	return door < state.map.doors.size() and BossroomWalls.is_open_at(state.map.doors[door], tick)


## Moves a ship's surroundings on to a tick.
func surround(around: ShipMotion.ShipSurroundings, tick: int) -> void:
	around.tick = tick
	around.bounds = bounds_at(tick)
	around.terrain = terrain
	around.walls = walls_at(tick)


func _find_walls(tick: float) -> BossroomWalls:
	if not map:
		return null
	var open: Array[bool] = []
	for door: int in map.doors.size():
		open.append(is_open_at(door, tick))
	return map.walls_with(open)
