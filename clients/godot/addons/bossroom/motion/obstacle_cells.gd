extends RefCounted
## Obstacles by grid cell. Only a speed-up: testing every obstacle, in the order of their ids, gives the same result.

const Geometry := preload("geometry.gd")

const CELL_SIZE := 256.0
## The outermost cells also hold all that is beyond the world.
const LAST_CELL := ceili(BossroomProtocol.WORLD_HALF_SIZE / CELL_SIZE)

## In order.
var ids: Array[int]
## One for each of [member ids].
var all: Array[BossroomState.SyncedObstacle]
var _cells: Dictionary[Vector2i, Array]
var _nothing: Array[BossroomState.SyncedObstacle]


## A floater swings between (x, y) ± (drift_x, drift_y) once every `drift_ticks`. This is how far out it is, up to ±1.
static func swing_at(obstacle: BossroomState.SyncedObstacle, tick: float) -> float:
	return 0.0 if obstacle.drift_ticks == 0 else sin(TAU * tick / obstacle.drift_ticks)


## Sets [param centre] to where an obstacle is at a tick.
static func place(obstacle: BossroomState.SyncedObstacle, tick: float, centre: BossroomPoint) -> void:
	var swing := swing_at(obstacle, tick)
	centre.x = obstacle.x + obstacle.drift_x * swing
	centre.y = obstacle.y + obstacle.drift_y * swing


func _init(obstacles: Dictionary[int, BossroomState.SyncedObstacle]) -> void:
	ids.assign(obstacles.keys())
	ids.sort()
	for id: int in ids:
		all.append(obstacles[id])
		_add(obstacles[id])


## Every obstacle that can come within [constant BossroomProtocol.TERRAIN_REACH] of the point, and a few more.
func near(x: float, y: float) -> Array[BossroomState.SyncedObstacle]:
	return _cells.get(_cell_of(x, y), _nothing)


## Whether any may be within [param reach] of the point, at some tick. It rules out nearly all that a sweep would.
func may_reach(x: float, y: float, reach: float) -> bool:
	if reach > BossroomProtocol.TERRAIN_REACH:
		return not all.is_empty()
	for obstacle: BossroomState.SyncedObstacle in near(x, y):
		var limit := obstacle.radius + reach
		if absf(obstacle.x - x) <= limit + absi(obstacle.drift_x):
			if absf(obstacle.y - y) <= limit + absi(obstacle.drift_y):
				return true
	return false


## Whether a bullet meets any on its way between two points. A solid body does not stop what it fires itself.
func stops(from: BossroomPoint, to: BossroomPoint, radius: float, tick: int, origin: BossroomPoint) -> bool:
	for obstacle: BossroomState.SyncedObstacle in near(to.x, to.y):
		var swing := swing_at(obstacle, tick)
		var x := obstacle.x + obstacle.drift_x * swing
		var y := obstacle.y + obstacle.drift_y * swing
		var reach := obstacle.radius + radius
		if Geometry.first_contact(from.x - x, from.y - y, to.x - x, to.y - y, reach) == Geometry.MISS:
			continue
		if obstacle.body == 0 or Geometry.magnitude(obstacle.x - origin.x, obstacle.y - origin.y) > obstacle.radius:
			return true
	return false


func _add(obstacle: BossroomState.SyncedObstacle) -> void:
	var reach_x := obstacle.radius + absi(obstacle.drift_x) + BossroomProtocol.TERRAIN_REACH
	var reach_y := obstacle.radius + absi(obstacle.drift_y) + BossroomProtocol.TERRAIN_REACH
	var first := _cell_of(obstacle.x - reach_x, obstacle.y - reach_y)
	var last := _cell_of(obstacle.x + reach_x, obstacle.y + reach_y)
	for column: int in range(first.x, last.x + 1):
		for row: int in range(first.y, last.y + 1):
			var cell := Vector2i(column, row)
			if cell not in _cells:
				_cells[cell] = _nothing.duplicate()
			_cells[cell].append(obstacle)


static func _cell_of(x: float, y: float) -> Vector2i:
	return Vector2i(floori(x / CELL_SIZE), floori(y / CELL_SIZE)).clampi(-LAST_CELL, LAST_CELL)
