extends RefCounted
## Decides which moment a client sees. With a ship that is its predicted tick, so what it sees is what hits it.

const Blockers := preload("../../view/bullets/blockers.gd")
const BodySmoother := preload("body_smoother.gd")
const BulletBlocker := preload("../../view/bullets/bullet_blocker.gd")
const InputPump := preload("input_pump.gd")
const KnownStage := preload("../../view/known_stage.gd")
const SceneAssembly := preload("../../view/scene_assembly.gd")
const ShipPrediction := preload("../../view/prediction/ship_prediction.gd")

## How far past the last patch a client without a ship keeps extrapolating, before it waits.
const MAX_WATCH_AHEAD_TICKS := 4 * BossroomProtocol.TICKS_PER_PATCH
## The share of its error that a watcher's clock makes up at each frame.
const CLOCK_PULL := 0.1

## How far the last patch moved the own ship from where it had been predicted, in units.
var prediction_error := 0.0
var inputs_in_flight: int:
	get: return _pump.pending().size()

var _pump: InputPump
var _stage := KnownStage.new()
var _assembly := SceneAssembly.new(_stage)
var _smoother := BodySmoother.new()
## The latest prediction. Inputs are only sent in frames, so one made at a patch ends with the same input.
var _latest: ShipPrediction
var _latest_progress: float
var _latest_run: int
var _jump := BossroomPoint.new()
## By seat, each ship's in the last patch. They show which way it is turning.
var _velocities: Dictionary[int, Vector2i]
var _blockers: Array[BulletBlocker]
var _has_new_patch := false
var _patch_ms := 0.0
var _clock_tick := 0.0
var _clock_ms := 0.0


func _init(pump: InputPump) -> void:
	_pump = pump


## [param seat] is 0 for a spectator.
func on_patch(state: BossroomState, kinds: BossroomKinds, seat: int) -> void:
	_stage.update(state, kinds)
	_has_new_patch = true
	_blockers = Blockers.of(_stage, seat, _velocities)
	_velocities.clear()
	for id: int in state.ships:
		_velocities[id] = Vector2i(state.ships[id].vx, state.ships[id].vy)
	var own := _predict(seat)
	if not own or not _latest or _latest_run != state.run:
		return
	prediction_error = _latest.ship.distance_to(own.ship)
	var from := _latest.shown_at(_latest_progress)
	var to := own.shown_at(_latest_progress)
	_jump = BossroomPoint.new(_jump.x + to.x - from.x, _jump.y + to.y - from.y)
	_latest = own


## [param seat] is 0 while inputs cannot be sent.
func frame(
	state: BossroomState, kinds: BossroomKinds, seat: int, now_ms: float, controls: BossroomControls
) -> BossroomScene:
	_stage.update(state, kinds)
	if _has_new_patch:
		_patch_ms = now_ms
	var elapsed := _pump.pump(now_ms, controls) if seat != 0 and _is_live() else 1.0
	var own := _predict(seat)
	_latest_progress = 0.0 if own and _is_at_dash_edge(own) else elapsed
	_latest_run = state.run
	_latest = own
	# A body that is held still keeps its velocity, by which each patch would seem to have set it back.
	_smoother.begin_frame(now_ms, _has_new_patch and _is_live(), seat if own else 0, _jump)
	_has_new_patch = false
	_jump = BossroomPoint.new()
	if not own:
		# Without a ship of its own, a viewer is hardly ahead of the state and has nothing to mistake for a hit.
		return _assembly.scene_at(_watched_tick(now_ms), null, [], _smoother.smooth)
	var tick := own.tick - (1.0 - _latest_progress if own.path.size() > 1 else 0.0)
	return _assembly.scene_at(tick, own, _blockers, _smoother.smooth)


## Whether a dash has begun or ended with the one input since the last frame. This frame then shows the very moment,
## or a bullet that the dash just cleared would seem to hit, and one that hit just before it would seem to miss.
func _is_at_dash_edge(own: ShipPrediction) -> bool:
	if not _latest or _latest.tick != own.tick - 1:
		return false
	return _latest.ship.is_dashing(_latest.tick) != own.ship.is_dashing(own.tick)


func _predict(seat: int) -> ShipPrediction:
	if seat == 0 or seat not in _stage.state.ships or not _is_live():
		return null
	var own := ShipPrediction.new(_stage, seat, _pump.pending())
	if own.path.size() == 1 and _latest and _latest_run == _stage.state.run and _latest.path.size() > 1:
		# On a fast link an input is confirmed before it is shown in full. Without its start, the ship would lurch.
		var start := _latest.path[-2]
		var end := _latest.ship
		own.path.push_front(BossroomPoint.new(own.ship.x + start.x - end.x, own.ship.y + start.y - end.y))
	return own


## Runs on by itself and leans towards the patches, so that their jitter does not show.
func _watched_tick(now_ms: float) -> float:
	var known_tick := _stage.state.tick
	if not _is_live():
		return known_tick
	var running := _clock_tick + (now_ms - _clock_ms) / InputPump.TICK_MS
	var leaning := lerpf(running, known_tick + (now_ms - _patch_ms) / InputPump.TICK_MS, CLOCK_PULL)
	_clock_tick = clampf(leaning, known_tick, known_tick + MAX_WATCH_AHEAD_TICKS)
	_clock_ms = now_ms
	return _clock_tick


## Whether the server is stepping a run: one in play and not held, or in the free flight after a victory.
func _is_live() -> bool:
	var state := _stage.state
	if state.phase == "playing":
		return state.lobby.hold == "none"
	return state.phase == "victory" and state.tick < state.level.end_tick
