extends "../../motion/ship_motion.gd"
## The own ship in a prediction, with the attacks that the server has yet to hear of, as it will send them.

const Bullet := preload("../../motion/bullet.gd")

var seat: int
var aim: float
var shots: Array[BossroomState.SyncedVolley]
var zones: Array[BossroomState.SyncedZone]


## Fires [param count] of the catalogue's bullet at this index, from where it is.
func shoot(bullet: int, angle: float, count: int, spread: float, tick: int) -> BossroomState.SyncedVolley:
	var shot := Bullet.fan(self, angle, count, spread)
	shot.kind = bullet
	shot.seat = seat
	shot.start_tick = tick
	shots.append(shot)
	return shot
