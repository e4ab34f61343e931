class_name BossroomPing
extends BossroomPoint
## A player's mark on a spot or a body.

var id: int
var seat: int
## `look`, `attack`, `danger` or `help`.
var kind: String
## The id of the body that it moves with, or 0.
var on: int
## From 0 to 1 over its life.
var progress: float
