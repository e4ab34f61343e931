class_name BossroomSession
extends "requests.gd"
## One stay in one room, over as many sockets as that takes. Get it from a [BossroomClient].
##
## Whatever you connect right after the join also hears of the run, level, phase and arena that are under way.
## Its requests, such as `ready` and `choose_upgrade`, are in `requests.gd`.

## After each patch.
signal changed
## [member status] has changed.
signal status_changed(status: SessionStatus)
## The session is over. [param reason] is `left`, `lost` or the server's, and [param message] is fit to show.
signal closed(reason: StringName, message: String)
## A run is decided. It comes once for each run, and again only if one that was not `saved` has changed.
signal result_received(notice: Dictionary)
## The latest lines of the trace, as text for people. Only a server started with `--dev` sends them.
signal traced(lines: PackedStringArray)
## A frame from the server could not be decoded. The session reconnects by itself.
signal error(message: String)

@warning_ignore_start("unused_signal")
## [param run] counts the room's runs from 1.
signal run_started(run: int)
## [param number] counts from 1 in each run.
signal level_started(number: int, kind: String)
## The boss has entered a phase, its first included.
signal phase_changed(phase: String, name: String)
## Also for an arena that starts to close.
signal arena_sealed(centre: Vector2)
## With the centre of the arena that has gone, however its level ended.
signal walls_down(centre: Vector2)
## An enemy with affixes has arrived that is not one of the boss's bodies.
signal elite_spawned(enemy: BossroomEnemy)
## An enemy's telegraph has begun.
signal cast(enemy: BossroomEnemy, ability: BossroomMechanicKind)
## A `ship` or an `enemy` lost health or shield: the net amount since the patch before.
signal hit(id: int, target: String, amount: int, at: Vector2)
## An enemy was killed. One that is only removed, as when its level ends, has no death.
signal death(enemy: BossroomEnemy)
## As [signal hit], for a body on the party's side that is not a ship.
signal ally_hit(id: int, amount: int, at: Vector2)
## As [signal death], for such a body.
signal ally_death(ally: BossroomEnemy)
## As [signal hit], for a body on neither side.
signal neutral_hit(id: int, amount: int, at: Vector2)
## As [signal death], for such a body.
signal neutral_death(neutral: BossroomEnemy)
## A script has new advice, for the ships in its `seats`.
signal advice(view: BossroomAdvice)
## A mechanic or a script wants something shown.
signal cue(view: BossroomCue)
## A player has marked a spot or a body.
signal pinged(view: BossroomPing)
## A player has upgrades to choose among.
signal offer(seat: int, upgrades: Array[BossroomStatusKind])
## A ship has lost all of its hull.
signal downed(seat: int)
## A downed ship flies again.
signal revived(seat: int)
@warning_ignore_restore("unused_signal")

## [constant RECONNECTING] lasts until the state has come again, or the session closes.
enum SessionStatus { CONNECTED, RECONNECTING, CLOSED }

const EventWatcher := preload("fight/event_watcher.gd")
const InputPump := preload("fight/input_pump.gd")
const Pieces := preload("pieces.gd")
const RealClock := preload("../wire/real_clock.gd")
const SessionViewpoint := preload("fight/session_viewpoint.gd")

## The decoded state, as of the last patch. After a reconnection it is a new object.
var state: BossroomState:
	get: return _link.room.state
## The room's catalogue. An entry that has not come is a blank, whose `id` is empty.
var kinds: BossroomKinds:
	get: return _link.kinds
## Whether the state stands still until more of the catalogue has been fetched, as for a large map.
var is_loading: bool:
	get: return status == SessionStatus.CONNECTED and _link.loader.is_loading
## What others pass to `join_room` or `spectate`, unless this is a private party.
var room_id: String:
	get: return _link.room.room_id
## Also the id of this client's ship. A spectator's is 0.
var seat: int:
	get: return _link.seat()
## Whether this player leads a private party, and so may `choose_fight`, `start`, `kick` and `promote`.
var is_leader: bool:
	get: return seat != 0 and state.lobby.leader == seat
## Whether the link is up. Once closed, it stays so.
var status: SessionStatus:
	get: return _link.status
