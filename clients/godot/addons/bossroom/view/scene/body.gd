class_name BossroomBody
extends BossroomMover
## A ship, or anything else with health and a place.

## A ship's is its seat.
var id: int
var statuses: Array[BossroomStatus]
## Attacks pass through it.
var untargetable: bool
## The id of the body that it moves with, or 0.
var attached_to: int
