extends Node2D
## Draws a scene with shapes, in the world's coordinates.

const DemoGround := preload("ground.gd")
const Keyboard := preload("keyboard.gd")
const Palette := preload("palette.gd")

const ARC_POINTS := 48
const FONT_SIZE := 28
## A ship that faces east, for a radius of 1.
const HULL: PackedVector2Array = [Vector2(1.5, 0), Vector2(-1, 1.05), Vector2(-0.5, 0), Vector2(-1, -1.05)]
const BAD_ADVICE: Array[int] = [BossroomProtocol.AdviceKind.AVOID, BossroomProtocol.AdviceKind.HIDE]

var _ground := DemoGround.new()
## Godot draws many of one texture in a batch, and each circle by itself.
var _dot := GradientTexture2D.new()
var _scene: BossroomScene
var _seat: int


func _init() -> void:
	add_child(_ground)
	_dot.fill = GradientTexture2D.FILL_RADIAL
	_dot.fill_from = Vector2(0.5, 0.5)
	_dot.fill_to = Vector2(1.0, 0.5)
	_dot.gradient = Gradient.new()
	_dot.gradient.offsets = [0.8, 1.0]
	_dot.gradient.colors = [Color.WHITE, Color.TRANSPARENT]


func show_scene(scene: BossroomScene, seat: int) -> void:
	_scene = scene
	_seat = seat
	_ground.show_scene(scene)
	queue_redraw()


func _draw() -> void:
	if _scene == null:
		return
	for zone in _scene.zones:
		_draw_zone(zone)
	for obstacle in _scene.obstacles:
		if obstacle.body == 0:
			_draw_disc(obstacle, Palette.WALL, Palette.EDGE)
	for beam in _scene.beams:
		var colour := Palette.of(beam.mechanic.meta, Palette.FRIEND if beam.seat else Palette.FOE)
		draw_line(beam.position, beam.tip, Color(colour, 0.9 if beam.progress >= 1.0 else 0.2), beam.width)
	_draw_bodies(_scene.neutrals, Palette.NEUTRAL)
	_draw_bodies(_scene.allies, Palette.FRIEND)
	_draw_bodies(_scene.enemies, Palette.FOE)
	for ship in _scene.ships:
		_draw_ship(ship)
	for bullet in _scene.bullets:
		_draw_bullet(bullet)
	_draw_markings()
	_draw_use_prompt()


func _draw_zone(zone: BossroomZone) -> void:
	var is_safe := zone.seat != 0 or zone.advice == BossroomProtocol.ZoneAdvice.STAND
	var colour := Palette.FRIEND if is_safe else Palette.FOE
	# The party's own attacks are faint, so that they hide no danger.
	var strength := 0.3 if zone.seat != 0 else 1.0
	var fill := Color(colour, strength * (0.06 + 0.22 * zone.progress))
	var edge := Color(colour, strength * 0.7)
	draw_set_transform(zone.position, zone.angle)
	if zone.shape == BossroomProtocol.ZoneShape.LINE:
		var rect := Rect2(0, -zone.span / 2.0, zone.reach, zone.span)
		draw_rect(rect, fill)
		draw_rect(rect, edge, false, 3.0)
	else:
		var inner := zone.span if zone.shape == BossroomProtocol.ZoneShape.RING else 0.0
		var half := zone.span / 2.0 if zone.shape == BossroomProtocol.ZoneShape.CONE else PI
		_fill_arc(inner, zone.reach, half, fill)
		for radius: float in [inner, zone.reach] if inner > 0.0 else [zone.reach]:
			draw_arc(Vector2.ZERO, radius, -half, half, ARC_POINTS + 1, edge, 3.0, true)
	draw_set_transform(Vector2.ZERO)
	if zone.needs > 0:
		_draw_word("needs %d" % zone.needs, zone.position, colour)


## A circle, a ring or a cone: all between two radii, up to [param half] radians either way.
func _fill_arc(inner: float, outer: float, half: float, colour: Color) -> void:
	var from := Vector2.from_angle(-half)
	for step in ARC_POINTS:
		var to := from.rotated(2.0 * half / ARC_POINTS)
		draw_primitive([from * inner, from * outer, to * outer, to * inner], [colour, colour, colour, colour], [])
		from = to


