import type { ArraySchema } from "@colyseus/schema";
import { BUTTONS, ZONE_SHAPES } from "../motion/index.ts";
import { AbilityEntry, CostEntry, PingState, SlotState } from "../schema/index.ts";
import { type AbilitySlot, latest } from "../sim/bodies.ts";
import type { Ability, Preview } from "../sim/definitions/combat.ts";
import { type Content, lookUp } from "../sim/definitions/content.ts";
import type { Ping } from "../sim/messages.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Tracked } from "./mirror.ts";

export function abilityEntry(ability: Ability, content: Content, index: CatalogueIndex): AbilityEntry {
  const { aim, press, telegraphTicks, isEndless, charges, costs, combo, purpose, preview } = ability;
  return new AbilityEntry({
    ...(aim !== "direction" && { aim }),
    ...(press !== "tap" && { press }),
    ...(telegraphTicks > 0 && { telegraphTicks }),
    ...(isEndless && { endless: true }),
    ...(typeof charges === "number" && charges > 1 && { charges }),
    costs: costs.map((cost) => new CostEntry(cost)),
    ...(combo && { combo: index.of(combo.next), comboTicks: combo.withinTicks }),
    ...(ability.while && { status: index.of(lookUp(content.statuses, ability.while, "status")) }),
    ...(purpose !== "attack" && { purpose }),
    ...(preview && previewFields(preview, index)),
  });
}

export function copySlots(copies: ArraySchema<SlotState>, slots: readonly AbilitySlot[], index: CatalogueIndex): void {
  while (copies.length > slots.length) copies.pop();
  while (copies.length < slots.length) copies.push(new SlotState());
  slots.forEach((slot, position) => {
    copySlot(copies[position] as SlotState, slot, index);
  });
}

export function trackPing({ seat, kind, on, x, y, startTick, endTick }: Ping): Tracked<PingState> {
  const copy = new PingState().assign({ seat, kind, x: Math.fround(x), y: Math.fround(y), startTick, endTick });
  const update = (): void => {
    copy.on = latest(on)?.id ?? 0;
  };
  return { copy, update };
}

function previewFields(preview: Preview, index: CatalogueIndex): Partial<AbilityEntry> {
  if (preview.kind === "volley")
    return { preview: "volley", bullet: index.of(preview.bullet), count: preview.count, span: preview.spread };
  const { kind, reach } = preview;
  const span = "span" in preview ? preview.span : 0;
  // One that is an expression travels in the slot.
  const size = { ...(typeof reach === "number" && { reach }), ...(typeof span === "number" && span !== 0 && { span }) };
  if (preview.kind !== "zone") return { preview: kind, ...size };
  const { shape, on, follow, lingerTicks } = preview;
  const extras = {
    ...(on === "self" && { onSelf: true }),
    ...(follow && { follow }),
    ...(lingerTicks ? { lingerTicks } : {}),
  };
  return { preview: kind, ...size, shape: ZONE_SHAPES.indexOf(shape), ...extras };
}

function copySlot(copy: SlotState, slot: AbilitySlot, index: CatalogueIndex): void {
  const { cast, combo, preview } = slot;
  copy.button = BUTTONS.indexOf(slot.button);
  copy.ability = index.of(slot.ability);
  copy.charges = slot.charges;
  copy.cooldownTicks = slot.cooldownTicks;
  copy.readyTick = slot.readyTick;
  if (slot.isBlocked || copy.blocked) copy.blocked = slot.isBlocked;
  if (slot.isPressUsed || copy.pressUsed) copy.pressUsed = slot.isPressUsed;
  if (slot.isQueued || copy.queued) copy.queued = slot.isQueued;
  if (combo) copy.combo = index.of(combo);
  if (combo || copy.comboEndTick) copy.comboEndTick = combo ? slot.comboEndTick : 0;
  if (preview && "reach" in preview) copy.reach = Math.fround(preview.reach);
  if (preview && "span" in preview) copy.span = Math.fround(preview.span);
  if (cast || copy.castTick) copy.castTick = cast?.startTick ?? 0;
  if (!cast) return;
  const { angle, goal, isHeld } = cast.context;
  copy.cast = index.of(cast.ability);
  copy.releaseTick = cast.releaseTick;
  copy.endTick = cast.endTick;
  // A held one's follows the ship's `aim`, which is sent already.
  if (!isHeld || goal) copy.angle = Math.fround(angle);
  if (goal) copy.assign({ x: Math.fround(goal.x), y: Math.fround(goal.y) });
}
