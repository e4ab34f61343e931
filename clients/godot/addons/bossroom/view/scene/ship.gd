class_name BossroomShip
extends BossroomBody
## A player's or a bot's ship.

var kind: BossroomShipKind
var weapon: BossroomWeaponKind
var aim: float
## Its top speed now, statuses included.
var speed: float
var hull: int
var max_hull: int
var shield: int
var max_shield: int
var downed: bool
## From 0 to 1.
var revive_progress: float
## It is down and a team-mate is near enough, so [member revive_progress] is rising. Otherwise that drains.
var being_revived: bool
var dashing: bool
var invulnerable: bool
## 0 when it is ready.
var dash_ticks_left: float
## The party's, unless it is turned.
var side: BossroomProtocol.BodySide
## The server moves it, and its player does not.
var steered: bool
## It is in a lunge, or is being moved by a script.
var driven: bool
## What its statuses take from it, as bits of [enum BossroomProtocol.Disables].
var disables: int
## Its abilities and then, if its weapon is an ability, that.
var slots: Array[BossroomSlot]
## The upgrades that its player can choose among, until the level's time is up.
var offer: Array[BossroomStatusKind]
