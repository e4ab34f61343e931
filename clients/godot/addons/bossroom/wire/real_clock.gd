extends RefCounted
## Real time, which neither a paused tree nor [member Engine.time_scale] changes.

## Once for each frame that is drawn.
signal ticked

const PendingValue := preload("pending_value.gd")

## Once it is, no wait lasts beyond the next tick. Godot never frees what a function holds while it is left waiting.
var is_stopped := false

var _deadlines: Dictionary[PendingValue, float] = {}


static func now_ms() -> float:
	return Time.get_ticks_usec() / 1000.0


## Something to wait for, which is settled with null if nothing else has settled it in this time.
func at_most(limit_ms: float) -> PendingValue:
	var pending := PendingValue.new()
	if is_stopped:
		pending.settle()
	else:
		_deadlines[pending] = now_ms() + limit_ms
	return pending


func tick() -> void:
	ticked.emit()
	for pending: PendingValue in _deadlines.keys():
		if is_stopped or pending.is_settled or now_ms() >= _deadlines[pending]:
			_deadlines.erase(pending)
			pending.settle()
