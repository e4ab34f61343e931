extends RefCounted
## The views of what scripts and players want shown: cues, pings, meters and advice.
##
## Those that are on a body look it up in `bodies`, by its id.

const Course := preload("../motion/course.gd")
const Markings := preload("markings.gd")
const PredictedKit := preload("prediction/predicted_kit.gd")

## An advice has one bit for each.
const SEATS := 8


static func view_cues(
	state: BossroomState, kinds: BossroomKinds, tick: float, bodies: Dictionary[int, BossroomBody]
) -> Array[BossroomCue]:
	var views: Array[BossroomCue] = []
	for id: int in state.cues:
		var cue := state.cues[id]
		var view := BossroomCue.new(cue.x, cue.y)
		view.id = id
		view.kind = kinds.entry_at(kinds.cues, cue.kind)
		view.mechanic = kinds.entry_at(kinds.mechanics, cue.mechanic)
		view.on = cue.on
		view.to = bodies.get(cue.to)
		view.text = cue.text
		view.progress = Markings.share_of(cue.start_tick, cue.end_tick, tick)
		if cue.on in bodies:
			view.move_to(bodies[cue.on])
		views.append(view)
	return views


static func view_pings(state: BossroomState, tick: float, bodies: Dictionary[int, BossroomBody]) -> Array[BossroomPing]:
	var views: Array[BossroomPing] = []
	for id: int in state.pings:
		var ping := state.pings[id]
		var view := BossroomPing.new(ping.x, ping.y)
		view.id = id
		view.seat = ping.seat
		view.kind = ping.kind
		view.on = ping.on
		view.progress = Markings.share_of(ping.start_tick, ping.end_tick, tick)
		if ping.on in bodies:
			view.move_to(bodies[ping.on])
		views.append(view)
	return views


## [param kit] has those that the own ship's casts are predicted to take from.
static func view_meters(
	state: BossroomState, kinds: BossroomKinds, tick: float, bodies: Dictionary[int, BossroomBody], kit: PredictedKit
) -> Array[BossroomMeter]:
	var views: Array[BossroomMeter] = []
	for id: int in state.meters:
		var meter := state.meters[id]
		if meter.on != 0 and meter.on not in bodies:
			continue
		var view := BossroomMeter.new()
		view.id = id
		view.kind = kinds.entry_at(kinds.meters, meter.kind)
		view.on = meter.on
		view.min = meter.min
		view.max = meter.max
		view.per_second = meter.per_second
		var is_predicted := kit != null and view.kind.id in kit.meter_ids and kit.meter_ids[view.kind.id] == id
		view.value = Course.meter_at(kit.purse[view.kind.id] if is_predicted else meter, tick)
		views.append(view)
	return views


## Leaves out advice that is over, of a kind that only a later release knows, or about a body that is gone.
static func view_advice(
	state: BossroomState, tick: float, bodies: Dictionary[int, BossroomBody]
) -> Array[BossroomAdvice]:
	var views: Array[BossroomAdvice] = []
	for id: int in state.advice:
		var advice := state.advice[id]
		var is_known := advice.kind < BossroomProtocol.ADVICE_KIND_NAMES.size()
		if not is_known or tick >= advice.end_tick or (advice.on != 0 and advice.on not in bodies):
			continue
		var view := BossroomAdvice.new(advice.x, advice.y)
		view.id = id
		view.kind = advice.kind as BossroomProtocol.AdviceKind
		view.on = advice.on
		view.radius = advice.radius
		view.text = advice.text
		view.ticks_left = advice.end_tick - tick
		for bit: int in SEATS:
			if advice.seats & (1 << bit):
				view.seats.append(bit + 1)
		if advice.on != 0:
			view.move_to(bodies[advice.on])
		views.append(view)
	return views
