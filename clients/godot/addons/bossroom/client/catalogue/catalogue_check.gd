extends RefCounted
## Tells a state that points outside its catalogue, which only a damaged frame can bring about.


## Whether each thing in the state has a kind. An index of -1 is none.
static func covers(kinds: BossroomKinds, state: BossroomState) -> bool:
	for bodies: Dictionary in [state.enemies, state.allies, state.neutrals]:
		if not _all_within(bodies, &"kind", kinds.enemies) or not _all_within(bodies, &"cast", kinds.mechanics):
			return false
	return (
		state.boss.kind < kinds.bosses.size()
		and state.map.kind < kinds.maps.size()
		and _all_within(state.ships, &"kind", kinds.ships)
		and _all_within(state.volleys, &"kind", kinds.bullets)
		and _all_within(state.beams, &"mechanic", kinds.mechanics)
		and _all_within(state.zones, &"mechanic", kinds.mechanics)
		and _all_within(state.cues, &"kind", kinds.cues)
		and _all_within(state.meters, &"kind", kinds.meters)
	)


static func _all_within(things: Dictionary, index: StringName, list: Array) -> bool:
	var size := list.size()
	for thing: Object in things.values():
		if thing.get(index) >= size:
			return false
	return true
