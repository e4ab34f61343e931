import { expect, test } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { needsOfFight } from "../../src/sim/boss-choice.ts";
import { defineAbility, defineAffix, defineBehaviour, defineEffect, type Mechanic } from "../../src/sim/index.ts";
import { compileYaml, problemsIn } from "./packs.ts";

const SHARED = `
enemies:
  pet: { health: 5, side: party }
  caller: { health: 5, abilities: [call] }
abilities:
  call: { pattern: summon, spawn: { enemy: pet } }
statuses:
  stun: { duration: 1, disables: [move] }
routines:
  warn: { do: [{ advise: hide }] }
`;

const bossWith = (keys: string, core = "") => `boss: { id: b, bodies: { core: { health: 9, ${core} } }, ${keys} }`;
const doing = (effect: string, keys = "") => bossWith(`triggers: [{ when: started, do: [${effect}] }], ${keys}`);
const casting = (ability: string) => doing("{ cast: it }", `abilities: { it: { ${ability} } }`);

function reasonsOf(texts: string | string[], mechanics: Mechanic[] = []) {
  const { needs } = compileYaml([SHARED, texts].flat(), mechanics);
  expect(needs.bosses.has("first")).toBe(false);
  return (needs.bosses.get("b") ?? []).map(({ reason }) => reason);
}

test("nothing in the built-in game needs protocol 2", async () => {
  const { needs } = await loadContent();
  expect(Object.values(needs).flatMap((section) => [...section.keys()])).toEqual([]);
});

test.each([
  ["a meter that is shown", bossWith("meters: { heat: { max: 9, shown: true } }")],
  ["a meter that is shown", bossWith("", "meters: { heat: { max: 9, shown: true } }")],
  ["a neutral body", bossWith("", "side: neutral")],
  ["an untargetable body", bossWith("", "untargetable: true")],
  ["an untargetable body", doing("{ status: fade }", "statuses: { fade: { duration: 1, untargetable: true } }")],
  ["a solid body", bossWith("", "solid: true")],
  ["a body that can be used", bossWith("", "usable: 50")],
  ["the use button", bossWith("triggers: [{ when: pressed, of: ships, do: [win] }]")],
  ["the use button", bossWith("win: 'count(ships, it.using) > 0'")],
  ["a body that changes side", doing("{ change: ships, side: hostile }")],
  ["an `attach` that may carry a ship", doing("{ attach: ships, to: core }")],
  ["a status that disables a ship", doing("{ status: stun, to: ships }")],
  ["a status that disables a ship", doing("{ status: stun }, { status: stun, to: opponents }")],
  ["a status that disables a ship", casting("pattern: strike, status: stun")],
  [
    "a status that steers a ship",
    doing("{ status: fear, to: ships }", "statuses: { fear: { duration: 1, behaviour: kite } }"),
  ],
  ["a tether", casting("pattern: zone, shape: tether")],
  ["a zone that grows, travels or turns", casting("pattern: zone, growth: 5")],
  ["a zone that grows, travels or turns", casting("pattern: zone, speed: fight.time")],
  ["a zone that grows, travels or turns", casting("pattern: zone, turn: 5")],
  ["a zone that hits by edge", casting("pattern: zone, byEdge: true")],
  ["a zone that needs sight", casting("pattern: zone, needsSight: true")],
  ["a bullet that pierces", casting("pattern: radial_burst, bullet: { speed: 9, pierce: 1 }")],
  ["advice", doing("{ if: true, then: [{ run: warn }] }")],
  ["an ally", bossWith("waves: [{ enemy: caller_epic }]")],
  ["an ally", bossWith("", "affixes: [{ affix: summoner, minion: pet }]")],
  ["an ally", doing("{ transform: adds, into: pet }")],
])("%s is needed by %s", (reason, text) => {
  expect(reasonsOf(text)).toEqual([reason]);
});

test.each([
  doing("{ add: heat }, { remember: { n: 1 } }", "meters: { heat: { max: 9 } }, variables: { n: number }"),
  doing("{ arena: 0.5 }, { teleport: ships, to: edge }, { push: ships, speed: 9 }", "arena: { radius: 900 }"),
  doing("{ change: adds, behaviour: hold }, { attach: adds, to: core }, { attach: self, to: core }"),
  doing("{ status: stun }, { status: stun, to: core }, { status: stun, body: core }, { status: stun, to: adds }"),
  doing("{ remove: stun, from: ships }"),
  bossWith(
    "enemies: { unused: { health: 1, usable: 9 } }",
    "guard: amount < 5, healthPool: one, floor: 0.1, turnRate: 9",
  ),
  casting("pattern: zone, linger: 3, triggers: [{ when: hit, do: [{ resize: zone, by: 9 }] }]"),
  casting("pattern: radial_burst, bullet: { speed: 9, bounces: 2 }"),
  casting("pattern: radial_burst, bullet: { speed: 9, homing: 90 }"),
])("nothing is needed by %s", (text) => {
  expect(reasonsOf(text)).toEqual([]);
});

