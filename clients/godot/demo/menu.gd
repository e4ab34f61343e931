extends "form.gd"
## Chooses a server and a fight from its catalogue, and joins.

signal joined(session: BossroomSession)

var _client: BossroomClient
var _title := _add_label(28)
var _address := LineEdit.new()
var _name := LineEdit.new()
var _code := LineEdit.new()
var _pickers: Dictionary[String, OptionButton] = {}
var _note: Label
var _is_joining := false


func _ready() -> void:
	_title.text = "Bossroom"
	_name.max_length = BossroomProtocol.MAX_NAME_LENGTH
	_code.placeholder_text = "A party's code"
	_address.text_submitted.connect(_load.unbind(1))
	_add_row([_address, _button("Connect", _load)], "Server")
	_address.size_flags_stretch_ratio = 3
	_add_row([_name], "Name")
	for option: String in ["mode", "boss", "ship"]:
		_pickers[option] = OptionButton.new()
		_add_row([_pickers[option]], option.capitalize())
	_add_row([_button("Quick play", quick_play), _button("Make a party", _create_party)])
	_add_row([_code, _button("Join a party", _join_party)])
	_note = _add_label()


## Shows the client's server, with this mode and this boss chosen if it has them.
func open(client: BossroomClient, mode: String, boss: String) -> void:
	_client = client
	_address.text = client.url
	await _load(mode if mode else "boss", boss)


## Bots fill the empty seats.
func quick_play() -> void:
	await _join(_client.quick_play.bind(_options(["mode", "boss", "ship"]).merged({"bots": "competent"})))


func say(text: String) -> void:
	_note.text = text


func _create_party() -> void:
	await _join(_client.create_party.bind(_options(["mode", "boss", "ship"])))


func _join_party() -> void:
	await _join(_client.join_party.bind(_code.text, _options(["ship"])))


func _join(how: Callable) -> void:
	if _is_joining:
		return
	_is_joining = true
	_take_address()
	say("Joining…")
	var outcome: BossroomJoin = await how.call()
	_is_joining = false
	say(outcome.error.message if outcome.error else "")
	if outcome.session:
		joined.emit(outcome.session)


func _load(mode := "boss", boss := "") -> void:
	_take_address()
	say("Connecting…")
	var answer := await _client.catalogue()
	say(answer.error.message if answer.error else "")
	var kinds := answer.kinds if answer.kinds else BossroomKinds.new()
	var any_boss := BossroomKind.new()
	any_boss.name = "Any"
	_title.text = str(kinds.theme.get("title", "Bossroom"))
	_fill(_pickers["mode"], kinds.modes, mode)
	_fill(_pickers["boss"], [any_boss] + Array(kinds.bosses), boss)
	_fill(_pickers["ship"], kinds.ships, "")


func _take_address() -> void:
	var address := _address.text.strip_edges()
	_client.url = address if "://" in address else "http://" + address


func _fill(picker: OptionButton, kinds: Array, chosen: String) -> void:
	picker.clear()
	for kind: BossroomKind in kinds:
		picker.add_item(kind.name)
		picker.set_item_metadata(picker.item_count - 1, kind.id)
		if kind.id == chosen:
			picker.select(picker.item_count - 1)


func _options(picked: Array[String]) -> Dictionary:
	var options := {"name": _name.text} if _name.text else {}
	for option in picked:
		if _pickers[option].get_selected_metadata():
			options[option] = _pickers[option].get_selected_metadata()
	return options
