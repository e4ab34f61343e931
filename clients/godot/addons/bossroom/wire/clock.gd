extends RefCounted
## Real time, which neither a paused tree nor [member Engine.time_scale] changes.

## Once for each frame that is drawn.
signal ticked

const Pending := preload("pending.gd")

var _deadlines: Dictionary[Pending, float] = {}


static func now_ms() -> float:
	return Time.get_ticks_usec() / 1000.0


## Something to wait for, which is settled with null if nothing else has settled it in this time.
func at_most(limit_ms: float) -> Pending:
	var pending := Pending.new()
	_deadlines[pending] = now_ms() + limit_ms
	return pending


func tick() -> void:
	ticked.emit()
	for pending: Pending in _deadlines.keys():
		if pending.is_settled or now_ms() >= _deadlines[pending]:
			_deadlines.erase(pending)
			pending.settle()
