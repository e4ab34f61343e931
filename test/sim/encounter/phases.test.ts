import { describe, expect, test } from "vitest";
import { type FightSetup, found, lost, near, startFight } from "../../support/fight.ts";

const bullet = { speed: 600, damage: 10 };
const abilities = {
  jab: { pattern: "strike", damage: 1, telegraph: 0.5, sustain: 0.5, cooldown: 1 },
  blast: { pattern: "zone", damage: 10, telegraph: 2 },
  ray: { pattern: "beam", damage: 10, sustain: 9, every: 1 },
  salvo: { pattern: "aimed_volley", bullet, bursts: 4, every: 1 },
  aura: { pattern: "zone", on: "self", follow: true, radius: 900, damage: 10, linger: 9, every: 1 },
};
const twins = { sun: { health: 1000, at: { x: -500 } }, moon: { health: 3000, at: { x: 500 } } };

function scripted(phases: object, boss: object = {}, more: FightSetup = {}) {
  return startFight({
    abilities,
    statuses: { rage: { duration: 9, maxStacks: 5, damageDealt: 2 } },
    boss: { phases, ...boss },
    ...more,
  });
}

/** One phase that plays these actions once. */
function playing(timeline: unknown[], boss: object = {}, more: FightSetup = {}) {
  return scripted({ only: { loop: false, timeline } }, boss, more);
}

describe("timeline actions", () => {
  test("run in order and loop, a cast holding the next action until it ends", () => {
    const fight = scripted({ only: { timeline: [{ cast: "jab" }, { wait: 2 }] } });
    expect([1, 2, 3].map((hits) => fight.until(() => lost(fight.ship()) === hits))).toEqual([15, 90, 90]);
  });

  test("a loop keeps its period when it ends on an action that takes no time", () => {
    const fight = scripted({ only: { timeline: [{ wait: 1 }, { spawn: { enemy: "dummy" } }] } });
    expect([1, 2, 3].map((count) => fight.until(() => fight.adds.length === count))).toEqual([30, 30, 30]);
  });

  test("a loop whose only caster is dead runs once a tick", () => {
    const fight = scripted(
      { only: { timeline: [{ cast: "jab", body: "sun" }, { spawn: { enemy: "dummy" } }] } },
      { bodies: twins },
    );
    fight.kill(fight.body("sun"));
    fight.until(() => fight.adds.length > 0);
    const before = fight.adds.length;
    fight.ticks(4);
    expect(fight.adds).toHaveLength(before + 4);
  });

  test("cast with `wait: false` overlaps the next, and `loop: false` plays once", () => {
    const fight = playing([{ cast: "blast", wait: false }, { cast: "jab" }]);
    expect(fight.until(() => lost(fight.ship()) === 1)).toBe(15);
    fight.seconds(6);
    expect(lost(fight.ship())).toBe(11);
  });

  test("move flies a body to its place in the time given, through ships", () => {
    const fight = playing([{ move: { y: 400 }, over: 2 }]);
    fight.seconds(1);
    expect(fight.boss).toMatchObject(near(0, -100));
    fight.seconds(2);
    expect([fight.boss, fight.ship()]).toMatchObject([near(0, 400), near(0, 0)]);
  });

  test("addAffix and dropAffix start and stop what an affix does and shows", () => {
    const aura = { affix: "burning_aura", radius: 900, damagePerSecond: 30 };
    const fight = playing([
      { wait: 1 },
      { addAffix: aura },
      { addAffix: aura },
      { wait: 2 },
      { dropAffix: "burning_aura" },
    ]);
    fight.seconds(2);
    expect(fight.world.zones).toHaveLength(1);
    fight.seconds(3);
    expect([lost(fight.ship()), fight.world.zones, fight.boss.affixes]).toEqual([60, [], []]);
  });

  test("status puts stacks on a body", () => {
    const fight = playing([{ status: "rage", stacks: 3 }, { cast: "jab" }]);
    fight.seconds(1);
    expect(lost(fight.ship())).toBe(4);
  });

  test("announce shows its text for a while", () => {
    const fight = playing([{ announce: "Behold" }]);
    expect(fight.world.cues).toMatchObject([{ kind: { id: "announce" }, text: "Behold" }]);
    expect(fight.until(() => fight.world.cues.length === 0)).toBe(90);
  });

  test("revive brings a dead body back where it fell, and leaves a living one alone", () => {
    const bodies = { ...twins, sun: { ...twins.sun, affixes: ["armored"] } };
    const fight = playing([{ wait: 1 }, { revive: "sun", health: 0.5 }, { revive: "moon", health: 0.5 }], { bodies });
    fight.kill(fight.body("sun"));
    fight.seconds(1);
    expect([fight.body("sun"), fight.body("moon")]).toMatchObject([
      { alive: true, hp: 500, ...near(-500, 0) },
      { hp: 3000 },
    ]);
    expect(fight.hit(fight.body("sun"), 10)).toBe(5);
  });

  test("a dead body's actions are skipped, and unnamed ones fall to the first that lives", () => {
    const fight = playing([{ wait: 1 }, { cast: "blast", body: "sun" }, { cast: "jab" }], { bodies: twins });
    fight.kill(fight.body("sun"));
    expect(fight.until(() => lost(fight.ship()) > 0)).toBe(29 + 15);
  });

  test.each([
    ["win", "victory"],
    ["wipe", "defeat"],
  ])("%s ends the fight in %s", (action, outcome) => {
    const fight = playing([{ wait: 1 }, action], {}, { party: [{}, {}] });
    expect([fight.until(() => fight.sim.outcome), fight.sim.outcome]).toEqual([30, outcome]);
  });

  test("a phase's abilities run on their cooldowns beside its timeline", () => {
    const fight = scripted({ only: { abilities: ["jab"], timeline: [{ wait: 9 }] } });
    expect([1, 2].map((hits) => fight.until(() => lost(fight.ship()) === hits))).toEqual([15, 60]);
  });
});

