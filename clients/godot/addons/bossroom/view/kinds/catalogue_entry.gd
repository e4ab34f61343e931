extends RefCounted
## One object of the catalogue's JSON. A field that is missing, or is not of the type asked for, reads as unset.

var _fields: Dictionary


func _init(fields: Dictionary) -> void:
	_fields = fields


func text(key: String, unset := "") -> String:
	return _field(key, unset)


func flag(key: String) -> bool:
	return _field(key, false)


## JSON has only floats.
func number(key: String, unset := 0.0) -> float:
	return _field(key, unset)


func integer(key: String, unset := 0) -> int:
	return int(number(key, unset))


## The object in a field that holds JSON text.
func json(key: String) -> Dictionary:
	var parser := JSON.new()
	return parser.data if parser.parse(text(key)) == OK and parser.data is Dictionary else {}


func numbers(key: String) -> Array[float]:
	return Array(_items(key, TYPE_FLOAT), TYPE_FLOAT, "", null)


func texts(key: String) -> Array[String]:
	return Array(_items(key, TYPE_STRING), TYPE_STRING, "", null)


## By index, the objects of a list: a whole one, or a part's, whose keys are the entries' indexes in the whole.
func entries(key: String) -> Dictionary[int, Dictionary]:
	var found: Dictionary[int, Dictionary] = {}
	for item: Dictionary in _items(key, TYPE_DICTIONARY):
		found[found.size()] = item
	var by_index: Dictionary = _field(key, {})
	for index: Variant in by_index:
		if by_index[index] is Dictionary:
			found[str(index).to_int()] = by_index[index]
	return found


## What a field points at in a list, or null.
func member_of(list: Array, key: String) -> Variant:
	var index := integer(key, -1)
	return list[index] if index >= 0 and index < list.size() else null


## The place of a field's text among these names, or -1.
func choice(key: String, names: Array[StringName]) -> int:
	return names.find(StringName(text(key)))


func _field(key: String, unset: Variant) -> Variant:
	var value: Variant = _fields.get(key)
	return value if typeof(value) == typeof(unset) else unset


func _items(key: String, type: Variant.Type) -> Array:
	var items: Array = _field(key, [])
	return items.filter(func(item: Variant) -> bool: return typeof(item) == type)
