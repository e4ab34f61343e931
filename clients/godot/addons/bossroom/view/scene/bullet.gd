class_name BossroomBullet
extends BossroomMover
## One bullet, in flight or about to be.

## With [member index], the same for a bullet's whole flight. An own shot that the server has not confirmed has 0.
var volley: int
var index: int
var kind: BossroomBulletKind
## The ship that fired it, [constant BossroomProtocol.ALLY_SEAT] for an ally, or 0 for one that can hurt ships.
var seat: int
## Above 0, it is waiting at its origin and cannot hit yet.
var ticks_to_launch: float
## From now, not from its launch.
var ticks_left: float
