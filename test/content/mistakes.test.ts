import { describe, expect, test } from "vitest";
import { compileYaml, problemsIn } from "./packs.ts";

const enemy = (fields: string) => `enemies: { e: { ${fields} } }`;
const ability = (fields: string) => `abilities: { a: { ${fields} } }`;
const boss = (fields: string) =>
  `boss: { id: b, bodies: { core: { health: 9 } }, abilities: { fan: { pattern: strike } }, ${fields} }`;
const timeline = (actions: string) => boss(`phases: { one: { timeline: [${actions}] } }`);
const twoPhases = (first: string) => boss(`phases: { one: { ${first} }, two: {} }`);
const summonsX = ability("pattern: summon, spawn: { enemy: x }");
const gated = (id: string, group: string) =>
  `${id}: { health: 5, group: ${id}, affixes: [{ affix: gated, group: ${group} }] }`;

describe("one mistake gives one message", () => {
  test.each([
    [enemy("helth: 5"), "e.helth", 'Did you mean "health"?'],
    [enemy("health: '1,5'"), "e.health", "A comma is ambiguous"],
    [enemy("health: 5, speed: .inf"), "e.speed", "a finite number"],
    [enemy("health: 5, speed: 9000"), "e.speed", "at most 2000"],
    [enemy("health: 5, affixes: armored"), "e.affixes", "Put it in [ ]"],
    [enemy("health: 5, affixes: [armoured]"), "affixes[0]", 'Did you mean "armored"?'],
    [enemy("health: 5, affixes: [{ armored: {} }]"), "[0].armored", "Write { affix: armored }"],
    [enemy("health: 5, affixes: [armored, armored]"), "affixes[1]", "already in this list"],
    [enemy("health: 5, affixes: [shielded]"), "[0].anchor", "required, and must be the id of an enemy"],
    [enemy("health: 5, affixes: [{ affix: respawn_as, forms: [{ health: 50, enemy: orb }] }]"), "health", "write 0.5"],
    [ability("patern: zone"), "a.patern", 'Did you mean "pattern"?'],
    [ability("pattern: { toString: 1 }"), "a.pattern", "Unknown pattern"],
    [ability("pattern: zone, shape: { toString: 1 }"), "a.shape", "Choose from: circle"],
    [ability("pattern: beam"), "a.sustain", "required"],
    [ability("pattern: zone, telegraph: 1.5s"), "a.telegraph", "Leave the unit out"],
    [ability("pattern: zone, count: 2.5"), "a.count", "a whole number"],
    [ability("pattern: zone, target: healer"), "a.target", "{ role: ... }"],
    [ability("pattern: zone, target: { role: heeler }"), "target.role", 'Did you mean "healer"?'],
    [ability("pattern: zone, at: { rng: 0.5 }"), "at.rng", 'Did you mean "ring"?'],
    [ability("pattern: cone, damage: 5, bullet: { speed: 5 }"), "a.damage", "The keys here are: bullet,"],
    [ability("pattern: cone, bullet: { speed: 5, finalSpeed: 9 }"), "finalSpeed", "never takes the speed"],
    [ability("pattern: summon, spawn: { enemy: orb_epik }"), "spawn.enemy", 'Did you mean "orb_epic"?'],
    [timeline("{ cast: fann }"), "[0].cast", 'Did you mean "fan"?'],
    [timeline("{ cats: fan, wait: false }"), "[0].cats", 'Did you mean "cast"?'],
    [timeline("{ cast: fan, move: centre }"), "[0].move", "cannot stand beside `cast`"],
    [timeline("wait"), "timeline[0]", "{ wait: ... }"],
    [timeline("{ wipe: true }"), "[0].wipe", "bare word"],
    [timeline("{ spawn: { enemy: orb } }"), "one.timeline", "30 times a second"],
    [timeline("{ cast: fan, wait: false }, { wait: 0 }"), "one.timeline", "30 times a second"],
    [twoPhases(""), "phases.two", "unreachable"],
    [twoPhases("until: [{ health: 0.5, next: twoo }]"), "next", 'Did you mean "two"?'],
    [twoPhases("until: [{ health: 0.5 }]"), "next", "required"],
    [twoPhases("until: { health: 0.5, next: two }"), "one.until", "must be a list"],
    [twoPhases("untill: [{ health: 0.5, next: two }]"), "one.untill", 'Did you mean "until"?'],
    [boss("opening: on, phases: { one: {}, two: {} }"), "boss.opening", 'Did you mean "one"?'],
    [boss("waves: [{ enemy: orb, until: 5 }]"), "until", "comes once"],
    [boss("meta: { x: 1 }, waves: [{ enemy: x }]"), "enemy", 'Unknown enemy "x"'],
    [boss("enemys: { x: { health: 1 } }, waves: [{ enemy: x }]"), "boss.enemys", 'Did you mean "enemies"?'],
    ["boss: { id: b, body: { core: { health: 5 } } }", "boss.body", 'Did you mean "bodies"?'],
    ["boss: { id: { toString: 1 }, bodies: { core: { health: 5 } } }", "boss.id", "must be text"],
    ["id: b\nbodies: { core: { health: 5 } }\nphases: {}", "", "belong under `boss:`"],
    [`enemys: { x: { health: 5 } }\n${summonsX}`, "enemys", 'Did you mean "enemies"?'],
    [`enemies: [{ id: x, health: 5 }]\n${summonsX}`, "enemies", "`name: definition` entries"],
    [`enemies: { x_rare: { health: 5 } }\n${summonsX}`, "x_rare", "cannot end in a rarity"],
    [`affixes: { summoner: { minion: orbb } }\n${enemy("health: 5, affixes: [summoner]")}`, "minion", '"orb"?'],
    ["affixes: { summoner: { count: 3 } }", "affixes.summoner", "set every required parameter again"],
    ["rules: { eliteAffixes: [armored] }", "eliteAffixes[0]", "boss affix"],
    ["cues: { anounce: { name: Shout } }", "cues.anounce", 'Did you mean "announce"?'],
    ["ships: { mender: { hull: 5 } }", "mender.weapon", "replaces the one in an earlier pack whole"],
    [
      "enemies: { orb: { health: 5, affixes: [summoner] } }",
      "enemies.orb",
      "summon cycle, which never ends: orb -> orb",
    ],
    [`enemies: { x: { health: 5, abilities: [a] } }\n${summonsX}`, "enemies.x", "summon cycle"],
    [
      `enemies: { ${gated("a", "b")}, ${gated("b", "a")} }`,
      "a.affixes",
      "never open. Each waits for the next to die: a -> b -> a",
    ],
  ])("%s", (yaml, fieldEnd, words) => {
    const problems = problemsIn(yaml);
    expect(problems).toMatchObject([{ file: "1.yaml", line: 1, message: expect.stringContaining(words) }]);
    expect(problems[0]?.field?.slice(-fieldEnd.length) ?? "").toBe(fieldEnd);
  });
});

