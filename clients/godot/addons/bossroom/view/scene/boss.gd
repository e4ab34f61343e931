class_name BossroomBoss
extends RefCounted
## What a boss bar needs. Its bodies are among the enemies.

var kind: BossroomBossKind
var phase: String
var phase_name: String
## Each with its `name`, `hp` and `max_hp`.
var bars: Array[BossroomState.SyncedBar]
