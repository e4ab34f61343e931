extends RefCounted
## Takes typed values out of JSON and MessagePack. What is missing or of another type is empty.


## The object that this text holds.
static func parse(json: String) -> Dictionary:
	var parser := JSON.new()
	return object(parser.data) if parser.parse(json) == OK else {}


static func object(value: Variant) -> Dictionary:
	return value if value is Dictionary else {}


static func list(value: Variant) -> Array:
	return value if value is Array else []


static func text(value: Variant) -> String:
	return value if value is String or value is StringName else ""


static func texts(value: Variant) -> PackedStringArray:
	return PackedStringArray(list(value).map(text))


static func is_true(value: Variant) -> bool:
	return value is bool and value
