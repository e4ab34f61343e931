class_name BossroomJoinError
extends RefCounted
## Why a join did not work.

## For code to branch on: `unreachable`, or a [enum BossroomProtocol.Refusal] in lower case, such as `wrong_code`.
var reason: StringName
## Fit to show to a player, except for `bad_options`, which is meant for you.
var message: String
## What the server or a proxy answered with, or 0.
var code: int


func _init(with_reason: StringName, with_message: String, with_code := 0) -> void:
	reason = with_reason
	message = with_message
	code = with_code


func _to_string() -> String:
	return "%s: %s" % [reason, message]
