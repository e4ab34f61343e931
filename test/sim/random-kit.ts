import { AIMS, PRESSES } from "../../src/motion/index.ts";
import { type Dice, type Fields, IDS } from "./random-expressions.ts";

const KIT_SIZE = 8;

/** Gives the last ship a kit of the pack's own abilities, aimed and pressed in any way, and the run upgrades. */
export function withKit(pack: Fields, dice: Dice): Fields {
  const { abilities, ships, runs, statuses } = pack as Record<string, Record<string, Fields>>;
  const patterns = [
    ...Object.values(abilities ?? {}),
    { pattern: "stance" },
    { pattern: "blink", distance: dice.pick([0, 300, 16_000]) },
    { pattern: "lunge", distance: dice.pick([0, 300, 16_000]), sustain: 0.2, damage: 5 },
  ];
  const ids = Array.from({ length: KIT_SIZE }, (_, index) => `kit${index}`);
  const kit = ids.map((id, index) => [id, onButton(dice, dice.pick(patterns), ids.slice(index + 1))]);
  const hero = IDS.ships.at(-1) as string;
  const extras = dice.some({ weapon: () => dice.pick(ids), dash: () => "none", passives: () => ["keep"] }, 0.5);
  return {
    ...pack,
    abilities: { ...abilities, ...Object.fromEntries(kit) },
    ships: { ...ships, [hero]: { ...ships?.[hero], abilities: ids.slice(0, 6), ...extras } },
    statuses: { ...statuses, keep: { ...statuses?.keep, hull: dice.pick([0.1, 1, 1.3, 100]) } },
    runs: { ...runs, boss: { ...runs?.boss, upgrades: { from: ["keep"], within: 0.6 } } },
    messages: { wave: { takes: { who: "body", spot: "point", much: "number" }, cooldown: 0.1 } },
  };
}

function onButton(dice: Dice, ability: Fields, later: string[]): Fields {
  const needsBody = ability.pattern === "strike" || ability.shape === "tether";
  const press = dice.pick(PRESSES);
  const price = (): Fields => ({ [dice.pick(["heat", "mana"])]: dice.pick([0, 1, 30]) });
  return {
    ...ability,
    aim: dice.pick(AIMS.filter((aim) => !(needsBody && aim === "point"))),
    press,
    cooldown: dice.pick([0.01, 0.3, 1]),
    ...(press === "charge" && { telegraph: 0.3 }),
    ...dice.some({ charges: () => dice.pick([3, "self.health / 20"]), while: () => dice.pick(["brief", "mark"]) }, 0.4),
    ...dice.some({ cost: price, drain: price }, 0.15),
    ...(later.length > 0 && dice.some({ combo: () => ({ next: dice.pick(later) }) })),
  };
}
