extends RefCounted
## Reads one MessagePack value as the server's msgpackr writes it, which has two extensions of its own.

const Reader := preload("reader.gd")
const Utf8 := preload("utf8.gd")

const MAX_DEPTH := 64
## The extension that defines a record: an id, then the list of its keys. From then on, that id stands for them.
const RECORD := 0x72

var _reader: Reader
var _records: Dictionary[int, Array] = {}


func _init(reader: Reader) -> void:
	_reader = reader


## JavaScript's `undefined` and any extension that is not known are null. A fault is left in the reader.
func read(depth := 0) -> Variant:
	if depth > MAX_DEPTH:
		_reader.fail("a message is nested too deeply")
		return null
	var first := _reader.byte()
	if _records.has(first):
		return _record(_records[first], depth)
	if first < 0x80:
		return first
	if first < 0x90:
		return _map(first - 0x80, depth)
	if first < 0xa0:
		return _list(first - 0x90, depth)
	if first < 0xc0:
		return Utf8.decode(_reader.take(first - 0xa0))
	return _tagged(first, depth) if first < 0xe0 else first - 0x100


func _tagged(first: int, depth: int) -> Variant:
	match first:
		0xc0: return null
		0xc2, 0xc3: return first == 0xc3
		0xc4, 0xc5, 0xc6: return _reader.take(_unsigned(1 << (first - 0xc4)))
		0xc7, 0xc8, 0xc9: return _extension(_unsigned(1 << (first - 0xc7)), depth)
		0xca: return _reversed(4).decode_float(0)
		0xcb: return _reversed(8).decode_double(0)
		0xcc, 0xcd, 0xce, 0xcf: return _unsigned(1 << (first - 0xcc))
		0xd0: return _reversed(1).decode_s8(0)
		0xd1: return _reversed(2).decode_s16(0)
		0xd2: return _reversed(4).decode_s32(0)
		0xd3: return _reversed(8).decode_s64(0)
		0xd4, 0xd5, 0xd6, 0xd7, 0xd8: return _extension(1 << (first - 0xd4), depth)
		0xd9, 0xda, 0xdb: return Utf8.decode(_reader.take(_unsigned(1 << (first - 0xd9))))
		0xdc, 0xdd: return _list(_unsigned(2 << (first - 0xdc)), depth)
		0xde, 0xdf: return _map(_unsigned(2 << (first - 0xde)), depth)
	_reader.fail("a message is malformed")
	return null


func _list(count: int, depth: int) -> Array:
	var items := []
	while items.size() < count and _reader.fault.is_empty():
		items.append(read(depth + 1))
	return items


func _map(count: int, depth: int) -> Dictionary:
	var entries := {}
	for _entry in count:
		if _reader.fault:
			break
		var key := str(read(depth + 1))
		entries[key] = read(depth + 1)
	return entries


func _record(keys: Array, depth: int) -> Dictionary:
	var entries := {}
	for key: Variant in keys:
		if _reader.fault:
			break
		entries[str(key)] = read(depth + 1)
	return entries


func _extension(size: int, depth: int) -> Variant:
	var type := _reader.byte()
	var data := _reader.take(size)
	if type != RECORD or data.size() != 1:
		return null
	var keys: Variant = read(depth + 1)
	if keys is not Array:
		_reader.fail("a record has no keys")
		return null
	_records[data[0]] = keys
	return _record(_records[data[0]], depth)


func _unsigned(size: int) -> int:
	return _reversed(size).decode_s64(0)


## The next number's bytes with the lowest first, filled up to eight.
func _reversed(size: int) -> PackedByteArray:
	var bytes := _reader.take(size)
	bytes.reverse()
	bytes.append_array([0, 0, 0, 0, 0, 0, 0, 0])
	return bytes
