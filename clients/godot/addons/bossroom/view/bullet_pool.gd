extends RefCounted
## The views of a frame's bullets. They are half of a scene's cost, so the next frame uses them again.

const Bullet := preload("../motion/bullet.gd")
const BulletBlocker := preload("bullet_blocker.gd")
const KnownStage := preload("known_stage.gd")
const VolleyPath := preload("volley_path.gd")

## About a frame. The end of a bullet's last step can hit too, so it is drawn there for this long.
const LINGER_TICKS := 0.5

var _stage: KnownStage
var _path: VolleyPath
var _views: Array[BossroomBullet]
var _count: int
var _tick: float
var _bounds: BossroomBounds
var _blockers: Array[BulletBlocker]
## Whether there is terrain or a map.
var _has_cover: bool
# The volley's offset in its flight, with how fast that changes, and the offsets at the whole ticks round it.
var _flight := BossroomMover.new()
var _before := BossroomPoint.new()
var _after := BossroomPoint.new()
var _later := BossroomPoint.new()


func _init(stage: KnownStage) -> void:
	_stage = stage
	_path = VolleyPath.new(stage)


func begin_frame(tick: float, blockers: Array[BulletBlocker]) -> void:
	_count = 0
	_tick = tick
	_bounds = _stage.bounds_at(tick)
	_blockers = blockers
	_has_cover = _stage.map != null or not _stage.terrain.all.is_empty()
	for blocker: BulletBlocker in blockers:
		blocker.extend_to(floori(tick), _stage)


## Those that have been added since the frame began.
func views() -> Array[BossroomBullet]:
	return _views.slice(0, _count)


## Adds a volley's bullets, but for those that a wall, the terrain or an ally will have stopped since the state's tick.
func add(id: int, volley: BossroomState.SyncedVolley) -> void:
	var kind: BossroomBulletKind = _stage.kinds.entry_at(_stage.kinds.bullets, volley.kind)
	if _tick - volley.start_tick > kind.life_ticks + LINGER_TICKS:
		return
	var age := minf(_tick - volley.start_tick, kind.life_ticks)
	var first_tick := maxi(_stage.state.tick, volley.start_tick)
	var span := _path.begin(volley, kind, first_tick, _tick) if first_tick <= _tick and age > 0.0 else -1.0
	var can_be_absorbed := volley.seat == 0 and kind.pierce == 0
	_fly(kind, maxf(0.0, age))
	for index: int in mini(volley.count, BossroomProtocol.MAX_VOLLEY_SIZE):
		if Bullet.is_spent(volley.spent, index):
			continue
		var bullet := _place(volley, index)
		bullet.radius = kind.radius
		if _is_gone(bullet, span, can_be_absorbed):
			continue
		bullet.volley = id
		bullet.kind = kind
		bullet.seat = volley.seat
		bullet.ticks_to_launch = maxf(0.0, -age)
		bullet.ticks_left = kind.life_ticks - age
		_count += 1


## The server sweeps a bullet along a straight line from one tick to the next, however it curves.
func _fly(kind: BossroomBulletKind, age: float) -> void:
	var whole := floorf(age)
	var share := age - whole
	Bullet.flight_offset(kind, whole, _before)
	Bullet.flight_offset(kind, whole + 1.0, _after)
	Bullet.flight_offset(kind, whole + 2.0, _later)
	_flight.x = lerpf(_before.x, _after.x, share)
	_flight.y = lerpf(_before.y, _after.y, share)
	_flight.vx = (lerpf(_after.x, _later.x, share) - _flight.x) * BossroomProtocol.TICKS_PER_SECOND
	_flight.vy = (lerpf(_after.y, _later.y, share) - _flight.y) * BossroomProtocol.TICKS_PER_SECOND


## The next free view, turned from the flight's offset to the bullet's own ray.
func _place(volley: BossroomState.SyncedVolley, index: int) -> BossroomBullet:
	if _count == _views.size():
		_views.append(BossroomBullet.new())
	var bullet := _views[_count]
	var angle := volley.angle + index * volley.step_angle
	var cosine := cos(angle)
	var sine := sin(angle)
	bullet.index = index
	bullet.x = volley.x + index * volley.step_x + _flight.x * cosine - _flight.y * sine
	bullet.y = volley.y + index * volley.step_y + _flight.x * sine + _flight.y * cosine
	bullet.vx = _flight.vx * cosine - _flight.vy * sine
	bullet.vy = _flight.vx * sine + _flight.vy * cosine
	return bullet


## No step of its path is further from it than [param span], which is negative if it has no path.
func _is_gone(bullet: BossroomBullet, span: float, can_be_absorbed: bool) -> bool:
	var x := bullet.x
	var y := bullet.y
	if span < 0.0:
		return not _bounds.is_inside(x, y, 0.0)
	var reach := span + bullet.radius
	if not _bounds.is_inside(x, y, span) or (_has_cover and _is_near_cover(x, y, reach)):
		if not _bounds.is_inside(x, y, 0.0) or _path.is_blocked(bullet):
			return true
	if can_be_absorbed:
		for blocker: BulletBlocker in _blockers:
			var limit := reach + blocker.span
			if absf(x - blocker.x) <= limit and absf(y - blocker.y) <= limit and _path.is_absorbed(bullet, blocker):
				return true
	return false


func _is_near_cover(x: float, y: float, reach: float) -> bool:
	if _stage.map and not (_stage.has_steady_walls and _stage.walls_at(_tick).near(x, y, reach, true).is_empty()):
		return true
	return _stage.terrain.may_reach(x, y, reach)
