class_name BossroomJoin
extends RefCounted
## What a join gives: a session, or else an error. Only [method BossroomClient.resume] can give neither.

## Null if the join failed.
var session: BossroomSession
## Null if it worked.
var error: BossroomJoinError


func _init(with_session: BossroomSession = null, with_error: BossroomJoinError = null) -> void:
	session = with_session
	error = with_error
