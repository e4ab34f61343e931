class_name BossroomEnemy
extends BossroomBody
## An add, an elite or one of a boss's bodies. Allies and neutrals have the same form.

var kind: BossroomKind
var rarity: BossroomProtocol.Rarity
var is_boss: bool
## For a boss's body: which of the boss's bars it counts towards. Otherwise -1.
var bar: int
var facing: float
var hp: int
var max_hp: int
var immune: bool
## Why damage does nothing to it. Also set while a hold or a floor stops its health, when it is not [member immune].
var immunity: BodyImmunity
var affixes: Array[BossroomMechanicKind]
## Set while it casts.
var cast: BodyCast
## Above 0, a ship whose centre is this near its edge can use it.
var use_range: float
## The id of the first body of its health pool, which alone is told of as hit, or 0.
var shares_health_with: int
## It blocks ships, bullets and sight, and is among the obstacles too.
var solid: bool
## The seat of the ship that brought it, or 0.
var owner: int


## An ability that a body is casting.
class BodyCast:
	var kind: BossroomMechanicKind
	## From 0 to 1 over the telegraph. It stays at 1 while the cast sustains.
	var progress: float


## Why damage does nothing to a body.
class BodyImmunity:
	## `affix`, `status`, `trait` or `phase`.
	var source: String
	## The affix or the status, the body's own kind for a trait, or its boss for a phase.
	var kind: BossroomMechanicKind
	## That of its kind, or of the phase.
	var name: String
	## -1 unless a clock ends it. Something else may end it sooner.
	var ticks_left: float
