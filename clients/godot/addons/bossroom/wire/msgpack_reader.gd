extends RefCounted
## Reads one MessagePack value.

const FrameReader := preload("frame_reader.gd")
const Utf8 := preload("utf8.gd")

const MAX_DEPTH := 64

var _reader: FrameReader


func _init(reader: FrameReader) -> void:
	_reader = reader


## An extension, such as JavaScript's `undefined`, is null. A fault is left in the reader.
func read(depth := 0) -> Variant:
	if depth > MAX_DEPTH:
		_reader.fail("a message is nested too deeply")
		return null
	var first := _reader.byte()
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
		0xc7, 0xc8, 0xc9: return _skip_extension(_unsigned(1 << (first - 0xc7)))
		0xca: return _reversed(4).decode_float(0)
		0xcb: return _reversed(8).decode_double(0)
		0xcc, 0xcd, 0xce, 0xcf: return _unsigned(1 << (first - 0xcc))
		0xd0: return _reversed(1).decode_s8(0)
		0xd1: return _reversed(2).decode_s16(0)
		0xd2: return _reversed(4).decode_s32(0)
		0xd3: return _reversed(8).decode_s64(0)
		0xd4, 0xd5, 0xd6, 0xd7, 0xd8: return _skip_extension(1 << (first - 0xd4))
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


func _skip_extension(size: int) -> Variant:
	_reader.take(1 + size)
	return null


func _unsigned(size: int) -> int:
	return _reversed(size).decode_s64(0)


## The next number's bytes with the lowest first, filled up to eight.
func _reversed(size: int) -> PackedByteArray:
	var bytes := _reader.take(size)
	bytes.reverse()
	bytes.append_array([0, 0, 0, 0, 0, 0, 0, 0])
	return bytes
