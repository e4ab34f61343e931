class_name BossroomAdvice
extends BossroomCircle
## What some ships should do now, about a body or a spot. Its radius is how near to go, or how far off to stay.

var id: int
var kind: BossroomProtocol.AdviceKind
## Whom it is for.
var seats: Array[int]
## The id of the body that it is about and moves with, or 0.
var on: int
## The pack's own text. May be empty.
var text: String
var ticks_left: float