describe("a phase ends", () => {
  const ending = (exit: object, first: object = {}, boss: object = {}, more: FightSetup = {}) =>
    scripted({ first: { ...first, until: [{ ...exit, next: "second" }] }, second: {} }, boss, more);

  test.each([
    [undefined, 2000],
    ["moon", 1500],
  ])("on the health of %s", (body, damage) => {
    const fight = ending({ health: 0.5, body }, {}, { bodies: twins });
    const phases = [damage - 1, 1].map((amount) => {
      fight.hit(fight.body("moon"), amount);
      fight.step();
      return fight.phase;
    });
    expect(phases).toEqual(["first", "second"]);
  });

  test("on time, counted from its own start", () => {
    const fight = scripted({ a: { until: [{ after: 1, next: "b" }] }, b: { until: [{ after: 2, next: "a" }] } });
    expect(["b", "a", "b"].map((id) => fight.until(() => fight.phase === id))).toEqual([30, 60, 30]);
  });

  test("on a body's death, and the fight only when all are dead", () => {
    const fight = ending({ death: "moon" }, {}, { bodies: twins });
    fight.kill(fight.body("moon"));
    expect([fight.phase, fight.sim.outcome]).toEqual(["second", undefined]);
    fight.kill(fight.body("sun"));
    expect(fight.sim.outcome).toBe("victory");
  });

  test("once adds have come and are all dead, whatever anchors stand", () => {
    const timeline = [
      { addAffix: { affix: "shielded", anchor: "dummy" } },
      { wait: 1 },
      { spawn: { enemy: "dummy", count: 2 } },
    ];
    const fight = ending({ cleared: "adds" }, { loop: false, timeline });
    fight.seconds(2);
    const phases = fight.adds.slice(4).map((add) => {
      fight.kill(add);
      return fight.phase;
    });
    expect(phases).toEqual(["first", "second"]);
  });

  test("even if its adds die on their very first tick", () => {
    const fight = ending({ cleared: "adds" }, { loop: false, timeline: [{ spawn: { enemy: "dummy" } }] });
    fight.kill(found(fight.adds[0]));
    expect(fight.phase).toBe("second");
  });

  test.each([
    [[{ cast: "jab" }], 30],
    [[{ wait: 1 }, { announce: "Done" }], 31],
  ])("when its timeline %j is done", (timeline, ticks) => {
    const fight = ending({ finished: "timeline" }, { timeline });
    expect(fight.until(() => fight.phase === "second")).toBe(ticks);
  });

  test("into one of several, by the seed", () => {
    const phases = { first: { until: [{ after: 0, next: ["a", "b", "c"] }] }, a: {}, b: {}, c: {} };
    const picks = [..."abcdefghijkl"].map((seed) => scripted(phases, {}, { options: { seed } }).phase);
    expect(new Set(picks)).toEqual(new Set("abc"));
  });

  test("on an interrupt, once, timed from the start of the fight", () => {
    const phases = { a: { until: [{ after: 1, next: "b" }] }, b: {}, enraged: { until: [{ after: 1, next: "b" }] } };
    const fight = scripted(phases, { interrupts: [{ after: 2, next: "enraged" }] });
    expect(fight.until(() => fight.phase === "enraged")).toBe(60);
    fight.seconds(3);
    expect(fight.phase).toBe("b");
  });

  test.each<[string, object, number]>([
    ["a telegraph", { timeline: [{ cast: "blast" }] }, 0],
    ["a wait", { timeline: [{ wait: 2 }, "wipe"] }, 0],
    ["a cooldown", { abilities: ["jab"] }, 1],
    ["a beam", { timeline: [{ cast: "ray" }] }, 20],
    ["bursts not yet fired", { loop: false, timeline: [{ cast: "salvo" }, { cast: "jab" }] }, 21],
    ["an aura", { loop: false, timeline: [{ cast: "aura" }] }, 20],
    [
      "an aura that was not its last cast",
      { loop: false, timeline: [{ cast: "aura" }, { wait: 0.1 }, { cast: "jab" }] },
      21,
    ],
  ])("and takes %s with it", (_, first, damage) => {
    const fight = ending({ after: 1.5 }, first);
    fight.seconds(6);
    expect(lost(fight.ship())).toBe(damage);
  });

  test("and the next one's timeline starts at once, in the middle of a wait", () => {
    const first = { timeline: [{ wait: 9 }], until: [{ after: 1, next: "second" }] };
    const fight = scripted({ first, second: { timeline: ["win"] } });
    expect(fight.until(() => fight.sim.outcome)).toBe(30);
  });

  test("and stops a move half-way", () => {
    const fight = ending({ after: 1 }, { timeline: [{ move: { x: 1000, y: -600 }, over: 2 }] });
    fight.seconds(3);
    expect(fight.boss).toMatchObject(near(500, -600));
  });
});

test("`startPhase` opens with a later phase, and `invulnerable` outlasts hits and a wipe", () => {
  const phases = { a: { until: [{ after: 9, next: "b" }] }, b: { timeline: [{ cast: "jab" }, "wipe"] } };
  const fight = scripted(phases, {}, { options: { startPhase: "b", invulnerable: true } });
  fight.seconds(2);
  expect([fight.phase, lost(fight.ship()), fight.sim.outcome]).toEqual(["b", 0, undefined]);
});
