extends RefCounted
## Where a state's bodies are, and the views of those that are not ships.

const Course := preload("../motion/course.gd")
const Statuses := preload("statuses.gd")

const IMMUNITY_SOURCES: Dictionary[String, String] = {"affix": "affix", "status": "status", "boss": "phase"}


## Sets every field of [param view] but its id, so that one can be used again.
static func show_enemy(
	view: BossroomEnemy, known: BossroomState.SyncedEnemy, state: BossroomState, kinds: BossroomKinds, tick: float
) -> void:
	Course.follow(view, known, state.tick, tick)
	view.kind = kinds.entry_at(kinds.enemies, known.kind)
	view.rarity = (known.rarity if known.rarity <= BossroomProtocol.Rarity.LEGENDARY else 0) as BossroomProtocol.Rarity
	view.is_boss = known.bar >= 0
	view.bar = known.bar
	view.radius = known.radius
	view.facing = known.facing
	view.hp = known.hp
	view.max_hp = known.max_hp
	view.immune = known.immune
	view.untargetable = known.untargetable
	view.use_range = known.use_range
	view.attached_to = known.attached_to
	view.shares_health_with = known.shares_health_with
	view.solid = false
	view.owner = known.owner
	view.cast = _view_cast(known, kinds, tick) if known.cast >= 0 else null
	view.immunity = _view_immunity(known, state, kinds, tick) if known.immune_by >= 0 else null
	if known.statuses or view.statuses:
		view.statuses = Statuses.at(known.statuses, kinds, tick)
	view.affixes.clear()
	for index: int in known.affixes:
		view.affixes.append(kinds.entry_at(kinds.mechanics, index))


## Gives [param body] a ship's place at a tick, and its course. One that is carried goes where its carrier does.
static func follow_ship(
	body: BossroomMover, known: BossroomState.SyncedShip, state: BossroomState, tick: float
) -> void:
	body.x = known.x
	body.y = known.y
	body.vx = known.vx + known.pull_x
	body.vy = known.vy + known.pull_y
	var carrier := other_body_of(state, known.attached_to) if known.attached_to != 0 else null
	if carrier:
		body.vx = carrier.vx
		body.vy = carrier.vy
	elif known.attached_to in state.ships:
		body.vx = state.ships[known.attached_to].vx
		body.vy = state.ships[known.attached_to].vy
	Course.extrapolate(body, tick - state.tick)


## The state of an enemy, an ally or a neutral, or null.
static func other_body_of(state: BossroomState, id: int) -> BossroomState.SyncedEnemy:
	return state.enemies.get(id, state.allies.get(id, state.neutrals.get(id)))


## Where it is at the state's own tick.
static func position_of(known: BossroomState.SyncedEnemy, state: BossroomState) -> BossroomBody:
	var body := BossroomBody.new()
	Course.follow(body, known, state.tick, state.tick)
	return body


## A body that heads for a wall is not drawn through it. Whether it flies, the state does not say.
static func keep_out_of_walls(view: BossroomBody, known_x: float, known_y: float, walls: BossroomWalls) -> void:
	if not walls or (view.x == known_x and view.y == known_y):
		return
	var vx := view.vx
	var vy := view.vy
	walls.slide(view, known_x, known_y, true)
	view.vx = vx
	view.vy = vy


static func offer_of(known: BossroomState.SyncedShip, kinds: BossroomKinds) -> Array[BossroomStatusKind]:
	var upgrades: Array[BossroomStatusKind] = []
	for index: int in known.offer:
		upgrades.append(kinds.entry_at(kinds.statuses, index))
	return upgrades


static func _view_cast(known: BossroomState.SyncedEnemy, kinds: BossroomKinds, tick: float) -> BossroomEnemy.BodyCast:
	var cast := BossroomEnemy.BodyCast.new()
	cast.kind = kinds.entry_at(kinds.mechanics, known.cast)
	var ticks := cast.kind.telegraph_ticks
	cast.progress = clampf((tick - known.cast_tick) / ticks, 0.0, 1.0) if ticks > 0 else 1.0
	return cast


static func _view_immunity(
	known: BossroomState.SyncedEnemy, state: BossroomState, kinds: BossroomKinds, tick: float
) -> BossroomEnemy.BodyImmunity:
	var immunity := BossroomEnemy.BodyImmunity.new()
	immunity.kind = kinds.entry_at(kinds.mechanics, known.immune_by)
	immunity.source = IMMUNITY_SOURCES.get(immunity.kind.cause.get_slice(":", 0), "trait")
	immunity.name = state.boss.phase_name if immunity.source == "phase" else immunity.kind.name
	immunity.ticks_left = maxf(0.0, known.immune_until_tick - tick) if known.immune_until_tick != 0 else -1.0
	return immunity
