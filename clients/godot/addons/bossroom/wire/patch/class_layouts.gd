extends RefCounted
## Binds the classes that a server describes to those that this client has, field by field and by name.
##
## What has no match still gets a layout, so that the decoder can read past it.

enum FieldShape { ONE, ARRAY, MAP, SET }

const FrameReader := preload("../frame_reader.gd")
const ScalarType := FrameReader.ScalarType

const SHAPES: Dictionary[String, FieldShape] = {
	"array": FieldShape.ARRAY, "map": FieldShape.MAP,
	"set": FieldShape.SET, "collection": FieldShape.SET, "stream": FieldShape.SET,
}
const SCALARS: Dictionary[String, ScalarType] = {
	"uint8": ScalarType.UINT8, "uint16": ScalarType.UINT16, "uint32": ScalarType.UINT32, "uint64": ScalarType.UINT64,
	"int8": ScalarType.INT8, "int16": ScalarType.INT16, "int32": ScalarType.INT32, "int64": ScalarType.INT64,
	"bigint64": ScalarType.INT64, "biguint64": ScalarType.UINT64,
	"float32": ScalarType.FLOAT32, "float64": ScalarType.FLOAT64, "number": ScalarType.NUMBER,
	"boolean": ScalarType.BOOLEAN, "string": ScalarType.STRING,
}
const NO_CLASS := -1

var _described: Dictionary[int, Array]
var _classes: Dictionary
var _properties: Dictionary
var _made: Dictionary[Array, BoundClass] = {}


## [param described] has the [ReflectedField]s of each class by its id. The rest is as in `generated/fields.gd`.
func _init(described: Dictionary[int, Array], classes: Dictionary, properties: Dictionary) -> void:
	_described = described
	_classes = classes
	_properties = properties


## For decoding the server's class with this id into the own class of this name, or of none. Null if it has no such id.
func of(class_id: int, own_name: String) -> BoundClass:
	var key := [class_id, own_name]
	if not _made.has(key) and _described.has(class_id):
		var layout := BoundClass.new()
		layout.own_name = own_name
		layout.own_class = _classes.get(own_name)
		var properties: Dictionary = _properties.get(own_name, {})
		for description: ReflectedField in _described[class_id]:
			layout.fields.append(_bind(description, properties))
		_made[key] = layout
	return _made.get(key)


func _bind(description: ReflectedField, properties: Dictionary) -> BoundField:
	var field := BoundField.new()
	field.shape = SHAPES.get(description.type, FieldShape.ONE)
	var item := description.type if field.shape == FieldShape.ONE else description.child_primitive
	if description.quantized:
		item = "uint%d" % description.quantized.bits
		field.least = description.quantized.least
		field.step = description.quantized.step()
	if SCALARS.has(item):
		field.type = SCALARS[item]
	else:
		field.class_id = description.referenced_type
		field.is_of_scalars = false
	field.is_scalar = field.is_of_scalars and field.shape == FieldShape.ONE
	var own: Array = properties.get(description.name, [])
	if own and SHAPES.get(own[1], FieldShape.ONE) == field.shape and _holds(str(own[2]), field):
		field.property = own[0]
		field.own_name = own[2]
	return field


func _holds(own_item: String, field: BoundField) -> bool:
	if not field.is_of_scalars:
		return _classes.has(own_item)
	match field.type:
		ScalarType.STRING: return own_item == "string"
		ScalarType.BOOLEAN: return own_item == "boolean"
	return own_item == "integer" or own_item == "float"


## A field as the server's reflection has it.
class ReflectedField:
	var name: String
	var type: String
	var referenced_type := NO_CLASS
	var child_primitive: String
	var quantized: ReflectedRange


## A float that is sent as a whole number of steps.
class ReflectedRange:
	var least: float
	var most: float
	var bits: int
	var wraps: int

	## A range about 0 gives up one step, so that 0 is exact.
	func step() -> float:
		var unused := 0 if wraps == 1 else 2 if least == -most else 1
		return (most - least) / (2.0 ** bits - unused)


## How to read a field, and where to put it.
class BoundField:
	var shape := FieldShape.ONE
	## It is one scalar: the common case.
	var is_scalar: bool
	## It is, or holds, scalars of [member type], and otherwise objects of the server's class [member class_id].
	var is_of_scalars := true
	var type := ScalarType.UINT8
	var class_id := NO_CLASS
	## Unless it is 0, the field is quantized.
	var step: float
	var least: float
	## Empty if this client does not know the field.
	var property: StringName
	var own_name: String


## How to read a class.
class BoundClass:
	var fields: Array[BoundField] = []
	## Empty and null if this client does not know the class.
	var own_name: String
	var own_class: GDScript
