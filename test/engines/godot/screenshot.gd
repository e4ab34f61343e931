extends SceneTree
## Opens the demo, waits for a fight with enemies in view, saves a picture of it and quits.
##
## After `--` it takes the PNG's path, and then the demo's own arguments, such as `--url URL --play`.

const DemoMain := preload("res://demo/main.gd")

const TIMEOUT_MS := 90_000
## Long enough for the first attacks to be on their way.
const SECONDS_IN_VIEW := 4.0

var _demo: DemoMain
var _seconds_in_view := 0.0


func _initialize() -> void:
	var main: PackedScene = load(str(ProjectSettings.get_setting("application/run/main_scene")))
	_demo = main.instantiate()
	root.add_child(_demo)


func _process(delta: float) -> bool:
	if _has_enemy_in_view():
		_seconds_in_view += delta
	if _seconds_in_view >= SECONDS_IN_VIEW:
		quit(root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0]))
	elif Time.get_ticks_msec() > TIMEOUT_MS:
		printerr("No enemy came into view.")
		quit(1)
	return false


func _has_enemy_in_view() -> bool:
	if _demo.scene == null or _demo.scene.phase != "playing":
		return false
	var seen := root.canvas_transform.affine_inverse() * root.get_visible_rect()
	return _demo.scene.enemies.any(func(enemy: BossroomEnemy) -> bool: return seen.has_point(enemy.position))
