extends RefCounted
## One ability of one ship, and what its button does to it. The server runs exactly this.

const KnownCast := preload("known_cast.gd")
const SlotCaster := preload("slot_caster.gd")

var button: BossroomProtocol.ShipButton
var ability: BossroomAbilityKind
## The most that it holds. One comes back every [member cooldown_ticks], and all are back at [member ready_tick].
var charges: int
var cooldown_ticks: int
var ready_tick: int
## Something that only the server can judge keeps it from being cast.
var is_blocked: bool
var cast: KnownCast
## The next of a combo, up to and at [member combo_end_tick].
var combo: BossroomAbilityKind
var combo_end_tick: int
## The button has not been up since it last started or stopped a cast.
var is_press_used: bool
## It was pressed during a cast, for the next of the combo.
var is_queued: bool
## What the expressions of one ability's preview came to.
var sized: BossroomAbilityKind
var reach: float
var span: float


## One tick of its button.
func press(is_down: bool, caster: SlotCaster) -> void:
	if not is_down:
		is_press_used = false
	if cast:
		_keep_up(is_down, caster)
	elif _is_wanted(is_down, caster.tick) and _is_ready(caster):
		_begin(is_down, caster)


## Call it once when its cast ends, whichever way. One that never landed opens no combo.
func finish_cast(tick: int) -> void:
	var has_landed := tick >= cast.release_tick
	var link := cast.ability.combo if has_landed else null
	if has_landed and cast.ability.is_held():
		_start_cooldown(tick)
	elif ready_tick == cast.end_tick + cast.cooldown_ticks:
		# Its cooldown was set to count from its planned end.
		ready_tick = mini(ready_tick, tick + cast.cooldown_ticks)
	cast = null
	combo = link.next if link else null
	combo_end_tick = tick + link.within_ticks if link else 0
	is_queued = is_queued and link != null


## What the button would cast.
func ability_at(tick: float) -> BossroomAbilityKind:
	return combo if combo and tick <= combo_end_tick else ability


func charges_at(tick: float) -> int:
	return clampi(charges - ceili((ready_tick - tick) / maxi(1, cooldown_ticks)), 0, charges)


## Until it can next be cast, by its cooldown alone. The next of a combo waits for none.
func ticks_to_wait(tick: float) -> float:
	return maxf(0.0, ready_tick - (charges - 1) * cooldown_ticks - tick) if ability_at(tick) == ability else 0.0


func _is_wanted(is_down: bool, tick: float) -> bool:
	var next := ability_at(tick)
	var is_combo := next != ability
	# One press lasts several ticks, and must not spend every charge or go through a whole combo.
	var is_weapon := button == BossroomProtocol.ShipButton.FIRE
	var repeats := next.press == BossroomProtocol.Press.TAP and (is_weapon or (charges == 1 and not is_combo))
	return (is_queued and is_combo) or (is_down and (repeats or not is_press_used))


func _is_ready(caster: SlotCaster) -> bool:
	return not is_blocked and ticks_to_wait(caster.tick) == 0.0 and caster.can_afford(ability_at(caster.tick).costs)


func _begin(is_down: bool, caster: SlotCaster) -> void:
	cast = caster.start(ability_at(caster.tick))
	if not cast:
		return
	is_press_used = is_down
	is_queued = false
	caster.pay(cast.ability.costs)
	if cast.ability == ability:
		cast.cooldown_ticks = cooldown_ticks
	if cast.ability.press == BossroomProtocol.Press.TAP:
		_start_cooldown(cast.end_tick)


func _keep_up(is_down: bool, caster: SlotCaster) -> void:
	# A cast is not taken back on the very tick on which it lands.
	if caster.tick == cast.release_tick:
		return
	var is_new_press := is_down and not is_press_used
	var is_let_go := is_new_press
	if cast.ability.press != BossroomProtocol.Press.TOGGLE:
		is_let_go = not is_down and (cast.ability.press == BossroomProtocol.Press.HOLD or cast.is_charging())
	if is_new_press and (is_let_go or cast.ability.combo):
		is_press_used = true
		is_queued = not is_let_go
	if not is_let_go and caster.drain(cast.ability.costs):
		return
	if cast.is_charging() and caster.release(cast):
		_start_cooldown(cast.end_tick)
	else:
		caster.stop(cast)
		finish_cast(int(caster.tick))


## The next of a combo takes no charge, and may only make the wait for a single one longer.
func _start_cooldown(end_tick: int) -> void:
	if cast.ability == ability:
		ready_tick = maxi(ready_tick, end_tick) + cast.cooldown_ticks
	elif charges == 1:
		ready_tick = maxi(ready_tick, end_tick + cast.cooldown_ticks)
