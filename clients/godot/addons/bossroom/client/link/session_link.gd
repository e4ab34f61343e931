extends RefCounted
## Keeps one place in one room, over as many sockets as that takes.

## [member room] is a new one, whose first patch comes next.
signal switched
## The state has changed, and everything that it points at is in [member kinds].
signal patched
signal status_changed(status: BossroomSession.SessionStatus)
signal closed(reason: StringName, message: String)
signal traced(lines: PackedStringArray)
signal damaged(message: String)
signal _patched_or_closed

const CatalogueCheck := preload("../catalogue/catalogue_check.gd")
const CatalogueLoader := preload("../catalogue/catalogue_loader.gd")
const LatestResult := preload("latest_result.gd")
const LinkMeter := preload("link_meter.gd")
const Plain := preload("../../wire/plain.gd")
const RejoinAttempt := preload("rejoin_attempt.gd")
const RoomPlace := preload("room_place.gd")
const RoomSocket := preload("../../wire/room_socket.gd")
const ServerContext := preload("../server_context.gd")

## So many sockets in a row may fail to give a patch that can be shown.
const MAX_FAILED_SOCKETS := 3
const NO_CATALOGUE := "The game's definitions could not be fetched from the server. Try again."
const UNREADABLE := "What the server sends cannot be read."
const LOST := "The connection to the server was lost."

## The socket whose state the game sees.
var room: RoomSocket
var loader: CatalogueLoader
var kinds: BossroomKinds:
	get: return loader.shown.kinds
var status := BossroomSession.SessionStatus.CONNECTED
var latest := LatestResult.new()
var meter: LinkMeter

var _context: ServerContext
var _place: RoomPlace
var _first_session_id: String
## It is [member room], except from when a reconnection has opened it until its first patch.
var _newest: RoomSocket
var _newest_loader: CatalogueLoader
var _has_first_state: bool
var _reconnection: RejoinAttempt
var _failed_sockets := 0
var _closing_reason: StringName
var _closing_message: String


## [param place] has only its role, unless it is being taken back.
func _init(first: RoomSocket, context: ServerContext, place: RoomPlace) -> void:
	_context = context
	_place = place
	_first_session_id = first.session_id
	meter = LinkMeter.new(context.server.clock)
	_listen_to(first)
	room = first
	loader = _newest_loader


## 0 for a spectator.
func seat() -> int:
	var seats := room.state.seats
	for number: int in seats:
		if seats[number].session_id == room.session_id:
			return number
	return 0


## Whether it has nothing more to say to the server.
func is_over() -> bool:
	return status == BossroomSession.SessionStatus.CLOSED and not _newest.is_open and _reconnection == null


## Waits for the next patch. If the link closes instead, it gives a message that says why.
func next_patch() -> String:
	await _patched_or_closed
	return _closing_message if status == BossroomSession.SessionStatus.CLOSED else ""


## From now on, each catalogue is fetched whole.
func want_whole() -> void:
	_newest_loader.wants_whole = true


## Once closed, it stays so.
func set_status(next: BossroomSession.SessionStatus) -> void:
	if status != next and status != BossroomSession.SessionStatus.CLOSED:
		status = next
		status_changed.emit(next)


func leave() -> void:
	_close(&"left", "You left the room.")
	await _newest.leave()


## For a game that is going away. The seat is kept, as after a drop, and no signal is emitted.
func abandon() -> void:
	set_block_signals(true)
	_close(&"lost", LOST, false)
	_newest.drop()


func _listen_to(next: RoomSocket) -> void:
	var wants_whole := _newest_loader and _newest_loader.wants_whole
	_newest = next
	_newest_loader = CatalogueLoader.new(next, _context.parts)
	_newest_loader.wants_whole = wants_whole
	_newest_loader.failed.connect(_on_socket_failed.bind(NO_CATALOGUE))
	_has_first_state = false
	_place.room_id = next.room_id
	_place.session_id = next.session_id
	_keep_place()
	meter.watch(next)
	next.state_changed.connect(_on_state_changed)
	next.message_arrived.connect(_on_message)
	next.damaged.connect(_on_damaged)
	next.closed.connect(_on_socket_closed)


