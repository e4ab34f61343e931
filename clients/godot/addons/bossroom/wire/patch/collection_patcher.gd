extends RefCounted
## Applies one patch's operations on arrays and maps.

const ClassLayouts := preload("class_layouts.gd")
const FrameReader := preload("../frame_reader.gd")
const RefTable := preload("ref_table.gd")

const CLEAR := 10
const REVERSE := 15
const DELETE_BY_ID := 33
const DELETE_AND_MOVE := 96
const ADD_BY_ID := 129
## How far past an array's end an item may be put.
const MAX_GAP := 256
## Any more might not fit an int.
const MAX_KEY_DIGITS := 18

var _refs: RefTable
var _reader: FrameReader


func _init(refs: RefTable, reader: FrameReader) -> void:
	_refs = refs
	_reader = reader


## One operation. The game's dictionary leaves out a key that is no number.
func change_map(ref: RefTable.TrackedRef) -> void:
	var operation := _reader.byte()
	if operation == CLEAR:
		return _clear(ref)
	var index := _reader.whole()
	if operation & RefTable.ADD:
		ref.keys[index] = _reader.string() if ref.field.shape == ClassLayouts.FieldShape.MAP else str(index)
	var key: String = ref.keys.get(index, "")
	var is_shown := ref.target != null and key.is_valid_int() and key.length() <= MAX_KEY_DIGITS
	var shown: Dictionary = ref.target if is_shown else {}
	if operation == RefTable.DELETE:
		_refs.release_item(ref.field, ref.entries.get(key))
		ref.entries.erase(key)
		ref.keys.erase(index)
		if is_shown:
			shown.erase(key.to_int())
		return
	ref.entries[key] = _refs.read_item(ref.field, operation, ref.entries.get(key))
	if is_shown and not _reader.fault:
		shown[key.to_int()] = _refs.value_of(ref.field, ref.entries[key])


## Indexes count the deleted items too, up to the last operation in a row on this array.
func change_array(ref: RefTable.TrackedRef) -> void:
	while _reader.at < _reader.end and _reader.bytes[_reader.at] != RefTable.SWITCH_TO:
		var operation := _reader.byte()
		match operation:
			CLEAR: _clear(ref)
			REVERSE: ref.items.reverse()
			DELETE_BY_ID: _delete_by_id(ref, _reader.whole())
			ADD_BY_ID:
				var index := ref.items.find(_reader.whole())
				_change_item(ref, operation, ref.items.size() if index == -1 else index)
			_: _change_item(ref, operation, _reader.whole())
	while ref.items.has(null):
		ref.items.erase(null)
	if ref.target != null and not _reader.fault:
		var shown: Array = ref.target
		shown.clear()
		for item: Variant in ref.items:
			var value: Variant = _refs.value_of(ref.field, item)
			if value != null:
				shown.append(value)


func _change_item(ref: RefTable.TrackedRef, operation: int, index: int) -> void:
	if index > ref.items.size() + MAX_GAP:
		return _reader.fail("it changes an item that there is not")
	if index >= ref.items.size():
		ref.items.resize(index + 1)
	var before: Variant = ref.items[index]
	if operation == RefTable.DELETE:
		_refs.release_item(ref.field, before)
		ref.items[index] = null
		return
	var item: Variant = _refs.read_item(ref.field, operation, before)
	if _reader.fault or is_same(item, before):
		return
	if operation == RefTable.ADD and before != null:
		ref.items.insert(index, item)
		return
	if operation == DELETE_AND_MOVE and index + 1 < ref.items.size():
		ref.items.remove_at(index)
	ref.items[index] = item


func _delete_by_id(ref: RefTable.TrackedRef, id: int) -> void:
	_refs.release(id)
	var index := ref.items.find(id)
	if index != -1:
		ref.items[index] = null


func _clear(ref: RefTable.TrackedRef) -> void:
	_refs.release_children(ref)
	ref.entries.clear()
	ref.keys.clear()
	ref.items.clear()
	if ref.target is Dictionary:
		var shown: Dictionary = ref.target
		shown.clear()
