extends RefCounted
## Works out what has happened in a fight by comparing each state with the one before, so no event costs a byte.

const Bodies := preload("../../view/bodies.gd")
const ScriptViews := preload("../../view/script_views.gd")

## These tell of a moment, not of how things stand. A run that has gone back to an earlier tick has had no such moment.
const MOMENTS: Array[StringName] = [
	&"hit", &"ally_hit", &"neutral_hit", &"death", &"ally_death", &"neutral_death",
	&"elite_spawned", &"cast", &"cue", &"pinged",
]

var _listener: Callable
var _state: BossroomState
var _kinds: BossroomKinds
var _run := 0
var _tick := 0
var _has_gone_back := false
var _level := 0
var _phase_tick := -1
## When the arena went up, or -1 while there is none.
var _arena_tick := -1
var _arena_centre: Vector2
var _ships: Dictionary[int, SeenShip]
var _bodies: Dictionary[int, SeenBody]
# The ids of those that have been told of.
var _cues: Array[int]
var _advice: Array[int]
var _pings: Array[int]


## [param listener] is called with a signal's name and the array of its arguments.
func _init(listener: Callable) -> void:
	_listener = listener


func look(state: BossroomState, kinds: BossroomKinds) -> void:
	_state = state
	_kinds = kinds
	_has_gone_back = state.run == _run and state.tick < _tick
	_tick = state.tick
	_watch_run()
	_watch_ships()
	_watch_bodies()
	_watch_arena()
	_watch_markings()


func _emit(event: StringName, args: Array) -> void:
	if not _has_gone_back or event not in MOMENTS:
		_listener.call(event, args)


func _watch_run() -> void:
	if _state.run != _run:
		_start_run()
	if _state.level.number != _level:
		_level = _state.level.number
		# A room that is restored between runs shows no level.
		if _level > 0:
			_emit(&"level_started", [_level, _state.level.kind])
	if _state.boss.phase != "" and _state.boss.phase_tick != _phase_tick:
		_phase_tick = _state.boss.phase_tick
		_emit(&"phase_changed", [_state.boss.phase, _state.boss.phase_name])


func _start_run() -> void:
	_run = _state.run
	_level = 0
	_phase_tick = -1
	_arena_tick = -1
	_ships = {}
	_bodies = {}
	_cues = []
	_advice = []
	_pings = []
	_emit(&"run_started", [_run])


func _watch_arena() -> void:
	var arena := _state.arena
	var tick := -1 if arena.state == "none" else arena.start_tick
	if tick != _arena_tick and _arena_tick >= 0:
		_emit(&"walls_down", [_arena_centre])
	_arena_centre = Vector2(arena.x, arena.y)
	if tick != _arena_tick and tick >= 0:
		_emit(&"arena_sealed", [_arena_centre])
	_arena_tick = tick


func _watch_ships() -> void:
	var known := _ships
	_ships = {}
	for seat: int in _state.ships:
		var ship := _state.ships[seat]
		var before: SeenShip = known.get(seat)
		var now := SeenShip.new(ship)
		_ships[seat] = now
		if now.has_offer and not (before and before.has_offer):
			_emit(&"offer", [seat, Bodies.offer_of(ship, _kinds)])
		if not before or before.kind != now.kind:
			continue
		if now.strength < before.strength:
			_emit(&"hit", [seat, "ship", before.strength - now.strength, Vector2(ship.x, ship.y)])
		if now.downed != before.downed:
			_emit(&"downed" if now.downed else &"revived", [seat])


## A body that changes side keeps its id, and so its past.
func _watch_bodies() -> void:
	var known := _bodies
	_bodies = {}
	for id: int in _state.enemies:
		var enemy := _state.enemies[id]
		if id not in known and enemy.bar < 0 and not enemy.affixes.is_empty():
			_emit(&"elite_spawned", [_view_of(id)])
		if enemy.cast >= 0 and not (id in known and known[id].cast_tick == enemy.cast_tick):
			var view := _view_of(id)
			_emit(&"cast", [view, view.cast.kind])
		_watch_health(id, enemy, known, &"hit", &"death")
	for id: int in _state.allies:
		_watch_health(id, _state.allies[id], known, &"ally_hit", &"ally_death")
	for id: int in _state.neutrals:
		_watch_health(id, _state.neutrals[id], known, &"neutral_hit", &"neutral_death")


func _watch_health(
	id: int, body: BossroomState.SyncedEnemy, known: Dictionary[int, SeenBody], hit: StringName, death: StringName
) -> void:
	var seen := known[id] if id in known else SeenBody.new()
	var lost := seen.hp - body.hp
	seen.hp = body.hp
	seen.cast_tick = body.cast_tick
	_bodies[id] = seen
	if lost <= 0:
		return
	if body.shares_health_with == 0:
		var at := Bodies.position_of(body, _state).position
		_emit(hit, [id, "enemy", lost, at] if hit == &"hit" else [id, lost, at])
	if body.hp == 0:
		_emit(death, [_view_of(id)])


func _view_of(id: int) -> BossroomEnemy:
	var view := BossroomEnemy.new()
	view.id = id
	Bodies.show_enemy(view, Bodies.other_body_of(_state, id), _state, _kinds, _tick)
	BossroomBounds.at(_state.arena, _tick).keep_inside(view, view.radius)
	return view


func _watch_markings() -> void:
	var bodies := _marked_bodies()
	_cues = _tell_of_new(&"cue", ScriptViews.view_cues(_state, _kinds, _tick, bodies), _cues)
	_advice = _tell_of_new(&"advice", ScriptViews.view_advice(_state, _tick, bodies), _advice)
	_pings = _tell_of_new(&"pinged", ScriptViews.view_pings(_state, _tick, bodies), _pings)


## Returns the ids of all of them.
func _tell_of_new(event: StringName, views: Array, known: Array[int]) -> Array[int]:
	var ids: Array[int] = []
	for view: BossroomPoint in views:
		ids.append(view.get(&"id"))
		if ids[-1] not in known:
			_emit(event, [view])
	return ids


## By id, the places of those that a cue, an advice or a ping is on.
func _marked_bodies() -> Dictionary[int, BossroomBody]:
	var bodies: Dictionary[int, BossroomBody] = {}
	for cue: BossroomState.SyncedCue in _state.cues.values():
		_find_body(cue.on, bodies)
		_find_body(cue.to, bodies)
	for advice: BossroomState.SyncedAdvice in _state.advice.values():
		_find_body(advice.on, bodies)
	for ping: BossroomState.SyncedPing in _state.pings.values():
		_find_body(ping.on, bodies)
	return bodies


func _find_body(id: int, bodies: Dictionary[int, BossroomBody]) -> void:
	var other := Bodies.other_body_of(_state, id)
	if other:
		bodies[id] = Bodies.position_of(other, _state)
	elif id in _state.ships:
		bodies[id] = BossroomBody.new(_state.ships[id].x, _state.ships[id].y)
	if id in bodies:
		bodies[id].id = id


class SeenShip:
	var kind: int
	var strength: int
	var downed: bool
	var has_offer: bool

	func _init(ship: BossroomState.SyncedShip) -> void:
		kind = ship.kind
		strength = ship.hull + ship.shield
		downed = ship.downed
		has_offer = not ship.offer.is_empty()


class SeenBody:
	var hp: int
	var cast_tick: int
