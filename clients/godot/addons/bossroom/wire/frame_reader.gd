extends RefCounted
## Reads one frame from its start to its end. After a fault it is at the end, and all that it reads is 0 or empty.

## The types of a schema's fields, the commonest first.
enum ScalarType { UINT8, INT16, UINT32, FLOAT32, UINT16, BOOLEAN, INT8, FLOAT64, INT32, INT64, UINT64, STRING, NUMBER }

const Utf8 := preload("utf8.gd")

## In bytes, for each type that has one size.
const SIZES: PackedInt32Array = [1, 2, 4, 4, 2, 1, 1, 8, 4, 8, 8, 0, 0]
## What follows the bytes from 0xca on, in a number.
const NUMBER_TYPES: Array[ScalarType] = [
	ScalarType.FLOAT32, ScalarType.FLOAT64,
	ScalarType.UINT8, ScalarType.UINT16, ScalarType.UINT32, ScalarType.UINT64,
	ScalarType.INT8, ScalarType.INT16, ScalarType.INT32, ScalarType.INT64,
]
## What follows the bytes from 0xd9 on, in a string.
const LENGTH_TYPES: Array[ScalarType] = [ScalarType.UINT8, ScalarType.UINT16, ScalarType.UINT32]

var bytes: PackedByteArray
var at := 0
var end: int
## The first thing that was wrong, or empty.
var fault := ""


func _init(frame: PackedByteArray) -> void:
	bytes = frame
	end = frame.size()


## Gives up on the frame.
func fail(reason: String) -> void:
	if fault.is_empty():
		fault = reason
	at = end


## The next byte.
func byte() -> int:
	if at >= end:
		fail("it is cut short")
		return 0
	at += 1
	return bytes[at - 1]


## Moves past the next byte if it is this one.
func skip_if(expected: int) -> bool:
	if at >= end or bytes[at] != expected:
		return false
	at += 1
	return true


## The next [param count] bytes.
func take(count: int) -> PackedByteArray:
	if count < 0 or count > end - at:
		fail("it is cut short")
		return PackedByteArray()
	at += count
	return bytes.slice(at - count, at)


## A little-endian value of this type.
func scalar(type: ScalarType) -> Variant:
	var from := at
	at += SIZES[type]
	if at > end:
		fail("it is cut short")
		return 0
	match type:
		ScalarType.UINT8: return bytes[from]
		ScalarType.INT16: return bytes.decode_s16(from)
		ScalarType.UINT32: return bytes.decode_u32(from)
		ScalarType.FLOAT32: return bytes.decode_float(from)
		ScalarType.UINT16: return bytes.decode_u16(from)
		ScalarType.BOOLEAN: return bytes[from] > 0
		ScalarType.INT8: return bytes.decode_s8(from)
		ScalarType.FLOAT64: return bytes.decode_double(from)
		ScalarType.INT32: return bytes.decode_s32(from)
		ScalarType.STRING: return string()
		ScalarType.NUMBER: return number()
	return bytes.decode_s64(from)


## An int or a float, whose first byte gives its size.
func number() -> Variant:
	var first := byte()
	if first < 0x80:
		return first
	if first >= 0xe0:
		return first - 0x100
	if first >= 0xca and first <= 0xd3:
		return scalar(NUMBER_TYPES[first - 0xca])
	fail("a number is malformed")
	return 0


## A number that is an id, an index or a length.
func whole() -> int:
	var value: Variant = number()
	if value is int and value >= 0:
		return value
	fail("an index is not a whole number")
	return 0


## Whether a string comes next.
func is_at_string() -> bool:
	return at < end and (bytes[at] & 0xe0 == 0xa0 or (bytes[at] >= 0xd9 and bytes[at] <= 0xdb))


## As in MessagePack, but with a little-endian length.
func string() -> String:
	if not is_at_string():
		fail("a string is malformed")
		return ""
	var first := byte()
	var length: int = first & 0x1f if first < 0xc0 else scalar(LENGTH_TYPES[first - 0xd9])
	return Utf8.decode(take(length))
