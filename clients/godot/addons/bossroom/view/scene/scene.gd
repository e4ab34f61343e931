class_name BossroomScene
extends RefCounted
## What is where at one moment: all that there is to draw.
##
## A session's scene and the views in it are valid until its next frame, which uses them again. Keep ids, not views.

## May lie between two ticks.
var tick: float
## `lobby`, `playing`, `victory` or `defeat`.
var phase: String
var kinds: BossroomKinds
var level := BossroomLevel.new()
## `none`, `closing` or `locked`.
var arena: String
## The arena as it is now, or the edge of the world.
var bounds := BossroomBounds.new()
## What a closing arena will shrink to. Otherwise the same as [member bounds].
var final_bounds := BossroomBounds.new()
## Null while there is none.
var boss: BossroomBoss
var obstacles: Array[BossroomObstacle]
var ships: Array[BossroomShip]
var enemies: Array[BossroomEnemy]
## Bodies on the party's side that are not ships.
var allies: Array[BossroomEnemy]
## Bodies on neither side.
var neutrals: Array[BossroomEnemy]
var bullets: Array[BossroomBullet]
var beams: Array[BossroomBeam]
var zones: Array[BossroomZone]
var cues: Array[BossroomCue]
var meters: Array[BossroomMeter]
## For every seat.
var advice: Array[BossroomAdvice]
var pings: Array[BossroomPing]
## Null outside a map. It stays through the pause after its level.
var map: BossroomMap
