class_name BossroomBossKind
extends BossroomKind
## A boss that a party can choose or meet.

var min_players := 1
## The shares of its health at which a phase ends, to mark on its bar.
var thresholds: Array[float]
