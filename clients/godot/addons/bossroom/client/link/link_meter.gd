extends RefCounted
## Measures the link: its round trip, and what the server sends over it.

const RealClock := preload("../../wire/real_clock.gd")
const RoomSocket := preload("../../wire/room_socket.gd")

const PING_EVERY_MS := 1000.0
## Counted in pings and not in time, so a game that was frozen does not blame the link.
const MAX_SILENT_PINGS := 3
## The first state is one large frame, which a slow link takes a while over.
const FIRST_FRAME_GRACE_PINGS := 7

var ping_ms := 0.0
var bytes_per_second := 0.0
var bytes_received := 0

var _room: RoomSocket
var _window_start_ms: float
var _window_bytes: int
var _silent_pings: int
var _is_awaiting_pong: bool
var _pinged_ms: float


func _init(clock: RealClock) -> void:
	clock.ticked.connect(_on_ticked)


## Pings until the socket closes, and closes it if it goes silent: a network that has gone away says nothing.
func watch(room: RoomSocket) -> void:
	_room = room
	_window_start_ms = RealClock.now_ms()
	_window_bytes = 0
	_silent_pings = -FIRST_FRAME_GRACE_PINGS
	_is_awaiting_pong = false
	room.frame_arrived.connect(_on_frame_arrived)
	room.ponged.connect(_on_ponged)


func _on_ticked() -> void:
	var now_ms := RealClock.now_ms()
	if _room == null or not _room.is_open:
		bytes_per_second = 0.0
	elif now_ms - _window_start_ms >= PING_EVERY_MS:
		bytes_per_second = _window_bytes * 1000.0 / (now_ms - _window_start_ms)
		_window_start_ms = now_ms
		_window_bytes = 0
		_ping(now_ms)


func _ping(now_ms: float) -> void:
	_silent_pings += 1
	if _silent_pings > MAX_SILENT_PINGS:
		_room.drop()
	elif not _is_awaiting_pong:
		_is_awaiting_pong = true
		_pinged_ms = now_ms
		_room.ping()


func _on_frame_arrived(size: int) -> void:
	bytes_received += size
	_window_bytes += size
	_silent_pings = 0


func _on_ponged() -> void:
	if _is_awaiting_pong:
		ping_ms = roundf(RealClock.now_ms() - _pinged_ms)
	_is_awaiting_pong = false