test("every problem is reported at once, in reading order", () => {
  const first = [
    "enemies:",
    "  hive:",
    "    health: 5",
    "    sped: 3",
    "    affixes: [{ affix: summoner, minion: hive }]",
    "boss:",
    "  id: b",
    "  minPlayers: 9",
    "  bodies: { core: { health: 5, abilities: [nova] } }",
    "  phases:",
    "    one: {}",
    "    two: {}",
  ];
  const problems = problemsIn([first.join("\n"), "enemies:\n  hive: { health: 1 }"]);
  expect(problems.map(({ file, line, field }) => `${file}:${line} ${field}`)).toEqual([
    "1.yaml:2 enemies.hive",
    "1.yaml:4 enemies.hive.sped",
    "1.yaml:8 boss.minPlayers",
    "1.yaml:9 boss.bodies.core.abilities[0]",
    "1.yaml:12 boss.phases.two",
    "2.yaml:2 enemies.hive",
  ]);
  expect(problems.at(-1)?.message).toBe('"hive" is already defined in 1.yaml:2.');
});

test("what an unreadable file may define is not called unknown", () => {
  expect(problemsIn(["enemies:\n\tx: { health: 5 }", summonsX])).toMatchObject([{ file: "1.yaml", line: 2 }]);
});

test.each([
  timeline("{ announce: Goodbye }, wipe"),
  boss("phases: { one: { loop: false, timeline: [{ spawn: { enemy: orb } }] } }"),
  twoPhases("timeline: [{ announce: Hello }], until: [{ finished: timeline, next: two }]"),
  boss("phases: { one: {}, two: {} }, interrupts: [{ after: 9, next: two }]"),
  `boss: { id: b, bodies: { ${gated("a", "c")}, ${gated("c", "a")} },
     phases: { one: { timeline: [{ wait: 9 }, { dropAffix: gated, body: c }] } } }`,
])("what only looks like a mistake is accepted: %s", (yaml) => {
  expect(problemsIn(yaml)).toEqual([]);
});

test("with `opening`, the order of a boss's phases does not matter", () => {
  const content = compileYaml(boss("opening: one, phases: { last: {}, one: { until: [{ after: 1, next: last }] } }"));
  expect(content.bosses.get("b")?.phases.map(({ id }) => id)).toEqual(["one", "last"]);
});

test("seconds become ticks, degrees radians, and a boss's own ids come before the pack's", () => {
  const content = compileYaml(
    `boss: { id: b, bodies: { core: { health: 9 } }, enemies: { orb: { health: 1 } }, waves: [{ enemy: orb_rare, every: 2 }],
       abilities: { void_lance: { pattern: beam, telegraph: 1.5, sustain: 0.001, sweep: 180 } } }`,
  );
  expect(content.abilities.get("b.void_lance")).toMatchObject({
    name: "Void lance",
    telegraphTicks: 45,
    sustainTicks: 1,
    params: { sweep: Math.PI },
  });
  expect(content.bosses.get("b")?.waves).toMatchObject([
    { trigger: { everyTicks: 60 }, spawn: { enemy: ["b.orb_rare"] } },
  ]);
});

test("a long key is cut in a problem's field, and the longest id is not", () => {
  const longest = "e".repeat(64);
  const problems = problemsIn(`enemies: { ${longest}: { health: 1, ${"k".repeat(500)}: 1 } }`);
  expect(problems).toMatchObject([{ field: `enemies.${longest}.${"k".repeat(64)}…` }]);
});
