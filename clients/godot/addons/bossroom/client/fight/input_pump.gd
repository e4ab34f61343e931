extends RefCounted
## Turns frames at any rate into 30 inputs a second, and remembers those that the server has not taken yet.

const ButtonQueue := preload("../../motion/button_queue.gd")
const InputHandle := preload("../../wire/input_handle.gd")

const TICK_MS := 1000.0 / BossroomProtocol.TICKS_PER_SECOND
## After a longer pause, such as a hidden window, the missed ticks are dropped: sending them all would only queue up.
const MAX_CATCH_UP_TICKS := 5
## A second's worth. Beyond it the link has stalled, and more inputs would be stale by the time they arrived.
const MAX_IN_FLIGHT := 30
## The server holds a ship until its slowest input is just in time, and so one a little slower would hold it again. Once
## that has settled, these inputs come a little faster, which leaves all later ones some time in hand.
const FIRST_GAINING_INPUT := 45
const GAINING_INPUTS := 15
## A longer link jitters more, so the time in hand goes by how many inputs are in flight.
const IN_HAND_MS_PER_INPUT := 2.0
const MOST_IN_HAND_MS := 16.0

var _handle: InputHandle
var _sent: Array[BossroomControls]
## A tap that falls between two ticks still counts.
var _buttons := ButtonQueue.new()
var _next_tick_ms := -INF
## Since the start, or the last pause.
var _ticks := 0


func _init(handle: InputHandle) -> void:
	_handle = handle


## Oldest first.
func pending() -> Array[BossroomControls]:
	return _sent.slice(maxi(0, _sent.size() - _handle.pending_count))


## Sends what is due. Returns how far the present has got, from 0 to 1, towards the tick of the last input sent.
func pump(now_ms: float, controls: BossroomControls) -> float:
	_buttons.add(controls)
	if absf(now_ms - _next_tick_ms) > MAX_CATCH_UP_TICKS * TICK_MS:
		_next_tick_ms = now_ms
		_ticks = 0
	while _next_tick_ms <= now_ms:
		if _handle.pending_count < MAX_IN_FLIGHT:
			_send(_buttons.take(controls))
		_next_tick_ms += TICK_MS - _gain_ms()
		_ticks += 1
	return 1.0 if _handle.pending_count >= MAX_IN_FLIGHT else 1.0 - (_next_tick_ms - now_ms) / TICK_MS


func _send(input: BossroomControls) -> void:
	if not _handle.send(input):
		return
	_sent.append(input)
	if _sent.size() > MAX_IN_FLIGHT:
		_sent.pop_front()


func _gain_ms() -> float:
	if _ticks < FIRST_GAINING_INPUT or _ticks >= FIRST_GAINING_INPUT + GAINING_INPUTS:
		return 0.0
	return minf(MOST_IN_HAND_MS, _handle.pending_count * IN_HAND_MS_PER_INPUT) / GAINING_INPUTS
