class_name BossroomPreviewKind
extends RefCounted
## What a cast makes, as far as a client can know before the server has answered.

var kind: BossroomProtocol.Preview
## A zone's or a beam's, or how far a lunge or a blink goes. -1 where it is an expression: a slot's preview then has it.
var reach := -1.0
## As a zone's, or a beam's width, or a volley's spread.
var span: float
var shape := BossroomProtocol.ZoneShape.CIRCLE
## A zone is on its caster, and not on what it is aimed at.
var on_self: bool
var follow: bool
var linger_ticks: int
## Set for a volley.
var bullet: BossroomBulletKind
var count := 1


## The same, with these in place of the sizes that it lacks.
func with_size(slot_reach: float, slot_span: float) -> BossroomPreviewKind:
	if reach >= 0.0 and (span != 0.0 or slot_span == 0.0):
		return self
	var sized := BossroomPreviewKind.new()
	sized.kind = kind
	sized.reach = reach if reach >= 0.0 else slot_reach
	sized.span = span if span != 0.0 else slot_span
	sized.shape = shape
	sized.on_self = on_self
	sized.follow = follow
	sized.linger_ticks = linger_ticks
	sized.bullet = bullet
	sized.count = count
	return sized
