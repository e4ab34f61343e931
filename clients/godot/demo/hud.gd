extends Control
## Draws what a player needs to know over the fight.

const Keyboard := preload("keyboard.gd")
const Palette := preload("palette.gd")

const MARGIN := 20.0
const BAR := Vector2(240, 20)
const BOSS_BAR := Vector2(480, 20)
const SLOT := Vector2(112, 48)
const GAP := 6.0

var _scene: BossroomScene
var _session: BossroomSession
var _ship: BossroomShip


func show_scene(scene: BossroomScene, session: BossroomSession, ship: BossroomShip) -> void:
	_scene = scene
	_session = session
	_ship = ship
	queue_redraw()


func _draw() -> void:
	if _scene == null:
		return
	_write(Rect2(0, MARGIN, size.x - MARGIN, 20), "%d ms" % _session.stats.ping_ms, 14, HORIZONTAL_ALIGNMENT_RIGHT)
	if _scene.phase == "playing":
		_draw_level(_scene.level)
		_draw_boss()
	if _scene.phase == "playing" and _ship:
		_draw_vitals()
		_draw_slots()
	_draw_notices()


func _draw_level(level: BossroomLevel) -> void:
	var title := level.name if level.name else "Level %d of %d" % [level.number, level.count]
	if level.count == 1 and _scene.boss:
		title = _scene.boss.kind.name
	if level.ticks_left >= 0.0:
		title += "  ·  %d s" % ceili(level.ticks_left / BossroomProtocol.TICKS_PER_SECOND)
	_write(Rect2(MARGIN, MARGIN, size.x / 2.0, 20), title, 20, HORIZONTAL_ALIGNMENT_LEFT)
	var goal := "Cleared" if level.cleared else level.goal
	var width := (size.x - BOSS_BAR.x) / 2.0 - 2.0 * MARGIN
	var baseline := Vector2(MARGIN, MARGIN + 42)
	draw_multiline_string(get_theme_default_font(), baseline, goal, HORIZONTAL_ALIGNMENT_LEFT, width)


func _draw_boss() -> void:
	var rect := Rect2(Vector2((size.x - BOSS_BAR.x) / 2.0, MARGIN), BOSS_BAR)
	if _scene.boss:
		for bar in _scene.boss.bars:
			_draw_bar(rect, bar.name, bar.hp, bar.max_hp, Palette.of(_scene.boss.kind.meta, Palette.FOE))
			rect.position.y += BOSS_BAR.y + GAP
	for meter in _scene.meters:
		if _is_the_fights(meter):
			_draw_meter(rect, meter)
			rect.position.y += BOSS_BAR.y + GAP
	if _scene.boss:
		_write(rect, _scene.boss.phase_name, 15)


func _is_the_fights(meter: BossroomMeter) -> bool:
	var body := BossroomView.body_by_id(_scene, meter.on) as BossroomEnemy
	return meter.on == 0 or (body and body.is_boss)


func _draw_vitals() -> void:
	var rect := Rect2(Vector2(MARGIN, size.y - MARGIN - BAR.y), BAR)
	_draw_bar(rect, "Hull", _ship.hull, _ship.max_hull, Palette.FRIEND)
	if _ship.max_shield:
		rect.position.y -= BAR.y + GAP
		_draw_bar(rect, "Shield", _ship.shield, _ship.max_shield, Palette.SHIELD)
	for meter in _scene.meters:
		if meter.on == _ship.id:
			rect.position.y -= BAR.y + GAP
			_draw_meter(rect, meter)


