extends RefCounted
## The statuses that are in force on a body, and what they do to a ship.

const ShipMotion := preload("../motion/ship_motion.gd")


static func at(known: Array[BossroomState.SyncedStatus], kinds: BossroomKinds, tick: float) -> Array[BossroomStatus]:
	var statuses: Array[BossroomStatus] = []
	for status: BossroomState.SyncedStatus in known:
		if tick < status.end_tick:
			var kind: BossroomStatusKind = kinds.entry_at(kinds.statuses, status.kind)
			statuses.append(BossroomStatus.new(kind, status.stacks, status.end_tick - tick))
	return statuses


static func disables_of(ship: BossroomShipKind, statuses: Array[BossroomStatus]) -> int:
	var bits := ship.disables
	for status: BossroomStatus in statuses:
		bits |= status.kind.disables
	return bits


static func speed_factor_of(statuses: Array[BossroomStatus]) -> float:
	var factor := 1.0
	for status: BossroomStatus in statuses:
		factor *= ShipMotion.stacked_factor(status.kind.speed, status.stacks)
	return factor


## What keeps a ship's buttons from working, as bits of disables. One that is rooted or carried cannot move.
static func hindrance_of(
	known: BossroomState.SyncedShip, ship: BossroomShipKind, statuses: Array[BossroomStatus]
) -> int:
	var is_stuck := known.attached_to != 0 or speed_factor_of(statuses) == 0.0
	return disables_of(ship, statuses) | (BossroomProtocol.Disables.MOVE if is_stuck else 0)
