class_name BossroomWeaponKind
extends BossroomKind
## A ship's gun. It fires [member count] bullets, fanned over [member spread] radians.

var bullet := BossroomBulletKind.new()
var count: int
var spread: float
var cooldown_ticks: int
