extends RefCounted
## Applies Colyseus's patches to a state. A patch is a list of operations, each on the object or collection last named.

const ClassLayouts := preload("class_layouts.gd")
const CollectionPatcher := preload("collection_patcher.gd")
const FrameReader := preload("../frame_reader.gd")
const RefTable := preload("ref_table.gd")

const MAX_FIELDS := 64

var _refs: RefTable
var _reader: FrameReader


func _init(layouts: ClassLayouts, root_layout: ClassLayouts.BoundClass, state: Object) -> void:
	_refs = RefTable.new(layouts, root_layout, state)


## Reads to the end. If that leaves a fault in the reader, the state is half changed and the decoder of no more use.
func decode(reader: FrameReader) -> void:
	_reader = reader
	_refs.reader = reader
	var collections := CollectionPatcher.new(_refs, reader)
	var ref := _refs.existing(0)
	while reader.at < reader.end:
		if reader.skip_if(RefTable.SWITCH_TO):
			ref = _refs.existing(reader.whole())
		elif ref.layout:
			_change_object(ref)
		elif ref.field.shape == ClassLayouts.FieldShape.ARRAY:
			collections.change_array(ref)
		else:
			collections.change_map(ref)
	_refs.sweep()


## Nearly all of a patch is read by this loop.
func _change_object(ref: RefTable.TrackedRef) -> void:
	var reader := _reader
	var bytes := reader.bytes
	var fields := ref.layout.fields
	var target: Object = ref.target
	while reader.at < reader.end and bytes[reader.at] != RefTable.SWITCH_TO:
		var index := bytes[reader.at] % MAX_FIELDS
		var operation := bytes[reader.at] - index
		reader.at += 1
		if index >= fields.size():
			return reader.fail("it changes a field that there is not")
		var field := fields[index]
		if operation == RefTable.DELETE:
			_unset(ref, index)
		elif field.is_scalar:
			var value: Variant = reader.scalar(field.type)
			if field.property:
				target.set(field.property, field.least + value * field.step if field.step else value)
		else:
			_set_child(ref, index, operation)


func _unset(ref: RefTable.TrackedRef, index: int) -> void:
	_refs.release(ref.entries.get(index))
	ref.entries.erase(index)
	var property := ref.layout.fields[index].property
	if property:
		var target: Object = ref.target
		var blank: Object = ref.layout.own_class.new()
		target.set(property, blank.get(property))


func _set_child(ref: RefTable.TrackedRef, index: int, operation: int) -> void:
	var field := ref.layout.fields[index]
	var target: Object = ref.target
	var id: Variant
	if field.shape == ClassLayouts.FieldShape.ONE:
		id = _refs.read_item(field, operation, ref.entries.get(index))
	else:
		id = _read_collection(ref, index)
	if _reader.fault:
		return
	ref.entries[index] = id
	if field.property:
		target.set(field.property, _refs.find(id).target)


func _read_collection(parent: RefTable.TrackedRef, index: int) -> int:
	var field := parent.layout.fields[index]
	var id := _reader.whole()
	if parent.entries.has(index):
		if parent.entries[index] == id:
			return id
		_unset(parent, index)
	var ref := _refs.find(id)
	if ref == null:
		ref = _refs.new_ref(id)
		ref.field = field
		var target: Object = parent.target
		ref.target = target.get(field.property) if field.property else null
	elif field.property and ref.field != field:
		_reader.fail("it gives one id to two things")
	ref.parents += 1
	return id
