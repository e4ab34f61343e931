class_name BossroomShipKind
extends BossroomKind
## A ship as it comes, before any loadout. Speeds are units a second.

var role: String
var radius: float
var speed: float
var acceleration: float
var dash_speed: float
var dash_ticks: int
var dash_cooldown_ticks: int
var hull: int
var shield: int
## With a [member weapon_ability], it has that one's name and fires nothing.
var weapon := BossroomWeaponKind.new()
var abilities: Array[BossroomMechanicKind]
## Set if its weapon is an ability.
var weapon_ability: BossroomMechanicKind
## What it never has, such as a dash, as bits of [enum BossroomProtocol.Disables].
var disables: int
var passives: Array[BossroomStatusKind]
