extends RefCounted
## Writes plain data as MessagePack: only what JSON could hold, since the server closes the socket for anything else.

const MAX_DEPTH := 32
const MAX_INT32 := 0x7fffffff

## False once it has met something that it cannot write.
var is_plain := true
var bytes: PackedByteArray:
	get: return _buffer.data_array

var _buffer := StreamPeerBuffer.new()


func _init() -> void:
	_buffer.big_endian = true


## A [Vector2] becomes `{ x, y }`.
func write(value: Variant, depth := 0) -> void:
	is_plain = is_plain and depth <= MAX_DEPTH
	if not is_plain:
		return
	if value == null:
		_buffer.put_u8(0xc0)
	elif value is bool:
		_buffer.put_u8(0xc3 if value else 0xc2)
	elif value is int or value is float:
		var number: float = value
		_write_number(number)
	elif value is String or value is StringName:
		var utf8 := str(value).to_utf8_buffer()
		_write_head(utf8.size(), 0xa0, 0xda)
		_buffer.put_data(utf8)
	elif value is Vector2 or value is Vector2i:
		write({"x": value[0], "y": value[1]}, depth)
	elif value is Dictionary:
		var entries: Dictionary = value
		_write_map(entries, depth)
	elif value is Array:
		var items: Array = value
		_write_list(items, depth)
	else:
		is_plain = false


func _write_number(number: float) -> void:
	if not is_finite(number):
		_buffer.put_u8(0xc0)
	elif number != floorf(number) or absf(number) > MAX_INT32:
		_buffer.put_u8(0xcb)
		_buffer.put_double(number)
	elif number >= 0 and number < 0x80:
		_buffer.put_u8(int(number))
	else:
		_buffer.put_u8(0xd2)
		_buffer.put_32(int(number))


func _write_map(entries: Dictionary, depth: int) -> void:
	_write_head(entries.size(), 0x80, 0xde)
	for key: Variant in entries:
		write(str(key), depth + 1)
		write(entries[key], depth + 1)


func _write_list(items: Array, depth: int) -> void:
	_write_head(items.size(), 0x90, 0xdc)
	for item: Variant in items:
		write(item, depth + 1)


## Anything too long for two bytes is also too long to be sent.
func _write_head(length: int, short_tag: int, long_tag: int) -> void:
	if length < 16:
		_buffer.put_u8(short_tag + length)
	else:
		_buffer.put_u8(long_tag)
		_buffer.put_u16(length)
