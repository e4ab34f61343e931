extends RefCounted
## Reads the handshake's description of the state's classes. That is itself a state, of the four classes here.

const ClassLayouts := preload("class_layouts.gd")
const Fields := preload("../../generated/fields.gd")
const FrameReader := preload("../frame_reader.gd")
const PatchDecoder := preload("patch_decoder.gd")

const CLASSES := {
	"Root": ReflectedState,
	"Class": ReflectedClass,
	"Field": ClassLayouts.ReflectedField,
	"Quantized": ClassLayouts.ReflectedRange,
}
## As in `generated/fields.gd`, in the order of the wire, and then each one's type there.
const PROPERTIES := {
	"Root": {
		"types": [&"types", "array", "Class", "array"],
		"rootType": [&"root_type", "one", "integer", "number"],
	},
	"Class": {
		"id": [&"id", "one", "integer", "number"],
		"extendsId": [&"extends_id", "one", "integer", "number"],
		"fields": [&"fields", "array", "Field", "array"],
	},
	"Field": {
		"name": [&"name", "one", "string", "string"],
		"type": [&"type", "one", "string", "string"],
		"referencedType": [&"referenced_type", "one", "integer", "number"],
		"childPrimitive": [&"child_primitive", "one", "string", "string"],
		"quantized": [&"quantized", "one", "Quantized", "ref"],
	},
	"Quantized": {
		"min": [&"least", "one", "float", "float64"],
		"max": [&"most", "one", "float", "float64"],
		"bits": [&"bits", "one", "integer", "uint8"],
		"mode": [&"wraps", "one", "integer", "uint8"],
	},
}


## A decoder of the classes that the reader describes, into [param state]. Null if the reader is left with a fault.
static func decoder_for(reader: FrameReader, state: BossroomState) -> PatchDecoder:
	var root := ReflectedState.new()
	var own_layouts := ClassLayouts.new(_describe_itself(), CLASSES, PROPERTIES)
	PatchDecoder.new(own_layouts, own_layouts.of(0, "Root"), root).decode(reader)
	var layouts := ClassLayouts.new(_with_inherited(root.types), Fields.CLASSES, Fields.STATE)
	var root_layout := layouts.of(root.root_type, Fields.ROOT)
	if root_layout == null:
		reader.fail("it describes no state")
	return null if reader.fault else PatchDecoder.new(layouts, root_layout, state)


## A class comes after the one that it extends.
static func _with_inherited(types: Array[ReflectedClass]) -> Dictionary[int, Array]:
	var described: Dictionary[int, Array] = {}
	for type in types:
		var fields := []
		if described.has(type.extends_id):
			fields.append_array(described[type.extends_id])
		fields.append_array(type.fields)
		described[type.id] = fields.slice(0, PatchDecoder.MAX_FIELDS)
	return described


static func _describe_itself() -> Dictionary[int, Array]:
	var described: Dictionary[int, Array] = {}
	var names := PROPERTIES.keys()
	for id in names.size():
		described[id] = []
		var properties: Dictionary = PROPERTIES[names[id]]
		for name: String in properties:
			var description := ClassLayouts.ReflectedField.new()
			description.name = name
			description.type = properties[name][3]
			description.referenced_type = names.find(properties[name][2])
			described[id].append(description)
	return described


class ReflectedState:
	var types: Array[ReflectedClass]
	var root_type: int


class ReflectedClass:
	var id: int
	var extends_id := ClassLayouts.NO_CLASS
	var fields: Array[ClassLayouts.ReflectedField]