func _draw_bodies(bodies: Array[BossroomEnemy], sides_colour: Color) -> void:
	for body in bodies:
		var colour := Color(Palette.of(body.kind.meta, sides_colour), 0.4 if body.immune or body.untargetable else 1.0)
		_draw_disc(body, colour.darkened(0.6), colour)
		var ahead := Vector2.from_angle(body.facing) * body.radius
		draw_circle(body.position + 0.55 * ahead, 0.22 * body.radius, colour, true, -1.0, true)
		if body.cast:
			_draw_progress(body, body.cast.progress, Palette.TEXT)
		if body.hp < body.max_hp and not body.is_boss and body.shares_health_with == 0:
			_draw_health(body, float(body.hp) / body.max_hp, sides_colour)


func _draw_ship(ship: BossroomShip) -> void:
	var colour := Color(Palette.of(ship.kind.meta, Palette.FRIEND), 0.35 if ship.downed or ship.dashing else 1.0)
	var hull := Transform2D(ship.aim, Vector2.ONE * maxf(1.0, ship.radius), 0.0, ship.position) * HULL
	draw_colored_polygon(hull, colour)
	draw_polyline(hull + hull.slice(0, 1), colour, 2.0, true)
	if ship.downed:
		_draw_progress(ship, ship.revive_progress, Palette.FRIEND)
	if ship.id == _seat:
		draw_circle(ship.position, ship.radius + 18.0, Color(Palette.TEXT, 0.5), false, 2.0, true)
	else:
		_draw_health(ship, float(ship.hull) / maxi(1, ship.max_hull), Palette.FRIEND)


func _draw_bullet(bullet: BossroomBullet) -> void:
	var colour := Palette.of(bullet.kind.meta, Palette.FRIEND if bullet.seat else Palette.FOE)
	var is_harmless := bullet.seat != 0 or bullet.ticks_to_launch > 0
	var rect := Rect2(bullet.position, Vector2.ZERO).grow(bullet.radius)
	draw_texture_rect(_dot, rect, false, Color(colour, 0.55 if is_harmless else 1.0))


func _draw_markings() -> void:
	for cue in _scene.cues:
		if cue.to:
			var colour := Color(Palette.of(cue.kind.meta, Palette.SHIELD), 0.6)
			draw_dashed_line(cue.position, cue.to.position, colour, 4.0, 16.0, true, true)
	for advice in _scene.advice:
		if _seat in advice.seats:
			var colour := Palette.FOE if advice.kind in BAD_ADVICE else Palette.NEUTRAL
			draw_circle(advice.position, maxf(advice.radius, 40.0), Color(colour, 0.6), false, 3.0, true)
			_draw_word(BossroomProtocol.ADVICE_KIND_NAMES[advice.kind], advice.position, colour)
	for ping in _scene.pings:
		var colour := Color(Palette.TEXT, 1.0 - ping.progress)
		draw_circle(ping.position, 30.0 + 40.0 * ping.progress, colour, false, 4.0, true)
		_draw_word(ping.kind, ping.position, colour)


func _draw_use_prompt() -> void:
	var ship := BossroomView.body_by_id(_scene, _seat)
	var usable := BossroomView.usable_from(_scene, ship) if ship else null
	if usable:
		_draw_word("Press %s" % Keyboard.name_of(BossroomProtocol.ShipButton.USE), usable.position, Palette.TEXT)


func _draw_disc(circle: BossroomCircle, fill: Color, edge: Color) -> void:
	draw_circle(circle.position, circle.radius, fill)
	draw_circle(circle.position, circle.radius, edge, false, 3.0, true)


func _draw_progress(body: BossroomBody, share: float, colour: Color) -> void:
	if share > 0.0:
		draw_arc(body.position, body.radius + 9.0, -PI / 2.0, TAU * share - PI / 2.0, ARC_POINTS, colour, 3.0, true)


func _draw_health(body: BossroomBody, share: float, colour: Color) -> void:
	var left := body.position + Vector2(-body.radius, -body.radius - 18.0)
	draw_line(left, left + Vector2(2.0 * body.radius, 0), Palette.PIT, 6.0)
	draw_line(left, left + Vector2(2.0 * body.radius * share, 0), colour, 6.0)


func _draw_word(word: String, at: Vector2, colour: Color) -> void:
	var left := at + Vector2(-100, -50)
	draw_string(ThemeDB.fallback_font, left, word, HORIZONTAL_ALIGNMENT_CENTER, 200, FONT_SIZE, colour)
