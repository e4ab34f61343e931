import { describe, expect, onTestFinished, test } from "vitest";
import { Simulation } from "../../../src/sim/index.ts";
import { MAX_SCRIPT_STEPS } from "../../../src/sim/limits.ts";
import { joining } from "../../support/fight.ts";
import { load } from "./play.ts";

const many = (count: number, text: string): string => `[${Array(count).fill(text).join(", ")}]`;
const crowd = (keys = "", at = "random"): string => `
  enemies: { ant: { health: 1e6, behaviour: hold, ${keys} } }
  waves: ${many(4, `{ enemy: ant, count: 250, at: ${at} }`)}`;
const later = (effects: string): string => `\n  triggers: [{ when: { after: 0.1 }, do: [${effects}] }]`;
const storm = (effects: string): string => later(`{ repeat: 10000, do: [${effects}] }`);
const ability = (keys: string): string => `\n  abilities: { big: { ${keys} } }`;

/** `boss` is the inside of a boss's definition. */
function run(boss: string, ticks: number, ships = 1) {
  const simulation = new Simulation({ content: load(`boss:${boss}`), seed: "", mode: "boss", invulnerable: true });
  onTestFinished(() => simulation.dispose());
  const party = Array.from({ length: ships }, (_, index) => joining(index + 1));
  let mostSteps = 0;
  while (simulation.tick < ticks) {
    simulation.step(simulation.tick === 0 ? party : []);
    mostSteps = Math.max(mostSteps, simulation.world.script.steps);
  }
  expect(simulation.violations()).toEqual([]);
  return { world: simulation.world, mostSteps, cuts: simulation.cuts };
}

describe("work that multiplies", () => {
  const wideZones = "pattern: zone, count: 256, radius: 8000, affects: allies, heal: 1";
  test.each([
    [
      "a meter for each pair of bodies",
      crowd("meters: { t: { perBody: true } }") + later("{ add: t, on: bodies, for: bodies }"),
    ],
    [
      "a cast by all, at all, from all",
      crowd() + ability("pattern: strike") + later("{ cast: big, by: bodies, at: bodies, from: bodies }"),
    ],
    [
      "casts on a cooldown by all at all",
      crowd("abilities: [big]") + ability("pattern: aimed_volley, target: bodies, bullet: { speed: 1 }"),
    ],
    ["teleports into a crowd", crowd() + storm("{ teleport: adds, to: centre }")],
    ["teleports of solid bodies", crowd("solid: true") + storm("{ teleport: adds, to: random }")],
    ["hits on a large pool", crowd("healthPool: all") + storm("{ damage: 1, to: adds }")],
    [
      "a long condition for each item",
      crowd() +
        later(
          `{ award: a, amount: 'sum(ships, sum(bodies, ${Array(9).fill("sum(1, it) + sin(cos(sin(cos(1))))").join(" + ")}))' }, { repeat: 9, do: [{ let: { all: 'filter(bodies, ${Array(30).fill("it.x < 1e6").join(" and ")})' } }] }`,
        ),
    ],
    ["zones over a crowd", crowd() + ability(wideZones) + later("{ cast: big }")],
    [
      "zones that need sight of solid bodies",
      crowd("solid: true") + ability(`${wideZones}, needsSight: true`) + later("{ cast: big }"),
    ],
    [
      "bullets that pierce a crowd",
      crowd("weight: ghost", "centre") +
        ability("pattern: radial_burst, count: 256, bullet: { speed: 1, radius: 120, pierce: 255 }") +
        later("{ cast: big, by: ships }"),
    ],
  ])("%s is cut soon after the limit", (_, boss) => {
    const { cuts, mostSteps } = run(boss, 14);
    expect(cuts).toContainEqual(expect.objectContaining({ origin: expect.objectContaining({ file: "pack.yaml" }) }));
    expect(mostSteps).toBeLessThan(1.5 * MAX_SCRIPT_STEPS);
  });
});

describe("in a tick that is cut", () => {
  const spin = "{ repeat: 10000, do: [{ let: { all: bodies } }] }";

  test("lists that can no longer be read do not win the fight, or make a condition turn true", () => {
    const { world, cuts } = run(
      `
  win: not ships
  triggers:
    - { when: { after: 0.1 }, do: [${spin}] }
    - { when: { becomes: count(ships) > 0 }, do: [{ award: came }] }`,
      8,
    );
    expect([cuts.length > 0, world.outcome, world.awards.get("came")]).toEqual([true, undefined, 1]);
  });

  test("an effect does not run with figures that were cut short", () => {
    const health = "1 + sum(around(here, 1000, 1), count(around(here, 1000, 1)))";
    const { world, cuts } = run(later(`{ set: health, amount: '${health}' }`), 8);
    expect([cuts.length > 0, world.enemies[0]?.hp]).toEqual([true, 1000]);
  });
});

test.each([
  [
    "spawns on one spot",
    "{ spawn: { enemy: dummy, count: 256, at: centre, followers: { enemy: dummy, count: 256 } } }",
  ],
  ["spawns of elites", "{ spawn: { enemy: dummy_legendary, count: 256, at: edge, elite: true } }"],
  ["casts", "{ cast: big, wait: false }"],
])("the longest timeline of %s that release 1 allowed is not cut", (_, effect) => {
  const volleys = ability("pattern: aimed_volley, target: everyone, count: 256, bursts: 4, bullet: { speed: 1 }");
  const { world, cuts } = run(`${volleys}\n  phases: { only: { loop: false, timeline: ${many(256, effect)} } }`, 2, 8);
  expect(cuts).toEqual([]);
  expect(world.skipped.enemies + world.skipped.bullets).toBeGreaterThan(60_000);
});

test.each([
  ["driven to one spot", "{ move: centre, by: adds, over: 0.03 }"],
  ["let go on one spot", "{ attach: adds, to: self }, { wait: 0.1 }, { detach: adds }"],
])("of a crowd that is %s, few are left to press on each other", (_, effects) => {
  const { world } = run(crowd() + later(effects), 12);
  const colliding = world.enemies.filter(({ isCrowdedOut, attachment }) => !isCrowdedOut && !attachment);
  const overlaps = colliding.map((a) => colliding.filter((b) => Math.hypot(a.x - b.x, a.y - b.y) < 36).length);
  expect(world.enemies).toHaveLength(1000);
  expect(overlaps.reduce((sum, count) => sum + count)).toBeLessThan(20_000);
});

test("a body that is crowded out still flies", () => {
  const { world } = run(crowd("radius: 400", "centre") + later("{ move: { x: 900 }, by: adds, over: 0.1 }"), 9);
  const loose = world.enemies.filter(({ isCrowdedOut }) => isCrowdedOut);
  expect(loose.length).toBeGreaterThan(500);
  expect(loose.filter(({ x }) => x - world.bounds.x < 700)).toEqual([]);
});
