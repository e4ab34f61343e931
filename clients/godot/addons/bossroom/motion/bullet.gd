extends RefCounted
## How bullets fly. Bullet `i` of a volley leaves (x, y) + i × (step_x, step_y) at `angle` + i × `step_angle`.

const Geometry := preload("geometry.gd")


## Sets [param offset] to where a bullet is this long after launch: x ahead of its origin and y to its right.
## Every bullet of a volley shares this, so each one costs only a rotation.
static func flight_offset(flight: BossroomBulletKind, age_ticks: float, offset: BossroomPoint) -> void:
	var seconds := age_ticks * Geometry.SECONDS_PER_TICK
	var travelled := flight.speed * seconds if flight.acceleration == 0.0 else _distance_flown(flight, seconds)
	var wave := flight.wave_amplitude
	if wave != 0.0:
		wave *= sin(TAU * flight.wave_frequency * seconds)
	if flight.turn == 0.0:
		offset.x = travelled
		offset.y = wave
		return
	var arc_radius := flight.speed / flight.turn
	var turned := travelled / arc_radius
	offset.x = (arc_radius - wave) * sin(turned)
	offset.y = arc_radius - (arc_radius - wave) * cos(turned)


## No bullet of this kind goes further than this in a tick.
static func longest_step(flight: BossroomBulletKind) -> float:
	var speed := maxf(absf(flight.speed), 0.0 if flight.acceleration == 0.0 else absf(flight.final_speed))
	var wave := absf(flight.wave_amplitude)
	if wave != 0.0 and flight.turn != 0.0:
		speed *= 1.0 + wave * absf(flight.turn / flight.speed)
	return (speed + wave * TAU * absf(flight.wave_frequency)) * Geometry.SECONDS_PER_TICK


static func is_spent(spent: int, index: int) -> bool:
	return spent & (1 << index) != 0


## [param count] bullets from one point, spread evenly over [param spread] radians and centred on [param aim].
static func fan(origin: BossroomPoint, aim: float, count: int, spread: float) -> BossroomState.SyncedVolley:
	var volley := BossroomState.SyncedVolley.new()
	volley.x = origin.x
	volley.y = origin.y
	volley.count = count
	volley.step_angle = spread / (count - 1) if count > 1 else 0.0
	volley.angle = aim - volley.step_angle * (count - 1) / 2.0
	return volley


static func _distance_flown(flight: BossroomBulletKind, seconds: float) -> float:
	var changing := minf(seconds, (flight.final_speed - flight.speed) / flight.acceleration)
	var while_changing := flight.speed * changing + flight.acceleration * changing * changing / 2.0
	return while_changing + flight.final_speed * (seconds - changing)


## One bullet's origin and direction. Keep it to place the bullet at several ages.
class BulletRay:
	extends BossroomPoint

	var cosine: float
	var sine: float

	func follow(volley: BossroomState.SyncedVolley, index: int) -> void:
		var angle := volley.angle + index * volley.step_angle
		x = volley.x + index * volley.step_x
		y = volley.y + index * volley.step_y
		cosine = cos(angle)
		sine = sin(angle)

	## Sets [param point] to where the bullet is at an offset of its flight.
	func place(offset: BossroomPoint, point: BossroomPoint) -> void:
		point.x = x + offset.x * cosine - offset.y * sine
		point.y = y + offset.x * sine + offset.y * cosine
