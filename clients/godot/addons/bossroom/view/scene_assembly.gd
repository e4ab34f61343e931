extends RefCounted
## Puts a stage's scenes together. Each uses the views of the one before again.

const Bodies := preload("bodies.gd")
const BulletBlocker := preload("bullets/bullet_blocker.gd")
const BulletViews := preload("bullets/bullet_views.gd")
const KnownStage := preload("known_stage.gd")
const Markings := preload("markings.gd")
const ObstacleCells := preload("../motion/obstacle_cells.gd")
const ScriptViews := preload("script_views.gd")
const ShipPrediction := preload("prediction/ship_prediction.gd")
const Ships := preload("ships.gd")
const Stage := preload("stage.gd")

var _stage: KnownStage
var _scene := BossroomScene.new()
var _bodies: Dictionary[int, BossroomBody]
var _enemy_pool: Array[BossroomEnemy]
var _enemies_used: int
var _bullets: BulletViews
## The one that the scene's obstacles are of.
var _terrain: ObstacleCells


func _init(stage: KnownStage) -> void:
	_stage = stage
	_bullets = BulletViews.new(stage)


## Everything as it will be at [param tick], which is at or a little after the state's own.
##
## [param own] is shown in place of its seat's ship, with its unconfirmed attacks. [param adjust] may move a body, to
## smooth it, and what is on that body follows.
func scene_at(
	tick: float, own: ShipPrediction = null, blockers: Array[BulletBlocker] = [], adjust := Callable()
) -> BossroomScene:
	_show_stage(tick)
	_show_bodies(tick, own)
	if adjust.is_valid():
		for id: int in _bodies:
			adjust.call(_bodies[id])
	for ship: BossroomShip in _scene.ships:
		ship.being_revived = Ships.is_being_revived(ship, _scene.ships, _stage.kinds)
	_show_obstacles(tick)
	_show_markings(tick, own)
	_show_bullets(tick, own, blockers)
	return _scene


func _show_stage(tick: float) -> void:
	_scene.tick = tick
	_scene.phase = _stage.state.phase
	_scene.kinds = _stage.kinds
	_scene.level = Stage.view_level(_stage, tick)
	_scene.arena = _stage.state.arena.state
	_scene.bounds = _stage.bounds_at(tick)
	_scene.final_bounds = _stage.final_bounds
	_scene.boss = Stage.view_boss(_stage)
	_scene.map = Stage.view_map(_stage, tick)


func _show_bodies(tick: float, own: ShipPrediction) -> void:
	_bodies.clear()
	_scene.ships = []
	for seat: int in _stage.state.ships:
		var is_own := own != null and own.ship.seat == seat
		var ship := Ships.view_prediction(own, _stage, tick) if is_own else Ships.view_ship(seat, _stage, tick)
		_scene.ships.append(ship)
		_bodies[seat] = ship
	_enemies_used = 0
	_scene.enemies = _view_living(_stage.state.enemies, tick)
	_scene.allies = _view_living(_stage.state.allies, tick)
	_scene.neutrals = _view_living(_stage.state.neutrals, tick)


func _view_living(side: Dictionary[int, BossroomState.SyncedEnemy], tick: float) -> Array[BossroomEnemy]:
	var first := _enemies_used
	var walls := _stage.walls_at(tick)
	for id: int in side:
		var known := side[id]
		if known.hp == 0:
			continue
		if _enemies_used == _enemy_pool.size():
			_enemy_pool.append(BossroomEnemy.new())
		var view := _enemy_pool[_enemies_used]
		_enemies_used += 1
		view.id = id
		Bodies.show_enemy(view, known, _stage.state, _stage.kinds, tick)
		_scene.bounds.keep_inside(view, view.radius)
		if walls or view.attached_to != 0:
			var from := Bodies.position_of(known, _stage.state)
			_keep_with_carrier(view, from)
			Bodies.keep_out_of_walls(view, from.x, from.y, walls)
		_bodies[id] = view
	return _enemy_pool.slice(first, _enemies_used)


## What a ship carries stays with it, even where the ship is predicted to turn.
func _keep_with_carrier(view: BossroomEnemy, from: BossroomPoint) -> void:
	if view.attached_to not in _stage.state.ships:
		return
	var known := _stage.state.ships[view.attached_to]
	var shown := _bodies[view.attached_to]
	view.x = from.x + shown.x - known.x
	view.y = from.y + shown.y - known.y
	view.vx = shown.vx
	view.vy = shown.vy


func _show_obstacles(tick: float) -> void:
	if _terrain != _stage.terrain:
		_terrain = _stage.terrain
		_scene.obstacles = Stage.view_obstacles(_terrain)
	Stage.update_obstacles(_scene.obstacles, _terrain, tick)
	for obstacle: BossroomObstacle in _scene.obstacles:
		if obstacle.body in _bodies and _bodies[obstacle.body] is BossroomEnemy:
			(_bodies[obstacle.body] as BossroomEnemy).solid = true


func _show_markings(tick: float, own: ShipPrediction) -> void:
	var state := _stage.state
	_scene.beams = Markings.view_beams(_stage, tick, _bodies)
	_scene.zones = Markings.view_zones(_stage, tick, _bodies, own)
	_scene.cues = ScriptViews.view_cues(state, _stage.kinds, tick, _bodies)
	_scene.meters = ScriptViews.view_meters(state, _stage.kinds, tick, _bodies, own.kit if own else null)
	_scene.advice = ScriptViews.view_advice(state, tick, _bodies)
	_scene.pings = ScriptViews.view_pings(state, tick, _bodies)


func _show_bullets(tick: float, own: ShipPrediction, blockers: Array[BulletBlocker]) -> void:
	var volleys := _stage.state.volleys
	_bullets.begin_frame(tick, blockers)
	for id: int in volleys:
		_bullets.add(id, volleys[id])
	if own:
		for shot: BossroomState.SyncedVolley in own.ship.shots:
			if shot.start_tick <= tick or shot.start_tick > own.tick:
				_bullets.add(0, shot)
	_scene.bullets = _bullets.views()
