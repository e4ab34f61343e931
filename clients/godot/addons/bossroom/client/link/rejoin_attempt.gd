extends RefCounted
## One attempt to get a place back, over as many tries as that takes.

enum RejoinOutcome { BACK, GONE, TAKEN, UNREACHABLE }

const Errors := preload("../errors.gd")
const RealClock := preload("../../wire/real_clock.gd")
const RetryPace := preload("retry_pace.gd")
const RoomPlace := preload("room_place.gd")
const RoomSocket := preload("../../wire/room_socket.gd")
const ServerRoutes := preload("../server_routes.gd")

## The close codes that mean the link failed. Any other is the server's decision.
const DROP_CODES: Array[int] = [1001, 1005, BossroomSocket.ABNORMAL_CLOSURE, RoomSocket.MAY_TRY_RECONNECT]

## Once this is false, the try that is due or under way is the last.
var is_wanted := true
## Set once the outcome is [constant BACK].
var room: RoomSocket

var _server: ServerRoutes
var _retries: RetryPace


func _init(server: ServerRoutes, seconds: float) -> void:
	_server = server
	_retries = RetryPace.new(seconds)


## Tries until it has the place, the place is gone or the time is up.
func run(place: RoomPlace, retry_of := "") -> RejoinOutcome:
	while true:
		var start_ms := RealClock.now_ms()
		# Spread out, or everyone behind a proxy that restarts would come back at the same instant.
		await _server.clock.at_most(_retries.pause_ms * (0.5 + randf())).wait()
		var late_ms := RealClock.now_ms() + _retries.timeout_ms
		var entry := await _server.rejoin(place, retry_of, _retries.timeout_ms)
		room = entry.room
		if room:
			return RejoinOutcome.BACK
		if Errors.is_gone(entry.error):
			return RejoinOutcome.GONE
		if entry.error.reason == &"forbidden":
			return RejoinOutcome.TAKEN
		_retries.count(_setback_of(entry.error, late_ms), RealClock.now_ms() - start_ms)
		if _server.clock.is_stopped or not (is_wanted and _retries.has_time_left()):
			break
	return RejoinOutcome.UNREACHABLE


func _setback_of(error: BossroomJoinError, late_ms: float) -> RetryPace.Setback:
	if Errors.is_restoring(error):
		return RetryPace.Setback.RESTORING
	return RetryPace.Setback.LATE if RealClock.now_ms() >= late_ms else RetryPace.Setback.FAILED
