extends RefCounted
## The views of beams and zones. Those that move with a body look it up in `bodies`, by its id.

const Beam := preload("../motion/beam.gd")
const KnownStage := preload("known_stage.gd")
const ShipPrediction := preload("prediction/ship_prediction.gd")

## For how long an own zone that lands at once is shown.
const SWING_TICKS := 6


static func view_beams(stage: KnownStage, tick: float, bodies: Dictionary[int, BossroomBody]) -> Array[BossroomBeam]:
	var views: Array[BossroomBeam] = []
	var walls := stage.walls_at(tick)
	for id: int in stage.state.beams:
		var beam := stage.state.beams[id]
		var beam_tick := _tick_for(beam.seat, stage.state, tick)
		if beam_tick >= beam.end_tick:
			continue
		var view := _view_beam(beam, beam_tick)
		view.id = id
		view.mechanic = stage.kinds.entry_at(stage.kinds.mechanics, beam.mechanic)
		if beam.held_by in bodies:
			view.move_to(bodies[beam.held_by])
			view.angle += _aim_of(bodies[beam.held_by])
		if walls:
			view.full_length = beam.length
			view.length = walls.length_of_ray(view, view.point_at(view.angle, beam.length))
		views.append(view)
	return views


static func view_zones(
	stage: KnownStage, tick: float, bodies: Dictionary[int, BossroomBody], own: ShipPrediction
) -> Array[BossroomZone]:
	var views: Array[BossroomZone] = []
	for id: int in stage.state.zones:
		var view := _view_zone(stage.state.zones[id], stage, tick, bodies, own)
		if view:
			view.id = id
			views.append(view)
	if own:
		for zone: BossroomState.SyncedZone in own.ship.zones:
			var view := _view_zone(zone, stage, tick, bodies, own)
			if view and zone.end_tick >= zone.land_tick:
				views.append(view)
	return views


## From 0 to 1 between two ticks.
static func share_of(from_tick: int, to_tick: int, tick: float) -> float:
	return clampf((tick - from_tick) / (to_tick - from_tick), 0.0, 1.0) if to_tick > from_tick else 1.0


static func _view_beam(beam: BossroomState.SyncedBeam, tick: float) -> BossroomBeam:
	var view := BossroomBeam.new(beam.x, beam.y)
	view.seat = beam.seat
	view.angle = Beam.angle_at(beam, tick)
	view.turn = beam.turn
	view.length = beam.length
	view.width = beam.width
	view.progress = share_of(beam.shown_tick, beam.start_tick, tick)
	view.ticks_to_land = maxf(0.0, beam.start_tick - tick)
	view.ticks_left = beam.end_tick - tick
	return view


## Null if it is over, has lost one of its ends, or has a shape that only a later release knows.
static func _view_zone(
	zone: BossroomState.SyncedZone,
	stage: KnownStage,
	tick: float,
	bodies: Dictionary[int, BossroomBody],
	own: ShipPrediction
) -> BossroomZone:
	var mechanic: BossroomMechanicKind = stage.kinds.entry_at(stage.kinds.mechanics, zone.mechanic)
	# Its player has seen it since the press, so it keeps to their time.
	var is_own := own != null and own.ship.seat == zone.seat and own.kit.predicts_zone_of(mechanic.ability)
	if is_own and tick >= maxi(zone.end_tick, zone.land_tick + SWING_TICKS):
		return null
	if (zone.seat == 0 and tick >= zone.end_tick + 1) or zone.shape >= BossroomProtocol.ZONE_SHAPE_NAMES.size():
		return null
	if zone.to != 0 and not (zone.to in bodies and zone.follow in bodies):
		return null
	var view := _view_as_landed(zone, tick if is_own else _tick_for(zone.seat, stage.state, tick))
	view.mechanic = mechanic
	view.key = "%s %d" % [mechanic.cause, zone.land_tick] if is_own else ""
	if zone.follow in bodies:
		view.move_to(bodies[zone.follow])
		view.angle += _aim_of(bodies[zone.follow]) if zone.aimed else 0.0
	if zone.to != 0:
		view.to = bodies[zone.to]
		view.stretch_to(view.to)
	elif view.rates:
		view.advance(view.rates, minf(tick, zone.end_tick) - zone.land_tick)
	return view


static func _view_as_landed(zone: BossroomState.SyncedZone, tick: float) -> BossroomZone:
	var view := BossroomZone.new(zone.x, zone.y)
	view.reshape(zone.shape as BossroomProtocol.ZoneShape, zone.angle, zone.reach, zone.span)
	view.seat = zone.seat
	view.follow = zone.follow
	if zone.advice < BossroomProtocol.ZONE_ADVICE_NAMES.size():
		view.advice = zone.advice as BossroomProtocol.ZoneAdvice
	view.needs = zone.needs
	view.split = zone.split
	view.by_edge = zone.by_edge
	view.needs_sight = zone.needs_sight
	view.rates = _rates_of(zone)
	view.progress = share_of(zone.shown_tick, zone.land_tick, tick)
	view.ticks_to_land = maxf(0.0, zone.land_tick - tick)
	view.ticks_left = maxf(0.0, zone.end_tick - tick)
	return view


static func _rates_of(zone: BossroomState.SyncedZone) -> BossroomArea.ZoneRates:
	if zone.growth == 0.0 and zone.vx == 0.0 and zone.vy == 0.0 and zone.turn == 0.0:
		return null
	var rates := BossroomArea.ZoneRates.new()
	rates.growth = zone.growth
	rates.vx = zone.vx
	rates.vy = zone.vy
	rates.turn = zone.turn
	return rates


static func _aim_of(body: BossroomBody) -> float:
	var ship := body as BossroomShip
	return ship.aim if ship else 0.0


## A ship's beams and zones give no warning and cannot hurt a ship. At the predicted tick, a short one would go unseen.
static func _tick_for(seat: int, state: BossroomState, scene_tick: float) -> float:
	return scene_tick if seat == 0 else float(state.tick)
