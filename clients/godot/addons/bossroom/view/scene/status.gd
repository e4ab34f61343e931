class_name BossroomStatus
extends RefCounted
## A status that is in force on a body.

var kind: BossroomStatusKind
var stacks: int
var ticks_left: float


func _init(status_kind: BossroomStatusKind, stack_count: int, ticks: float) -> void:
	kind = status_kind
	stacks = stack_count
	ticks_left = ticks
