extends PanelContainer
## A column of controls, for the menu and the lobby. A [Label] shows a player's text as text, and never as markup.

const Palette := preload("palette.gd")

const WIDTH := 460

var _column := VBoxContainer.new()


func _init() -> void:
	var style := StyleBoxFlat.new()
	style.bg_color = Color(Palette.FLOOR.lightened(0.06), 0.96)
	style.set_content_margin_all(24)
	style.set_corner_radius_all(8)
	add_theme_stylebox_override("panel", style)
	_column.custom_minimum_size.x = WIDTH
	_column.add_theme_constant_override("separation", 10)
	add_child(_column)


func _add_label(font_size := 16) -> Label:
	var label := Label.new()
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.add_theme_font_size_override("font_size", font_size)
	_column.add_child(label)
	return label


func _add_row(controls: Array[Control], caption := "") -> void:
	var row := HBoxContainer.new()
	if caption:
		var label := Label.new()
		label.text = caption
		label.custom_minimum_size.x = 90
		row.add_child(label)
	for control in controls:
		control.size_flags_horizontal = SIZE_EXPAND_FILL
		row.add_child(control)
	_column.add_child(row)


func _button(text: String, on_pressed: Callable) -> Button:
	var button := Button.new()
	button.text = text
	button.custom_minimum_size.y = 38
	button.pressed.connect(on_pressed)
	return button