## A newer server may send messages that this version does not know.
func _on_message(type: String, payload: Variant) -> void:
	match type:
		"secret":
			_place.secret = Plain.text(payload)
			_place.code = _newest.state.lobby.code
			_keep_place()
		"catalogue":
			_newest_loader.on_notice(Plain.object(payload))
		"result":
			# It may name what is still being loaded.
			_newest.turns.add(_on_result.bind(Plain.object(payload)), true)
		"trace":
			traced.emit(Plain.texts(payload))
		"farewell":
			var farewell := Plain.object(payload)
			_note_closing(Plain.text(farewell.get("reason")), Plain.text(farewell.get("message")))


func _on_result(notice: Dictionary) -> void:
	if status != BossroomSession.SessionStatus.CLOSED:
		latest.on_notice(notice, _newest == room)


func _on_state_changed() -> void:
	# A socket's first state may be from before it was seated. The patch after it never is.
	if not _has_first_state or status == BossroomSession.SessionStatus.CLOSED:
		_has_first_state = true
		return
	if not CatalogueCheck.covers(_newest_loader.shown.kinds, _newest.state):
		return _newest.fail("the state points outside the catalogue")
	# Only now, and not when the socket opened: until the state has come again, there is nothing to predict from.
	if _newest != room:
		room = _newest
		loader = _newest_loader
		switched.emit()
		latest.on_new_socket()
	if _place.role == "spectator" and seat() != 0:
		_place.role = "player"
		_keep_place()
	latest.on_patch(room.state)
	_failed_sockets = 0
	patched.emit()
	_patched_or_closed.emit()


func _on_damaged(message: String) -> void:
	damaged.emit(message)
	_on_socket_failed(UNREADABLE)


## A new socket has a new decoder, and is told afresh what it needs, which after a reload of the content is different.
func _on_socket_failed(last_words: String) -> void:
	if not _newest.is_open or status == BossroomSession.SessionStatus.CLOSED:
		return
	_failed_sockets += 1
	if _failed_sockets < MAX_FAILED_SOCKETS and _place.secret:
		return _newest.drop()
	_close(&"lost", last_words)
	_newest.leave()


func _on_socket_closed(code: int) -> void:
	if status != BossroomSession.SessionStatus.CLOSED:
		latest.take_early()
	if _closing_reason or _place.secret.is_empty() or code not in RejoinAttempt.DROP_CODES:
		return _close(&"lost", LOST)
	var reconnection := RejoinAttempt.new(_context.server, _context.reconnect_seconds)
	_reconnection = reconnection
	set_status(BossroomSession.SessionStatus.RECONNECTING)
	var outcome := await reconnection.run(_place, _first_session_id)
	_reconnection = null
	match outcome:
		RejoinAttempt.RejoinOutcome.BACK:
			_listen_to(reconnection.room)
			if status == BossroomSession.SessionStatus.CLOSED:
				_newest.leave()
		RejoinAttempt.RejoinOutcome.TAKEN:
			_close(&"replaced", "You joined from somewhere else.")
		_:
			_close(&"lost", LOST, outcome == RejoinAttempt.RejoinOutcome.GONE)


func _keep_place() -> void:
	if _place.secret and status != BossroomSession.SessionStatus.CLOSED:
		_context.places.keep(_place)


## The first reason that is given is the one that the game hears.
func _note_closing(reason: StringName, message: String) -> void:
	if _closing_reason.is_empty():
		_closing_reason = reason
		_closing_message = message


## A place that could only not be reached stays in the storage, for `resume`.
func _close(reason: StringName, message: String, is_place_gone := true) -> void:
	if status == BossroomSession.SessionStatus.CLOSED:
		return
	_note_closing(reason, message)
	if _reconnection:
		_reconnection.is_wanted = false
	if is_place_gone:
		_context.places.forget(_place)
	set_status(BossroomSession.SessionStatus.CLOSED)
	closed.emit(_closing_reason, _closing_message)
	_patched_or_closed.emit()
