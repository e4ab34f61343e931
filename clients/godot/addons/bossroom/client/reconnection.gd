extends RefCounted
## One attempt to get a place back, over as many tries as that takes.

enum Outcome { BACK, GONE, TAKEN, UNREACHABLE }

const Clock := preload("../wire/clock.gd")
const Errors := preload("errors.gd")
const Place := preload("place.gd")
const Retries := preload("retries.gd")
const Room := preload("../wire/room.gd")
const Server := preload("server.gd")

## The close codes that mean the link failed. Any other is the server's decision.
const DROP_CODES: Array[int] = [1001, 1005, BossroomSocket.ABNORMAL_CLOSURE, Room.MAY_TRY_RECONNECT]

## Once this is false, the try that is due or under way is the last.
var is_wanted := true
## Set once the outcome is [constant BACK].
var room: Room

var _server: Server
var _retries: Retries


func _init(server: Server, seconds: float) -> void:
	_server = server
	_retries = Retries.new(seconds)


## Tries until it has the place, the place is gone or the time is up.
func run(place: Place, retry_of := "") -> Outcome:
	while true:
		var start_ms := Clock.now_ms()
		# Spread out, or everyone behind a proxy that restarts would come back at the same instant.
		await _server.clock.at_most(_retries.pause_ms * (0.5 + randf())).wait()
		var late_ms := Clock.now_ms() + _retries.timeout_ms
		var entry := await _server.rejoin(place, retry_of, _retries.timeout_ms)
		room = entry.room
		if room:
			return Outcome.BACK
		if Errors.is_gone(entry.error):
			return Outcome.GONE
		if entry.error.reason == &"forbidden":
			return Outcome.TAKEN
		_retries.count(_setback_of(entry.error, late_ms), Clock.now_ms() - start_ms)
		if not (is_wanted and _retries.has_time_left()):
			break
	return Outcome.UNREACHABLE


func _setback_of(error: BossroomJoinError, late_ms: float) -> Retries.Setback:
	if Errors.is_restoring(error):
		return Retries.Setback.RESTORING
	return Retries.Setback.LATE if Clock.now_ms() >= late_ms else Retries.Setback.FAILED