func _draw_slots() -> void:
	var rect := Rect2(size - Vector2(MARGIN, MARGIN) - SLOT, SLOT)
	var help := Rect2(0, rect.position.y - 26.0, size.x - MARGIN, 20)
	_write(help, Keyboard.HELP, 13, HORIZONTAL_ALIGNMENT_RIGHT, Palette.FAINT)
	rect.position.x -= _ship.slots.size() * (SLOT.x + GAP)
	var can_dash := not BossroomControls.is_disabled(BossroomProtocol.ShipButton.DASH, _ship.disables)
	var dash_wait := _ship.dash_ticks_left / maxi(1, _ship.kind.dash_cooldown_ticks)
	_draw_slot(rect, BossroomProtocol.ShipButton.DASH, "Dash", dash_wait, can_dash and dash_wait <= 0.0)
	for slot in _ship.slots:
		rect.position.x += SLOT.x + GAP
		var caption := slot.kind.name + (" ×%d" % slot.charges if slot.max_charges > 1 else "")
		_draw_slot(rect, slot.button, caption, slot.ticks_left / maxi(1, slot.cooldown_ticks), slot.ready)


func _draw_slot(rect: Rect2, button: BossroomProtocol.ShipButton, caption: String, wait: float, is_ready: bool) -> void:
	draw_rect(rect, Palette.PANEL)
	draw_rect(Rect2(rect.position, rect.size * Vector2(clampf(wait, 0.0, 1.0), 1)), Palette.WALL)
	draw_rect(rect, Palette.FRIEND if is_ready else Palette.WALL, false, 1.0)
	var half := Rect2(rect.position + Vector2(0, 2), rect.size * Vector2(1, 0.45))
	_write(half, Keyboard.name_of(button), 13, HORIZONTAL_ALIGNMENT_CENTER, Palette.FAINT)
	half.position.y += half.size.y
	_write(half, caption, 14)


func _draw_notices() -> void:
	var rect := Rect2(0, size.y * 0.72, size.x, 30)
	for notice in _notices():
		if notice:
			_write(rect, notice, 20)
			rect.position.y += rect.size.y


func _notices() -> PackedStringArray:
	var lobby := _session.state.lobby
	if _session.status == BossroomSession.SessionStatus.RECONNECTING:
		return ["Reconnecting…"]
	if _session.is_loading:
		return ["Loading…"]
	if lobby.hold != "none":
		return [{"counting": str(lobby.hold_seconds), "paused": "Paused"}.get(lobby.hold, "Waiting for the others…")]
	var notices := PackedStringArray()
	if _scene.phase != "playing":
		return notices
	for cue in _scene.cues:
		notices.append(cue.text)
	for advice in _scene.advice:
		if _session.seat in advice.seats:
			notices.append(advice.text)
	if _ship:
		notices.append("You are down. A team-mate can revive you." if _ship.downed else "")
		for index in _ship.offer.size():
			notices.append("Press %d for %s. %s" % [index + 1, _ship.offer[index].name, _ship.offer[index].description])
	return notices


func _draw_meter(rect: Rect2, meter: BossroomMeter) -> void:
	_draw_bar(rect, meter.kind.name, meter.value, meter.max, Palette.of(meter.kind.meta, Palette.NEUTRAL))


func _draw_bar(rect: Rect2, caption: String, value: float, most: float, colour: Color) -> void:
	var share := clampf(value / most, 0.0, 1.0) if most > 0.0 else 0.0
	draw_rect(rect, Palette.PANEL)
	draw_rect(Rect2(rect.position, rect.size * Vector2(share, 1)), colour.darkened(0.45))
	draw_rect(rect, colour, false, 1.0)
	var inside := rect.grow_individual(-8, 0, -8, 0)
	_write(inside, caption, 14, HORIZONTAL_ALIGNMENT_LEFT)
	_write(inside, "%d" % value, 14, HORIZONTAL_ALIGNMENT_RIGHT)


func _write(
	rect: Rect2, text: String, font_size: int, alignment := HORIZONTAL_ALIGNMENT_CENTER, colour := Palette.TEXT
) -> void:
	var baseline := rect.position + Vector2(0, rect.size.y / 2.0 + 0.36 * font_size)
	var font := get_theme_default_font()
	draw_string_outline(font, baseline, text, alignment, rect.size.x, font_size, 3, Palette.PANEL)
	draw_string(font, baseline, text, alignment, rect.size.x, font_size, colour)
