import { ZONE_SHAPES } from "../motion/index.ts";
import { AbilityEntry, CostEntry, PingState } from "../schema/index.ts";
import { latest } from "../sim/bodies.ts";
import type { Ability, Preview } from "../sim/definitions/combat.ts";
import { type Content, lookUp } from "../sim/definitions/content.ts";
import type { Ping } from "../sim/messages.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Tracked } from "./mirror.ts";

export function abilityEntry(ability: Ability, content: Content, index: CatalogueIndex): AbilityEntry {
  const { aim, press, telegraphTicks, endless, charges, costs, combo, purpose, preview } = ability;
  return new AbilityEntry({
    ...(aim !== "direction" && { aim }),
    ...(press !== "tap" && { press }),
    ...(telegraphTicks > 0 && { telegraphTicks }),
    ...(endless && { endless: true }),
    ...(typeof charges === "number" && charges > 1 && { charges }),
    costs: costs.map((cost) => new CostEntry(cost)),
    ...(combo && { combo: index.of(combo.next), comboTicks: combo.withinTicks }),
    ...(ability.while && { status: index.of(lookUp(content.statuses, ability.while, "status")) }),
    ...(purpose !== "attack" && { purpose }),
    ...(preview && previewFields(preview, index)),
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
