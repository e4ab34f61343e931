extends BossroomMover
## A ship that can be flown, a tick at a time. The server runs exactly this.

const Geometry := preload("geometry.gd")
const ObstacleCells := preload("obstacle_cells.gd")

## A drive is taken in strides this short, so that it does not jump an obstacle.
const MAX_STRIDE := 25.0
const MAX_STRIDES := ceili(BossroomProtocol.MAX_SHIP_DRIVE_SPEED * Geometry.SECONDS_PER_TICK / MAX_STRIDE) + 1

var kind: BossroomShipKind
## Its top speed before statuses.
var speed: float
## A drift on top of the ship's own velocity.
var pull_x: float
var pull_y: float
var dash_end_tick: int
var dash_ready_tick: int
## A velocity that takes the place of its own steering on the ticks before [member drive_end_tick], as in a lunge.
var drive_x: float
var drive_y: float
var drive_end_tick: int


## Where a lunge or a blink of this reach ends: along the angle or, if it has a goal, at that or as near as it gets.
static func destination(from: BossroomPoint, angle: float, reach: float, goal: BossroomPoint) -> BossroomPoint:
	if not goal:
		return from.point_at(angle, reach)
	return from.point_at(from.angle_to(goal), minf(reach, from.distance_to(goal)))


static func velocity_to(from: BossroomPoint, to: BossroomPoint, ticks: int) -> BossroomPoint:
	var rate := BossroomProtocol.TICKS_PER_SECOND
	return BossroomPoint.new((to.x - from.x) * rate / ticks, (to.y - from.y) * rate / ticks)


## A status's multiplier at a stack count: a 0.8 slow gives 0.6 at two stacks.
static func stacked_factor(factor: float, stacks: int) -> float:
	return maxf(0.0, 1.0 + (factor - 1.0) * stacks)


func _init(known: BossroomState.SyncedShip, ship_kind: BossroomShipKind) -> void:
	super(known.x, known.y)
	kind = ship_kind
	radius = ship_kind.radius
	speed = known.speed
	vx = known.vx
	vy = known.vy
	pull_x = known.pull_x
	pull_y = known.pull_y
	dash_end_tick = known.dash_end_tick
	dash_ready_tick = known.dash_ready_tick
	drive_x = known.drive_x
	drive_y = known.drive_y
	drive_end_tick = known.drive_end_tick


func is_dashing(tick: float) -> bool:
	return tick < dash_end_tick


## Moves it from the tick before to that of its surroundings.
func step(controls: BossroomControls, around: ShipSurroundings) -> void:
	if controls.dash and around.tick >= dash_ready_tick and around.speed_factor > 0.0:
		_start_dash(controls, around.tick)
	if not is_dashing(around.tick):
		_steer(controls, around.speed_factor)
	_move(Geometry.SECONDS_PER_TICK, around)


## [method step], unless it is driven. It comes out of a drive at the speed that its controls ask for.
func step_or_drive(controls: BossroomControls, around: ShipSurroundings) -> void:
	if around.tick >= drive_end_tick:
		step(controls, around)
		return
	var length := Geometry.magnitude(drive_x, drive_y) * Geometry.SECONDS_PER_TICK
	var strides := clampi(ceili(length / MAX_STRIDE), 1, MAX_STRIDES)
	for stride: int in strides:
		vx = drive_x
		vy = drive_y
		_move(Geometry.SECONDS_PER_TICK / strides, around)
	if around.tick + 1 >= drive_end_tick:
		var throttle := _throttle(controls, around.speed_factor)
		vx = controls.move_x * throttle
		vy = controls.move_y * throttle


## For the [param ticks] steps after [param tick].
func start_drive(wanted_x: float, wanted_y: float, ticks: int, tick: int) -> void:
	var limit := minf(1.0, BossroomProtocol.MAX_SHIP_DRIVE_SPEED / Geometry.magnitude(wanted_x, wanted_y))
	drive_x = Geometry.to_float32(wanted_x * limit)
	drive_y = Geometry.to_float32(wanted_y * limit)
	drive_end_tick = tick + ticks + 1
	dash_end_tick = mini(dash_end_tick, tick + 1)


## Puts it somewhere else, at rest.
func teleport(to: BossroomPoint) -> void:
	move_to(to)
	vx = 0.0
	vy = 0.0
	dash_end_tick = 0
	drive_end_tick = 0


func _start_dash(controls: BossroomControls, tick: int) -> void:
	var is_steering := controls.move_x != 0.0 or controls.move_y != 0.0
	var heading := atan2(controls.move_y, controls.move_x) if is_steering else controls.aim
	vx = cos(heading) * kind.dash_speed
	vy = sin(heading) * kind.dash_speed
	dash_end_tick = tick + kind.dash_ticks
	dash_ready_tick = tick + kind.dash_cooldown_ticks


func _throttle(controls: BossroomControls, speed_factor: float) -> float:
	return speed * speed_factor / maxf(1.0, Geometry.magnitude(controls.move_x, controls.move_y))


func _steer(controls: BossroomControls, speed_factor: float) -> void:
	var throttle := _throttle(controls, speed_factor)
	var change_x := controls.move_x * throttle - vx
	var change_y := controls.move_y * throttle - vy
	var most := kind.acceleration * Geometry.SECONDS_PER_TICK
	var share := 1.0 / maxf(1.0, Geometry.magnitude(change_x, change_y) / most)
	vx += change_x * share
	vy += change_y * share


## By its velocity and its pull, sliding along what it meets.
func _move(seconds: float, around: ShipSurroundings) -> void:
	var from_x := x
	var from_y := y
	x += (vx + pull_x) * seconds
	y += (vy + pull_y) * seconds
	for obstacle: BossroomState.SyncedObstacle in around.terrain.near(x, y):
		_slide_around(obstacle, around.tick)
	if not around.bounds.is_inside(x, y, radius):
		_confine(around.bounds)
	# Last, so that nothing pushes it into one.
	if around.walls:
		around.walls.slide(self, from_x, from_y, false)


func _slide_around(obstacle: BossroomState.SyncedObstacle, tick: int) -> void:
	var swing := ObstacleCells.swing_at(obstacle, tick)
	var centre_x := obstacle.x + obstacle.drift_x * swing
	var centre_y := obstacle.y + obstacle.drift_y * swing
	var offset := Geometry.magnitude(x - centre_x, y - centre_y)
	var clearance := obstacle.radius + radius
	if offset >= clearance:
		return
	var normal_x := 1.0 if offset == 0.0 else (x - centre_x) / offset
	var normal_y := 0.0 if offset == 0.0 else (y - centre_y) / offset
	x = centre_x + normal_x * clearance
	y = centre_y + normal_y * clearance
	Geometry.cancel_speed_against(self, normal_x, normal_y)


## Puts it back inside the bounds and cancels its speed into them.
func _confine(bounds: BossroomBounds) -> void:
	var outside_x := x
	var outside_y := y
	bounds.keep_inside(self, radius)
	if bounds.shape == BossroomBounds.BoundsShape.CIRCLE:
		Geometry.cancel_speed_against(self, bounds.x - outside_x, bounds.y - outside_y)
	else:
		Geometry.cancel_speed_against(self, x - outside_x, 0.0)
		Geometry.cancel_speed_against(self, 0.0, y - outside_y)


## What a ship flies through at one tick.
class ShipSurroundings:
	var tick: int
	var bounds: BossroomBounds
	var terrain: ObstacleCells
	## Those of the map, if there is one, with its doors as they are at this tick.
	var walls: BossroomWalls
	## The product of the ship's slows and hastes. At 0 it cannot dash either.
	var speed_factor := 1.0
