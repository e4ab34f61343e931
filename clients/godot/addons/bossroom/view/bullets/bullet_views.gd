extends RefCounted
## The views of a frame's bullets. They are half of a scene's cost, so the next frame uses them again.

const Bullet := preload("../../motion/bullet.gd")
const BulletBlocker := preload("bullet_blocker.gd")
const KnownStage := preload("../known_stage.gd")
const VolleyPath := preload("volley_path.gd")

## About a frame. The end of a bullet's last step can hit too, so it is drawn there for this long.
const LINGER_TICKS := 0.5
## More than a [Rect2]'s 32-bit floats lose.
const BOX_MARGIN := 1.0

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
# For the volley: where nothing but the party can have stopped a bullet, where any of the party can, and where each can.
var _open_box: Rect2
var _party_box: Rect2
var _blocker_boxes: Array[Rect2]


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
	while _views.size() < _count + BossroomProtocol.MAX_VOLLEY_SIZE:
		_views.append(BossroomBullet.new())
	_fly(kind, maxf(0.0, age))
	_find_boxes(span, kind.radius, volley.seat == 0 and kind.pierce == 0)
	_add_bullets(id, volley, kind, age, span)


## This loop runs for every bullet of every frame, so it calls nothing for one that is far from all that could stop it.
func _add_bullets(
	id: int, volley: BossroomState.SyncedVolley, kind: BossroomBulletKind, age: float, span: float
) -> void:
	var ahead := _flight.x
	var aside := _flight.y
	var speed_ahead := _flight.vx
	var speed_aside := _flight.vy
	var ticks_to_launch := maxf(0.0, -age)
	var ticks_left := kind.life_ticks - age
	var spent := volley.spent
	for index: int in mini(volley.count, BossroomProtocol.MAX_VOLLEY_SIZE):
		if spent != 0 and Bullet.is_spent(spent, index):
			continue
		var angle := volley.angle + index * volley.step_angle
		var cosine := cos(angle)
		var sine := sin(angle)
		var x := volley.x + index * volley.step_x + ahead * cosine - aside * sine
		var y := volley.y + index * volley.step_y + ahead * sine + aside * cosine
		var at := Vector2(x, y)
		if not _open_box.has_point(at) and _is_blocked(index, x, y, span, kind.radius):
			continue
		if _party_box.has_point(at) and _is_absorbed(index, at):
			continue
		var bullet := _views[_count]
		_count += 1
		bullet.volley = id
		bullet.index = index
		bullet.kind = kind
		bullet.seat = volley.seat
		bullet.radius = kind.radius
		bullet.x = x
		bullet.y = y
		bullet.vx = speed_ahead * cosine - speed_aside * sine
		bullet.vy = speed_ahead * sine + speed_aside * cosine
		bullet.ticks_to_launch = ticks_to_launch
		bullet.ticks_left = ticks_left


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


## No step of a bullet's path is further from it than [param span], which is negative if it has no path.
func _find_boxes(span: float, radius: float, can_be_absorbed: bool) -> void:
	_open_box = Rect2() if _has_cover else _bounds.box_within(maxf(0.0, span) + BOX_MARGIN)
	_party_box = Rect2()
	_blocker_boxes.clear()
	if span < 0.0 or not can_be_absorbed:
		return
	for blocker: BulletBlocker in _blockers:
		var box := blocker.box.grow(span + absf(radius) + BOX_MARGIN)
		_party_box = _party_box.merge(box) if _blocker_boxes else box
		_blocker_boxes.append(box)


func _is_blocked(index: int, x: float, y: float, span: float, radius: float) -> bool:
	if span >= 0.0 and _bounds.is_inside(x, y, span) and not (_has_cover and _is_near_cover(x, y, span + radius)):
		return false
	return not _bounds.is_inside(x, y, 0.0) or (span >= 0.0 and _path.is_blocked(index, x, y))


func _is_absorbed(index: int, at: Vector2) -> bool:
	for which: int in _blocker_boxes.size():
		if _blocker_boxes[which].has_point(at) and _path.is_absorbed(index, _blockers[which]):
			return true
	return false


func _is_near_cover(x: float, y: float, reach: float) -> bool:
	if _stage.map and not (_stage.has_steady_walls and _stage.walls_at(_tick).near(x, y, reach, true).is_empty()):
		return true
	return _stage.terrain.may_reach(x, y, reach)
