class_name BossroomAimingMark
extends RefCounted
## Where a cast would go, for a client to mark. Each is null where it does not apply.

## The spot, for an ability that is aimed at a point or an ally, and for a lunge or a blink.
var point: BossroomPoint
## Null if the ability is for an ally, and none is in range.
var ally: BossroomBody
## What it would cover: a zone, or the line of a beam, a volley or a lunge.
var area: BossroomArea
