extends RefCounted
## The steps that one volley's bullets have taken since the state's tick, and what will have stopped them.
##
## Few bullets are near anything, so the steps are worked out only once one is.

const Bullet := preload("../../motion/bullet.gd")
const BulletBlocker := preload("bullet_blocker.gd")
const Geometry := preload("../../motion/geometry.gd")
const KnownStage := preload("../known_stage.gd")

## A blocker may turn, so a bullet must be deeper inside it to count as stopped: by this times the ticks ahead, squared.
const DOUBT_UNITS := 0.05

var _stage: KnownStage
var _volley: BossroomState.SyncedVolley
var _kind: BossroomBulletKind
var _first_tick: int
var _last_tick: int
## How many of [member _offsets] are this volley's.
var _steps: int
var _offsets: Array[BossroomPoint]
var _ray := Bullet.BulletRay.new()
var _from := BossroomPoint.new()
var _to := BossroomPoint.new()


func _init(stage: KnownStage) -> void:
	_stage = stage


## Turns to a volley that has been launched by this tick. Returns how far from its bullet a step can be.
func begin(volley: BossroomState.SyncedVolley, kind: BossroomBulletKind, first_tick: int, tick: float) -> float:
	_volley = volley
	_kind = kind
	_first_tick = first_tick
	_last_tick = floori(tick)
	_steps = 0
	return Bullet.longest_step(kind) * (tick - first_tick)


## Whether the bounds, a wall or the terrain have stopped the bullet that would now be at (x, y).
## Every step counts: a returning bullet does not come back out of a wall.
func is_blocked(index: int, x: float, y: float) -> bool:
	_follow(index)
	for step: int in range(1, _steps):
		var tick := _first_tick + step
		var walls := _stage.walls_at(tick)
		_from.move_to(_to)
		_ray.place(_offsets[step], _to)
		if not _stage.bounds_at(tick).is_inside(_to.x, _to.y, 0.0):
			return true
		if walls and not walls.is_clear(_from, _to, _kind.radius, true):
			return true
		if _stage.terrain.stops(_from, _to, _kind.radius, tick, _ray):
			return true
	# Between two ticks it would be drawn in the wall that is about to stop it.
	var last_walls := _stage.walls_at(_last_tick)
	return last_walls != null and last_walls.sweep(_to.x, _to.y, x, y, _kind.radius, true) != Geometry.MISS


func is_absorbed(index: int, blocker: BulletBlocker) -> bool:
	_follow(index)
	var ticks_ahead := _first_tick - _stage.state.tick
	var from_x := _to.x - blocker.path[ticks_ahead].x
	var from_y := _to.y - blocker.path[ticks_ahead].y
	for step: int in range(1, _steps):
		ticks_ahead += 1
		_ray.place(_offsets[step], _to)
		var x := _to.x - blocker.path[ticks_ahead].x
		var y := _to.y - blocker.path[ticks_ahead].y
		var reach := blocker.radius + _kind.radius - DOUBT_UNITS * ticks_ahead * ticks_ahead
		if reach > 0.0 and not blocker.dashing[ticks_ahead]:
			if Geometry.first_contact(from_x, from_y, x, y, reach) != Geometry.MISS:
				return true
		from_x = x
		from_y = y
	return false


## Leaves [member _to] at the bullet's first step.
func _follow(index: int) -> void:
	while _first_tick + _steps <= _last_tick:
		if _steps == _offsets.size():
			_offsets.append(BossroomPoint.new())
		Bullet.flight_offset(_kind, _first_tick + _steps - _volley.start_tick, _offsets[_steps])
		_steps += 1
	_ray.follow(_volley, index)
	_ray.place(_offsets[0], _to)
