extends RefCounted
## The objects and collections of a state, by the ids that patches call them by.
##
## One that has lost its last parent is let go of at the end of the patch, and the server may then use its id again.

const ClassLayouts := preload("class_layouts.gd")
const FrameReader := preload("../frame_reader.gd")

const SWITCH_TO := 255
const CLASS_FOLLOWS := 213
## These two are bits, and with neither an operation replaces. On an object, the other bits are the field's index.
const ADD := 128
const DELETE := 64

## Of the patch that is being applied.
var reader: FrameReader

var _by_id: Dictionary[int, TrackedRef] = {}
var _orphans: Array[int] = []
var _layouts: ClassLayouts
var _root: TrackedRef


func _init(layouts: ClassLayouts, root_layout: ClassLayouts.BoundClass, state: Object) -> void:
	_layouts = layouts
	_root = new_ref(0)
	_root.layout = root_layout
	_root.target = state
	_root.parents = 1


## Null if [param id] is null, as it is for a place that is empty.
func find(id: Variant) -> TrackedRef:
	return null if id == null else _by_id.get(id)


## It has lost a parent.
func release(id: Variant) -> void:
	var ref := find(id)
	if ref and ref.parents > 0:
		ref.parents -= 1
		if ref.parents == 0:
			_orphans.append(ref.id)


## Forgets each one that has no parent, and so on down.
func sweep() -> void:
	while _orphans:
		var ref := find(_orphans.pop_back())
		if ref and ref.parents == 0:
			_by_id.erase(ref.id)
			release_children(ref)


func release_children(ref: TrackedRef) -> void:
	if ref.layout or not ref.field.is_of_scalars:
		for id: Variant in ref.entries.values() + ref.items:
			release(id)


## A scalar, or the id of an object, that takes the place of [param before].
func read_item(field: ClassLayouts.BoundField, operation: int, before: Variant) -> Variant:
	if field.is_of_scalars:
		return reader.scalar(field.type)
	if operation & DELETE:
		release(before)
	var id := reader.whole()
	if operation & ADD:
		var class_id := reader.whole() if reader.skip_if(CLASS_FOLLOWS) else field.class_id
		if not _by_id.has(id):
			_new_object(id, _layouts.of(class_id, field.own_name))
	var ref := existing(id)
	if ref.layout == null or (field.property and ref.layout.own_name != field.own_name):
		reader.fail("it gives one id to two things")
	if operation & ADD and (operation & DELETE or not is_same(id, before)):
		ref.parents += 1
	return id


func release_item(field: ClassLayouts.BoundField, item: Variant) -> void:
	if not field.is_of_scalars:
		release(item)


## What the game sees of an item.
func value_of(field: ClassLayouts.BoundField, item: Variant) -> Variant:
	if field.is_of_scalars:
		return item
	var ref := find(item)
	return ref.target if ref and ref.layout and ref.layout.own_name == field.own_name else null


## An id that nothing has is a fault, and gives the root.
func existing(id: int) -> TrackedRef:
	if not _by_id.has(id):
		reader.fail("it names the id %d, which nothing has" % id)
	return _by_id.get(id, _root)


func _new_object(id: int, layout: ClassLayouts.BoundClass) -> void:
	if layout == null:
		return reader.fail("it names a class that there is not")
	var ref := new_ref(id)
	ref.layout = layout
	ref.target = layout.own_class.new() if layout.own_class else null


func new_ref(id: int) -> TrackedRef:
	var ref := TrackedRef.new()
	ref.id = id
	_by_id[id] = ref
	return ref


## An object or a collection. It knows its children by their ids, so that no frame can tie these into a cycle.
class TrackedRef:
	var id: int
	var parents := 0
	## Set for an object.
	var layout: ClassLayouts.BoundClass
	## Set for a collection: the field that it is.
	var field: ClassLayouts.BoundField
	## What the game sees: an object, an array or a dictionary. Null if this client does not know it.
	var target: Variant
	## An object's children by their field's index, or a map's entries by their key.
	var entries := {}
	## A map's keys, by their index on the wire.
	var keys := {}
	## An array's items. One that has been deleted is null until the array's operations end.
	var items := []
