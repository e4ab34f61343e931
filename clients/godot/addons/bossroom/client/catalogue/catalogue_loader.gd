extends RefCounted
## Gets what one socket's `catalogue` messages call for. Meanwhile the patches after them wait, undecoded.

## A part could not be had. No patch may be decoded after this, so its listener closes the socket.
signal failed

const PartStore := preload("part_store.gd")
const PendingValue := preload("../../wire/pending_value.gd")
const Plain := preload("../../wire/plain.gd")
const RoomSocket := preload("../../wire/room_socket.gd")

## A browser would queue more, and those would seem to get no answer.
const PARTS_AT_ONCE := 4

## Whether to take all of each catalogue, and not only what the room says that it needs.
var wants_whole := false
var is_loading := false
## What the state's indexes point into, as of the last patch.
var shown := LoadedCatalogue.new()

var _room: RoomSocket
var _store: PartStore
## The `whole` of the last message that has had its turn.
var _told := ""
var _loaded := shown


## Make it before anything else listens to the room's state.
func _init(room: RoomSocket, store: PartStore) -> void:
	_room = room
	_store = store
	room.state_changed.connect(_show)


## Whether the next patch brings other content.
func is_switching() -> bool:
	return _told != shown.whole


func on_notice(notice: Dictionary) -> void:
	_room.turns.add(_take.bind(notice))


## Fills every blank, while play goes on. Returns whether it could.
func load_whole() -> bool:
	var loaded := shown
	if not loaded.has_whole:
		var whole := await _store.get_part(loaded.whole, loaded.whole, loaded.path, _room)
		if whole:
			loaded.kinds.add_entries(whole)
			loaded.has_whole = true
	return loaded.has_whole


func _take(notice: Dictionary) -> void:
	_told = Plain.text(notice.get("whole"))
	if _told.is_empty():
		return _room.fail("it names no catalogue")
	var loaded := _loaded if _loaded.whole == _told else LoadedCatalogue.new(_told, Plain.text(notice.get("path")))
	if loaded.has_whole:
		return
	var takes_whole := wants_whole and loaded != _loaded
	var names := PackedStringArray([_told]) if takes_whole else Plain.texts(notice.get("fetch"))
	is_loading = true
	var parts := await _get_all(names, loaded)
	is_loading = false
	if parts.has({}):
		failed.emit()
		return
	for json in Plain.texts(notice.get("sent")):
		parts.append(Plain.parse(json))
	if parts.has({}):
		return _room.fail("a part of the catalogue is not JSON")
	loaded.kinds.add_entries(_merge(parts))
	loaded.has_whole = loaded.has_whole or takes_whole
	_loaded = loaded


## It stops at the first few of which one is empty.
func _get_all(names: PackedStringArray, loaded: LoadedCatalogue) -> Array[Dictionary]:
	var parts: Array[Dictionary] = []
	while parts.size() < names.size() and not parts.has({}):
		var fetches: Array[PendingValue] = []
		for name in names.slice(parts.size(), parts.size() + PARTS_AT_ONCE):
			fetches.append(PendingValue.new())
			_get_into(fetches[-1], name, loaded)
		for fetch in fetches:
			parts.append(await fetch.wait())
	return parts


func _get_into(pending: PendingValue, name: String, loaded: LoadedCatalogue) -> void:
	pending.settle(await _store.get_part(name, loaded.whole, loaded.path, _room))


## With new content, the state's indexes change in the patch that follows the message.
func _show() -> void:
	shown = _loaded


static func _merge(parts: Array[Dictionary]) -> Dictionary:
	var merged := {}
	for part in parts:
		for key: String in part:
			var entries := Plain.object(part[key])
			merged[key] = Plain.object(merged.get(key)).merged(entries, true) if entries else merged.get(key, part[key])
	return merged


## One catalogue, as far as it has come.
class LoadedCatalogue:
	var kinds := BossroomKinds.new()
	## The name of the part that has all of it.
	var whole: String
	var path: String
	var has_whole := false

	func _init(with_whole := "", with_path := "") -> void:
		whole = with_whole
		path = with_path
