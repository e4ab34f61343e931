class_name BossroomMap
extends RefCounted
## The map that the party is in. [method BossroomView.walls_in] gives its walls, to test against.

## The same object from frame to frame, so draw it once.
var kind: BossroomMapKind
## One for each of its kind's.
var doors: Array[BossroomMapKind.MapDoor]
