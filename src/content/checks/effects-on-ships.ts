import type { ShipKind } from "../../sim/definitions/bodies.ts";
import type { Ability } from "../../sim/definitions/combat.ts";
import { addAffix } from "../../sim/effects/add-affix.ts";
import { change } from "../../sim/effects/change.ts";
import { despawn } from "../../sim/effects/despawn.ts";
import { dropAffix } from "../../sim/effects/drop-affix.ts";
import { transform } from "../../sim/effects/transform.ts";
import type { EffectKind } from "../../sim/mechanics/define.ts";
import { Live } from "../../sim/script/live.ts";
import type { EntryParser } from "../parser.ts";

type Fields = Record<string, unknown>;

const NO_AFFIXES = "A ship has no affixes. Use a status with triggers.";

/** Each verb that a ship is not subject to: the key that says on whom, and what to do instead. */
const NOT_FOR_SHIPS = new Map<EffectKind, { key: string; advice(params: Fields): string | false }>([
  [despawn, { key: "despawn", advice: () => "A ship stays for as long as its player does. Use `kill`." }],
  [transform, { key: "transform", advice: () => "A ship keeps its kind. Use a status." }],
  [addAffix, { key: "to", advice: ({ body }) => !body && NO_AFFIXES }],
  [dropAffix, { key: "from", advice: ({ body }) => !body && NO_AFFIXES }],
  [
    change,
    {
      key: "change",
      advice: ({ behaviour, facing }) =>
        (behaviour ?? facing) !== undefined && "A ship's player steers and aims it. Use a status with a `behaviour`.",
    },
  ],
]);

/** Warns of an effect that can be seen to have only ships to act on, and does nothing to them. */
export function checkEffectsOnShips(
  parser: EntryParser,
  ships: readonly ShipKind[],
  abilities: readonly Ability[],
): void {
  const ofShips = new Set([
    ...ships.flatMap(({ id, passives, upgrades }) => [
      `ships ${id}`,
      ...[...passives, ...upgrades].map((status) => `statuses ${status}`),
    ]),
    ...abilities.map(({ id }) => `abilities ${id}`),
  ]);
  for (const entry of parser.entries) {
    const isSelfAShip = ofShips.has(`${entry.section} ${entry.id}`);
    for (const { mechanic, params, origin } of parser.effectsOf(entry)) {
      const rule = NOT_FOR_SHIPS.get(mechanic);
      const selector = rule && (params as Fields)[rule.key];
      const whom = selector instanceof Live ? selector.formula.text : "self";
      const advice =
        (whom === "self" ? isSelfAShip : whom === "ships" || whom === "downed") && rule?.advice(params as Fields);
      if (advice) parser.vocabulary.linker.warnings.push({ ...origin, message: `This does nothing. ${advice}` });
    }
  }
}
