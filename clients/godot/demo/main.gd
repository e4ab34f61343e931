extends Node
## Plays any pack, with shapes for art. After `--` it takes `--url URL`, `--mode M`, `--boss B` and `--play`.

const DemoFight := preload("fight.gd")
const DemoHud := preload("hud.gd")
const DemoLobby := preload("lobby.gd")
const DemoMenu := preload("menu.gd")
const Keyboard := preload("keyboard.gd")

## Null while the menu is up.
var session: BossroomSession
## The latest frame's.
var scene: BossroomScene

var _ship: BossroomShip

@onready var _client: BossroomClient = $Client
@onready var _fight: DemoFight = $Fight
@onready var _camera: Camera2D = $Camera
@onready var _hud: DemoHud = $Screen/Hud
@onready var _menu: DemoMenu = $Screen/Centre/Menu
@onready var _lobby: DemoLobby = $Screen/Centre/Lobby


func _ready() -> void:
	_client.url = _argument("--url", _client.url)
	_menu.joined.connect(_on_joined)
	await _menu.open(_client, _argument("--mode"), _argument("--boss"))
	if "--play" in OS.get_cmdline_user_args():
		await _menu.quick_play()
		if session:
			session.ready()


func _process(_delta: float) -> void:
	if session == null:
		return
	# This one call sends the inputs that are due, and says what to draw.
	scene = session.frame(Keyboard.read(_ship, _fight.get_global_mouse_position()))
	_ship = BossroomView.body_by_id(scene, session.seat) as BossroomShip
	if _ship:
		_camera.position = _ship.position
	else:
		_camera.position = scene.ships[0].position if scene.ships else scene.bounds.position
	_fight.show_scene(scene, session.seat)
	_hud.show_scene(scene, session, _ship)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if session == null or not key.pressed or key.echo:
		return
	var choice := key.physical_keycode - KEY_1
	if _ship and choice >= 0 and choice < _ship.offer.size():
		session.choose_upgrade(_ship.offer[choice].id)
	match key.physical_keycode:
		KEY_G: session.ping({"at": _fight.get_global_mouse_position()})
		KEY_ESCAPE: session.leave()


func _on_joined(joined: BossroomSession) -> void:
	session = joined
	session.closed.connect(_on_closed)
	_lobby.follow(session)
	_show_menu(false)


func _on_closed(_reason: StringName, message: String) -> void:
	session = null
	_ship = null
	_lobby.hide()
	_menu.say(message)
	_show_menu(true)


func _show_menu(is_shown: bool) -> void:
	_menu.visible = is_shown
	_fight.visible = not is_shown
	_hud.visible = not is_shown


func _argument(flag: String, otherwise := "") -> String:
	var arguments := OS.get_cmdline_user_args()
	var index := arguments.find(flag)
	return arguments[index + 1] if index != -1 and index + 1 < arguments.size() else otherwise
