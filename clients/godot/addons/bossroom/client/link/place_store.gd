extends RefCounted
## Keeps the latest place of each role in a file, so that a restart of the game does not lose a seat, nor does watching.

const Plain := preload("../../wire/plain.gd")
const RoomPlace := preload("room_place.gd")
const Utf8 := preload("../../wire/utf8.gd")

var _path: String
var _key: String


## With no [param path], it keeps nothing. One file can serve several [param key]s.
func _init(path: String, key: String) -> void:
	_path = path
	_key = key


## The latest first.
func read() -> Array[RoomPlace]:
	var places: Array[RoomPlace] = []
	for entry: Variant in Plain.list(_read_file().get(_key)):
		var place := RoomPlace.new()
		for field in RoomPlace.FIELDS:
			place.set(field, Plain.text(Plain.object(entry).get(field)))
		if place.secret:
			places.append(place)
	return places


func keep(place: RoomPlace) -> void:
	var is_other := func(other: RoomPlace) -> bool: return other.role != place.role and other.secret != place.secret
	_write([place] + read().filter(is_other))


## By now a later session may have the same place, and then it must stay.
func forget(place: RoomPlace) -> void:
	_write(read().filter(func(other: RoomPlace) -> bool: return other.session_id != place.session_id))


func _read_file() -> Dictionary:
	return Plain.parse(Utf8.decode(FileAccess.get_file_as_bytes(_path))) if FileAccess.file_exists(_path) else {}


## A file that cannot be written costs the seat at a restart, which is no reason to lose it now.
func _write(places: Array) -> void:
	var all := _read_file()
	all[_key] = places.map(_entry_of)
	var file := FileAccess.open(_path, FileAccess.WRITE) if _path else null
	if file:
		file.store_string(JSON.stringify(all))


func _entry_of(place: RoomPlace) -> Dictionary:
	var entry := {}
	for field in RoomPlace.FIELDS:
		entry[field] = place.get(field)
	return entry
