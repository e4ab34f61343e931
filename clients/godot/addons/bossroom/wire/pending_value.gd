extends RefCounted
## A value to wait for. Unlike a signal, it can be awaited after it has come, and it comes only once.

signal _settled

var is_settled := false

var _value: Variant


func settle(value: Variant = null) -> void:
	if not is_settled:
		is_settled = true
		_value = value
		_settled.emit()


func wait() -> Variant:
	if not is_settled:
		await _settled
	return _value