test("the elite pool counts only where elites are rolled, and an affix's settings only where it is used", () => {
  const settings = "affixes: { summoner: { minion: pet } }";
  const waves = (elite: boolean) => bossWith(`waves: [{ enemy: orb, elite: ${elite} }]`);
  expect(reasonsOf([settings, waves(true)])).toEqual(["an ally"]);
  expect(reasonsOf([settings, waves(false)])).toEqual([]);
  expect(reasonsOf([settings, waves(true), "rules: { eliteAffixes: [volatile] }"])).toEqual([]);
  expect(reasonsOf([settings, bossWith("", "affixes: [summoner]")])).toEqual(["an ally"]);
});

test("a ship needs what its weapon and abilities do, but its own bullets may pierce", () => {
  const { needs } = compileYaml([
    SHARED,
    `
weapons:
  lance: { cooldown: 1, bullet: { speed: 9, pierce: 3 } }
  taser: { cooldown: 1, bullet: { speed: 9, status: stun } }
abilities:
  nova: { pattern: radial_burst, bullet: { speed: 9, pierce: 3 } }
ships:
  piercer: { weapon: lance, abilities: [nova] }
  tamer: { weapon: rifle, abilities: [call] }
  warden: { weapon: taser }`,
  ]);
  expect([needs.ships, needs.weapons, needs.abilities].map((section) => [...section.keys()])).toEqual([
    ["tamer", "warden"],
    ["taser"],
    ["call"],
  ]);
});

test("a mode needs what its levels do, and what a level does that has no other boss to draw", () => {
  const runs = `
runs:
  either: { levels: [{ kind: boss, boss: [first, b] }] }
  fixed: { levels: [{ kind: mini_boss, boss: b }, { kind: boss }] }
  last: { levels: [{ kind: boss, boss: b }] }
  timed: { levels: [{ kind: normal, meters: { heat: { max: 9, shown: true } } }] }`;
  const content = compileYaml([bossWith("", "solid: true"), runs]);
  const fieldsOf = (mode: string, boss?: string) => needsOfFight(content, mode, boss).map(({ field }) => field);
  const solid = ["boss.bodies.core.solid"];
  expect([fieldsOf("either"), fieldsOf("either", "b")]).toEqual([[], solid]);
  expect([fieldsOf("fixed"), fieldsOf("fixed", "first")]).toEqual([solid, solid]);
  expect([fieldsOf("last"), fieldsOf("last", "first")]).toEqual([solid, []]);
  expect(fieldsOf("timed")).toEqual(["runs.timed.levels[0].meters.heat.shown"]);
});

test("each kind of mechanic declares it, with a flag, a reason or a function", () => {
  const mechanics = [
    defineAffix({ id: "haunt", name: "Haunt", priority: 1, needsProtocol2: true }),
    defineBehaviour({ id: "drift", needsProtocol2: "a drift", steer: () => ({ heading: 0, throttle: 0 }) }),
    defineEffect({ id: "hint", needsProtocol2: true, run: () => {} }),
    defineAbility({ id: "wave", params: (p) => ({ size: p.number(0) }), needsProtocol2: ({ size }) => size > 5 }),
  ];
  const reasons = (text: string) => reasonsOf(text, mechanics);
  expect(reasons(bossWith("", "affixes: [haunt]"))).toEqual(['the affix "haunt"']);
  expect(reasons(bossWith("", "behaviour: drift"))).toEqual(["a drift"]);
  expect(reasons(doing("hint"))).toEqual(['the effect "hint"']);
  expect(["5", "6", "fight.time"].map((size) => reasons(casting(`pattern: wave, size: ${size}`)))).toEqual([
    [],
    ['the pattern "wave"'],
    ['the pattern "wave"'],
  ]);
});

test("a declaration of another type is a problem", () => {
  const odd = defineEffect({ id: "odd", needsProtocol2: 2 as never, run: () => {} });
  expect(problemsIn([], [odd])).toMatchObject([{ message: expect.stringContaining("`needsProtocol2` must be") }]);
});
