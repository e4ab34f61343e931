extends BossroomCircle
## Another ship or an ally, which may stop a hostile bullet before it reaches the player. It lasts for one state.

const Course := preload("../../motion/course.gd")
const KnownStage := preload("../known_stage.gd")
const ShipMotion := preload("../../motion/ship_motion.gd")

## No part of it leaves this, along its path so far.
var box: Rect2
## Where it is likely to be at each tick from the state's on, and whether it is dashing then.
var path: Array[BossroomPoint]
var dashing: Array[bool]
var _body: BossroomMover
var _controls: BossroomControls
var _around: ShipMotion.ShipSurroundings


## A body keeps its course. A ship's motion is flown on with [param controls].
func _init(body: BossroomMover, controls: BossroomControls = null, around: ShipMotion.ShipSurroundings = null) -> void:
	super(body.x, body.y)
	radius = absf(body.radius)
	box = Rect2(position, Vector2.ZERO).grow(radius)
	path = [BossroomPoint.new(x, y)]
	dashing = [false]
	_body = body
	_controls = controls
	_around = around


## Makes its path reach this tick.
func extend_to(last_tick: int, stage: KnownStage) -> void:
	var ship := _body as ShipMotion
	for tick: int in range(stage.state.tick + path.size(), last_tick + 1):
		if ship:
			_around.tick = tick
			_around.walls = stage.walls_at(tick)
			ship.step_or_drive(_controls, _around)
		else:
			Course.extrapolate(_body, 1.0)
		path.append(BossroomPoint.new(_body.x, _body.y))
		dashing.append(ship != null and ship.is_dashing(tick))
		box = box.merge(Rect2(_body.position, Vector2.ZERO).grow(radius))