## The last run's `result`, `saved`, `playerIndex` and `hasReplay`, as the server sent them. Empty while there is none.
var result: Dictionary:
	get: return _link.latest.notice
## The link's figures as of now.
var stats: SessionStats:
	get: return SessionStats.new(_link.meter, _viewpoint)

var _watcher := EventWatcher.new(_emit_event)
var _viewpoint: SessionViewpoint
var _scene := BossroomScene.new()
var _no_controls := BossroomControls.new()
var _is_open := false


## For [BossroomClient] alone.
func _init(link: SessionLink) -> void:
	_link = link
	_on_switched()
	link.switched.connect(_on_switched)
	link.patched.connect(_on_patched)
	link.closed.connect(closed.emit)
	link.status_changed.connect(status_changed.emit)
	link.traced.connect(traced.emit)
	link.damaged.connect(error.emit)
	link.latest.news.connect(result_received.emit)


## Call it once for each frame, at any rate. It sends the inputs that are due and returns everything drawable now:
## the own ship and its shots predicted, other bodies smoothed, and attacks as they will be when those inputs land.
## The scene is valid until the next call.
func frame(controls: BossroomControls = null, now_ms := RealClock.now_ms()) -> BossroomScene:
	if not _link.room.is_damaged:
		var steered := seat if status == SessionStatus.CONNECTED else 0
		_scene = _viewpoint.frame(state, kinds, steered, now_ms, controls if controls else _no_controls)
	return _scene


## From now on [member kinds] has no blanks, as for a list of all bosses. Like a request, it gives why it failed.
func load_catalogue() -> String:
	_link.want_whole()
	# Parts that are already on their way are about to replace the kinds. All that comes after them is whole.
	var is_switching := status == SessionStatus.RECONNECTING or _link.loader.is_switching()
	if is_switching and status != SessionStatus.CLOSED and not _link.loader.shown.has_whole:
		await _link.next_patch()
	return "" if await _link.loader.load_whole() else SessionLink.NO_CATALOGUE


## The file of the last run's replay, if `result.hasReplay`. [param on_progress] is called with a share from 0 to 1.
func replay(on_progress := Callable()) -> ReplayAnswer:
	var id := SessionLink.LatestResult.id_of(result)
	var pieces := Pieces.new()
	var file := ReplayAnswer.new()
	if id.is_empty():
		file.error = "There is no run to replay yet."
	else:
		file.error = await pieces.fetch(_link.room, "replay", {"id": id}, on_progress)
	if file.error.is_empty():
		file.bytes = pieces.bytes
	return file


## Closes the session at once, and gives up the seat. Awaiting it waits for the server's answer, two seconds at most.
## While reconnecting, it makes one last try to tell the server, and does not wait for that.
func leave() -> void:
	await _link.leave()


func _on_switched() -> void:
	_viewpoint = SessionViewpoint.new(InputPump.new(_link.room.input))


func _on_patched() -> void:
	_viewpoint.on_patch(state, kinds, seat)
	_link.set_status(SessionStatus.CONNECTED)
	# Events wait until the game has had its turn, so that it hears of the arena that is already up.
	if _is_open:
		_watcher.look(state, kinds)
	_is_open = true
	changed.emit()


func _emit_event(name: StringName, arguments: Array) -> void:
	emit_signal.callv([name] + arguments)


## How the link is doing, for a network overlay.
class SessionStats:
	## The last round trip. It is measured once a second, and is 0 until then.
	var ping_ms: float
	## What the server sent over the last second.
	var bytes_per_second: float
	## Since the join, over all of the session's sockets.
	var bytes_received: int
	## How far the last patch moved the own ship from where it had been predicted, in units.
	var prediction_error: float
	## Inputs sent that the server has not taken yet. The scene is this many ticks ahead of the state.
	var inputs_in_flight: int

	func _init(meter: SessionLink.LinkMeter, viewpoint: SessionViewpoint) -> void:
		ping_ms = meter.ping_ms
		bytes_per_second = meter.bytes_per_second
		bytes_received = meter.bytes_received
		prediction_error = viewpoint.prediction_error
		inputs_in_flight = viewpoint.inputs_in_flight


## What [method replay] gives.
class ReplayAnswer:
	var bytes: PackedByteArray
	## Why there are no bytes, fit to show. Empty if it worked.
	var error: String
