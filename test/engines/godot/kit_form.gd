extends RefCounted
## Turns what the addon gives into the conformance kit's JSON, and that into the addon's types.

## For each of a fight's signals, the key of each argument. One that has none is the event itself, or a part of it.
const EVENTS: Dictionary[StringName, Array] = {
	&"run_started": ["run"], &"level_started": ["number", "kind"], &"phase_changed": ["phase", "name"],
	&"arena_sealed": [""], &"walls_down": [""], &"elite_spawned": [""], &"cast": ["enemy", "ability"],
	&"hit": ["id", "target", "amount", ""], &"ally_hit": ["id", "amount", ""], &"neutral_hit": ["id", "amount", ""],
	&"death": [""], &"ally_death": [""], &"neutral_death": [""], &"downed": ["seat"], &"revived": ["seat"],
	&"advice": [""], &"cue": [""], &"pinged": [""], &"offer": ["seat", "upgrades"],
}
## In JavaScript these are text: the keys of the state's maps.
const TEXT_IDS: Dictionary[StringName, StringName] = {
	&"BossroomAdvice": &"id", &"BossroomBeam": &"id", &"BossroomBullet": &"volley", &"BossroomCue": &"id",
	&"BossroomMeter": &"id", &"BossroomPing": &"id", &"BossroomZone": &"id",
}
const ENUMERATIONS: Dictionary[StringName, Array] = {
	&"BossroomProtocol.AdviceKind": BossroomProtocol.ADVICE_KIND_NAMES,
	&"BossroomProtocol.Aim": BossroomProtocol.AIM_NAMES,
	# A ship has a side only while it is turned.
	&"BossroomProtocol.BodySide": [null, &"hostile", &"neutral"],
	&"BossroomProtocol.ObstacleKind": BossroomProtocol.OBSTACLE_KIND_NAMES,
	&"BossroomProtocol.Press": BossroomProtocol.PRESS_NAMES,
	&"BossroomProtocol.Preview": BossroomProtocol.PREVIEW_NAMES,
	&"BossroomProtocol.Rarity": BossroomProtocol.RARITY_NAMES,
	&"BossroomProtocol.ShipButton": BossroomProtocol.BUTTONS,
	&"BossroomProtocol.ZoneAdvice": BossroomProtocol.ZONE_ADVICE_NAMES,
	&"BossroomProtocol.ZoneShape": BossroomProtocol.ZONE_SHAPE_NAMES,
	&"BossroomBounds.BoundsShape": [&"rect", &"circle"],
}
## These repeat other properties, for drawing.
const DRAWING_TYPES: Array[int] = [TYPE_VECTOR2, TYPE_RECT2]

static var _properties: Dictionary[Script, Array]


## A definition inside something else is cut down to what names it.
static func of(value: Variant) -> Variant:
	match typeof(value):
		TYPE_FLOAT:
			return value if value < INF and value > -INF else null
		TYPE_VECTOR2:
			return {"x": value[0], "y": value[1]}
		TYPE_ARRAY:
			var items: Array = value
			return items.map(of)
		TYPE_DICTIONARY:
			var entries := {}
			for key: Variant in value:
				entries[str(key)] = of(value[key])
			return entries
		TYPE_OBJECT:
			var object: Object = value
			if object:
				return _of_object(object)
	return value


## Calls [param listener] with `{ name, event }` for each of the fight's events.
static func listen(session: BossroomSession, listener: Callable) -> void:
	for name in EVENTS:
		session.connect(name, func(...arguments: Array) -> void: listener.call(_event(name, arguments)))


static func controls(fields: Dictionary) -> BossroomControls:
	return fill(BossroomControls.new(), fields)


## Sets each property that has a field of its name, unless that is a list or an object. Returns the object.
static func fill(object: Object, fields: Dictionary) -> Variant:
	for property: KitProperty in _properties_of(object):
		if property.is_scalar and fields.has(property.key):
			var value: Variant = fields[property.key]
			object.set(property.name, property.members.find(StringName(str(value))) if property.members else value)
	return object


static func _event(name: StringName, arguments: Array) -> Dictionary:
	var event := {}
	for index in EVENTS[name].size():
		var key: String = EVENTS[name][index]
		var fields: Dictionary = {key: of(arguments[index])} if key else of(arguments[index])
		event.merge(fields)
	return {"name": "ping" if name == &"pinged" else name.to_camel_case(), "event": event}


static func _of_object(object: Object) -> Dictionary:
	if object is BossroomKind or object is BossroomMapKind:
		return {"id": object.get(&"id")}
	if object is BossroomAbilityKind:
		return {"index": object.get(&"index")}
	if object is BossroomKinds:
		return _of_kinds(object)
	return _in_full(object)


static func _of_kinds(kinds: Object) -> Dictionary:
	var form := _in_full(kinds)
	for property: KitProperty in _properties_of(kinds):
		if kinds.get(property.name) is Array:
			var list: Array = kinds.get(property.name)
			form[property.key] = list.map(_of_definition)
	return form


static func _of_definition(kind: Object) -> Dictionary:
	var form := _in_full(kind)
	var mechanic := kind as BossroomMechanicKind
	if mechanic and mechanic.ability:
		form["ability"] = _in_full(mechanic.ability)
	return form


static func _in_full(object: Object) -> Dictionary:
	var form := {}
	for property: KitProperty in _properties_of(object):
		var value: Variant = object.get(property.name)
		if property.members:
			form[property.key] = property.members[value]
		elif property.is_text_id:
			form[property.key] = str(value) if value else ""
		else:
			form[property.key] = of(value)
	return form


static func _properties_of(object: Object) -> Array:
	var script: Script = object.get_script()
	if script not in _properties:
		_properties[script] = []
		for about in script.get_script_property_list():
			var name: String = about["name"]
			var is_public: bool = about["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE and not name.begins_with("_")
			if is_public and about["type"] not in DRAWING_TYPES and about["class_name"] != &"BossroomKinds":
				_properties[script].append(KitProperty.new(about, script))
	return _properties[script]


class KitProperty:
	var name: StringName
	var key: String
	## For an enumeration, each member's name.
	var members: Array
	var is_scalar: bool
	var is_text_id: bool

	func _init(about: Dictionary, script: Script) -> void:
		name = about["name"]
		key = name.to_camel_case()
		members = ENUMERATIONS.get(about["class_name"], [])
		is_scalar = about["type"] < TYPE_OBJECT
		is_text_id = TEXT_IDS.get(script.get_global_name()) == name
