extends RefCounted
## The views of where a fight takes place: its level, its boss, its map and its obstacles.

const KnownStage := preload("known_stage.gd")
const ObstacleCells := preload("../motion/obstacle_cells.gd")


static func view_level(stage: KnownStage, tick: float) -> BossroomLevel:
	var level := stage.state.level
	var view := BossroomLevel.new()
	view.number = level.number
	view.kind = level.kind
	view.cleared = level.cleared
	view.ticks_left = -1.0 if level.end_tick == 0 else maxf(0.0, level.end_tick - tick)
	view.ticks_played = maxf(0.0, tick - level.start_tick)
	if level.mode >= 0 and level.mode < stage.kinds.modes.size():
		view.mode = stage.kinds.modes[level.mode]
		view.count = view.mode.levels.size()
		view.name = _words_for(level.number, view.mode.level_names)
		view.goal = _words_for(level.number, view.mode.level_goals)
	return view


static func view_boss(stage: KnownStage) -> BossroomBoss:
	var boss := stage.state.boss
	if boss.kind < 0:
		return null
	var view := BossroomBoss.new()
	view.kind = stage.kinds.entry_at(stage.kinds.bosses, boss.kind)
	view.phase = boss.phase
	view.phase_name = boss.phase_name
	view.bars = boss.bars.duplicate()
	return view


static func view_map(stage: KnownStage, tick: float) -> BossroomMap:
	if not stage.map:
		return null
	var view := BossroomMap.new()
	var known := stage.state.map.doors
	view.kind = stage.map
	for index: int in stage.map.doors.size():
		var door := BossroomMapKind.MapDoor.new()
		door.name = stage.map.doors[index].name
		door.open = stage.is_open_at(index, tick)
		if index < known.size() and known[index].change_tick > tick:
			door.ticks_to_change = known[index].change_tick - tick
		view.doors.append(door)
	return view


## One for each of the terrain's, for [method update_obstacles] to keep up to date.
static func view_obstacles(terrain: ObstacleCells) -> Array[BossroomObstacle]:
	var views: Array[BossroomObstacle] = []
	for obstacle: BossroomState.SyncedObstacle in terrain.all:
		var view := BossroomObstacle.new(obstacle.x, obstacle.y)
		view.id = terrain.ids[views.size()]
		if obstacle.kind < BossroomProtocol.OBSTACLE_KIND_NAMES.size():
			view.kind = obstacle.kind as BossroomProtocol.ObstacleKind
		view.radius = obstacle.radius
		view.health = 1.0
		view.body = obstacle.body
		views.append(view)
	return views


static func update_obstacles(views: Array[BossroomObstacle], terrain: ObstacleCells, tick: float) -> void:
	for index: int in views.size():
		var obstacle := terrain.all[index]
		if obstacle.drift_ticks != 0:
			ObstacleCells.place(obstacle, tick, views[index])
		if obstacle.kind == BossroomProtocol.ObstacleKind.PILLAR:
			views[index].health = obstacle.health_percent / 100.0


static func _words_for(level: int, words: Array[String]) -> String:
	return words[level - 1] if level >= 1 and level <= words.size() else ""
