class_name BossroomStatusKind
extends BossroomKind
## A timed effect, or an upgrade.

## Its speed factor at one stack.
var speed := 1.0
## What it takes from its bearer, as bits of [enum BossroomProtocol.Disables].
var disables: int
