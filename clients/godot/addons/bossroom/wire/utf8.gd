extends RefCounted
## Decodes text from outside. Godot's own decoder prints an error for each byte that is not UTF-8.

const QUESTION_MARK := 0x3f
## The least code point that takes 2, 3 and 4 bytes.
const LEAST_POINTS: PackedInt32Array = [0x80, 0x800, 0x10000]


## Each byte that is no part of a character, or is 0, becomes a question mark. It changes [param bytes] to match.
static func decode(bytes: PackedByteArray) -> String:
	var at := 0
	var end := bytes.size()
	while at < end:
		var first := bytes[at]
		var size := 1 if first > 0 and first < 0x80 else _size_at(bytes, at)
		if size == 0:
			bytes[at] = QUESTION_MARK
		at += size
	return bytes.get_string_from_utf8()


## Of the character of several bytes that starts here, or 0 if none does.
static func _size_at(bytes: PackedByteArray, at: int) -> int:
	var first := bytes[at]
	var size := 4 if first >= 0xf0 else 3 if first >= 0xe0 else 2
	if first < 0xc0 or first > 0xf4 or at + size > bytes.size():
		return 0
	var point := first & (0x7f >> size)
	for index in range(at + 1, at + size):
		if bytes[index] & 0xc0 != 0x80:
			return 0
		point = point << 6 | bytes[index] & 0x3f
	var is_surrogate := point >= 0xd800 and point <= 0xdfff
	return 0 if point < LEAST_POINTS[size - 2] or point > 0x10ffff or is_surrogate else size
