import { describe, expect, test } from "vitest";
import { BossRoomState } from "../../../src/schema/index.ts";
import { defineAffix, Simulation } from "../../../src/sim/index.ts";
import { StateSync } from "../../../src/sync/state-sync.ts";
import type { StagedFight } from "../../../src/testing/index.ts";
import { found, joining } from "../../support/fight.ts";
import { load, play } from "./play.ts";

const phasesOf = (fight: StagedFight) => fight.events("phase").map(({ id }) => id);
const killAll = (fight: StagedFight, enemy: string) => {
  for (const body of fight.bodies(enemy)) fight.hit(body, 1e6);
  fight.advance(0.1);
};

describe("a phase", () => {
  test.each([true, false])("keeps a cast with `wait: %s` until its stunned boss can make it", async (wait) => {
    const fight = await play(`
boss:
  abilities: { shrug: { pattern: stance } }
  statuses: { reeling: { duration: 2, disables: [cast] } }
  phases:
    calm: { loop: false, timeline: [{ status: reeling }, { cast: shrug, wait: ${wait} }] }`);
    fight.advance(3);
    expect(fight.events("started", { id: "shrug" }).map(({ second }) => Math.round(second))).toEqual([2]);
  });

  test("ends on a condition, a signal or a `goto`, and can go back to the one before", async () => {
    const fight = await play(`
boss:
  triggers: [{ when: healed, of: boss, do: [{ signal: cured }] }, { when: { after: 3 }, do: [{ goto: dazed }] }]
  phases:
    calm: { until: [{ if: self.health < 900, next: angry }] }
    angry: { until: [{ signal: cured, if: self.health == 1000, next: calm }] }
    dazed: { timeline: [{ wait: 1 }, { goto: previous }, wipe] }`);
    for (const hit of [{ damage: 200 }, { heal: 100 }, { heal: 100 }]) {
      fight.hit(fight.boss, hit);
      fight.advance(0.5);
    }
    fight.advance(4);
    expect([phasesOf(fight), fight.outcome]).toEqual([["calm", "angry", "calm", "dazed", "calm"], undefined]);
  });

  test("with `hold` is skipped by no burst, of one body or of several together", async () => {
    const fight = await play(`
boss:
  bodies: { one: { health: 700 }, two: { health: 333.3, at: { x: 300 } } }
  interrupts: [{ health: 0, hold: true, next: last_stand }]
  phases:
    first: { until: [{ health: 0.7, hold: true, next: second }] }
    second: { until: [{ health: 0.1, body: one, hold: true, next: third }] }
    third: {}
    last_stand: {}`);
    const shares: number[] = [];
    while (!fight.outcome) {
      for (const body of fight.control.bodies("boss")) for (const _ of [1, 2]) fight.hit(body, 1e6);
      shares.push(Math.round(fight.control.bodies("boss").reduce((sum, { hp }) => sum + hp, 0)));
      fight.step();
    }
    expect([phasesOf(fight), shares]).toEqual([
      ["first", "second", "third", "last_stand"],
      [723, 70, 0, 0],
    ]);
  });

  test("that is final is left by no interrupt and no `goto`, so an enrage always comes", async () => {
    const fight = await play(`
boss:
  triggers: [{ when: { after: 12 }, do: [{ goto: wounded }] }]
  interrupts: [{ after: 10, next: enrage }, { health: 0.5, hold: true, next: wounded }]
  phases: { opening: {}, wounded: {}, enrage: { final: true, timeline: [{ wait: 8 }, wipe] } }`);
    fight.advance(11);
    fight.hit(fight.boss, 600);
    expect(fight.boss.hp).toBe(400);
    fight.until(() => fight.outcome);
    expect([fight.outcome, Math.round(fight.seconds)]).toEqual(["defeat", 18]);
  });

  test("that starts as the body changes form gives its affix, its cast and its move to the new form", async () => {
    const fight = await play(`
abilities: { screech: { pattern: strike, target: everyone, telegraph: 1, damage: 20 } }
enemies: { imago: { health: 1, weight: heavy, behaviour: hold } }
boss:
  bodies: { larva: { health: 400, affixes: [{ affix: respawn_as, forms: [{ health: 0.5, enemy: imago }] }] } }
  phases:
    crawling: { until: [{ health: 0.5, next: flying }] }
    flying:
      loop: false
      timeline: [{ addAffix: { affix: shielded, anchor: dummy, count: 2 } }, { cast: screech, wait: false }, { move: { x: 400, y: -450 } }]`);
    fight.hold(1, { fire: true, aimAt: fight.boss });
    fight.hit(fight.boss, 195);
    fight.until(() => fight.phase === "flying");
    fight.advance(2);
    expect([fight.boss.typeId, fight.boss.hp, Math.round(fight.boss.x), fight.damageTo(fight.ship())]).toEqual([
      "imago",
      200,
      400,
      20,
    ]);
    expect(fight.scene().cues.map(({ on }) => on)).toEqual([fight.boss.id, fight.boss.id]);
    killAll(fight, "dummy");
    fight.hit(fight.boss, 1);
    expect(fight.boss.hp).toBeLessThan(200);
  });
});

describe("`cleared: adds`", () => {
  const intermission = (phase: string, more = "") =>
    play(`
abilities: { call: { pattern: summon, telegraph: 3, spawn: { enemy: ram, count: 3, at: ring } } }
enemies: { ram: { health: 60, behaviour: hold } }
boss:
  ${more}
  phases:
    opening: { loop: false, timeline: [{ spawn: { enemy: dummy, at: { x: 300 } } }], until: [{ after: 1, next: waiting }] }
    waiting: { ${phase}, until: [{ cleared: adds, next: finale }] }
    finale: {}`);

  test.each([
    ["has nothing to do", "loop: true"],
    ["only keeps a status up", "timeline: [{ status: mark }, { wait: 1 }]"],
    ["would bring some, but under a condition that fails", "timeline: [{ cast: call, if: false }, { wait: 0.5 }]"],
    [
      "only speaks of a summons",
      `triggers: [{ when: { every: 1 }, do: [{ announce: Now, if: self.casting == "call" }] }]`,
    ],
  ])("moves on when the adds died before a phase that %s", async (_, phase) => {
    const fight = await intermission(phase);
    killAll(fight, "dummy");
    fight.advance(2);
    expect(fight.phase).toBe("finale");
  });

  test.each([
    ["announced by a cast", "loop: false, timeline: [{ cast: call }]", ""],
    ["still to come in the timeline", "loop: false, timeline: [{ wait: 3 }, { spawn: { enemy: ram } }]", ""],
    ["announced on a cooldown", "abilities: [call]", ""],
  ])("waits for adds that are %s, whenever a straggler dies", async (_, phase, more) => {
    const fight = await intermission(phase, more);
    fight.advance(2);
    killAll(fight, "dummy");
    fight.advance(3);
    expect([fight.phase, fight.bodies("ram").length > 0]).toEqual(["waiting", true]);
    killAll(fight, "ram");
    expect(fight.phase).toBe("finale");
  });

  test("waits for a wave if it has seen no add, and never for an ally", async () => {
    const fight = await intermission("loop: true", "waves: [{ enemy: ram, after: 4 }]");
    killAll(fight, "dummy");
    fight.advance(4);
    expect(fight.phase).toBe("waiting");
    fight.control.change(found(fight.bodies("ram")[0]), { side: "party" });
    fight.step();
    expect(fight.phase).toBe("finale");
  });
});

describe("a boss", () => {
  const phoenix = (more: string) => `
boss:
  ${more}
  phases:
    first: { until: [{ death: core, next: ashes }] }
    ashes:
      timeline:
        - wait: 3
        - { revive: core, health: 0.5 }
      until: [{ finished: timeline, next: second }]
    second: {}`;

  test("with its own `win` can die and come back, and without one is warned that it cannot", async () => {
    expect(load(phoenix("")).warnings).toMatchObject([
      { file: "pack.yaml", line: 9, message: expect.stringContaining("can never run") },
    ]);
    const yaml = phoenix("win: fight.phase == 'second' and not boss");
    expect(load(yaml).warnings).toEqual([]);
    const fight = await play(yaml);
    fight.hit(fight.boss, 1000);
    fight.advance(4);
    expect([fight.outcome, fight.boss.hp]).toEqual([undefined, 500]);
    fight.hit(fight.boss, 500);
    fight.step();
    expect(fight.outcome).toBe("victory");
  });

  test.each([
    ["at once", "bodies: { core: { health: 1, triggers: [{ when: died, do: [{ revive: self }] }] } }", 0],
    [
      "after a wait",
      "bodies: { core: { health: 1, triggers: [{ when: died, do: [{ wait: 1 }, { revive: self }] }] } }",
      1,
    ],
    [
      "while its twin lives",
      "bodies: { a: { health: 1 }, z: { health: 1 } }, phases: { p: { until: [{ death: a, next: q }] }, q: { timeline: [{ wait: 1 }, { revive: a }] } }",
      0,
    ],
    [
      "after its twin has died too",
      "bodies: { a: { health: 1 }, z: { health: 1 } }, phases: { p: { until: [{ death: a, next: q }] }, q: { until: [{ death: z, next: r }] }, r: { timeline: [{ wait: 1 }, { revive: a }] } }",
      1,
    ],
  ])("that revives a body %s gets %i warnings", (_, fields, count) => {
    expect(load(`boss: { ${fields} }`).warnings).toHaveLength(count);
  });

  test("can be lost on a condition", async () => {
    const fight = await play("boss: { lose: fight.time >= 2 }");
    fight.until(() => fight.outcome);
    expect(fight.result().bosses).toEqual([{ id: "b", outcome: "defeat", seconds: 2.03 }]);
  });

  test("counts the heads that are there at the cast", async () => {
    const fight = await play(
      "abilities: { towers: { pattern: zone, at: ring, count: { base: 1, perPlayer: 1 }, needs: { base: 1, perPlayer: 1 } } }",
      { party: 4 },
    );
    fight.advance(11);
    for (const seat of [3, 4]) fight.leave(seat);
    fight.control.cast("towers");
    expect(fight.scene().zones.map(({ needs }) => needs)).toEqual([2, 2]);
  });
});

test.each(["edge", "{ x: 3900 }", "random"])(
  "adds that are placed at %s and never move outlast the arena's closing",
  async (at) => {
    for (const seed of ["seed-1", "seed-2", "seed-3"]) {
      const fight = await play(
        `boss: { arena: { radius: 2000, closing: 2 }, waves: [{ enemy: dummy, count: 16, at: ${at} }] }`,
        { seed },
      );
      fight.advance(2.5);
      expect(fight.bodies("dummy")).toHaveLength(16);
    }
  },
);

test.each([
  ["centre", "sealed", 18],
  ["cardinal", "sealed", 18],
  ["centre", "{ radius: 200, startScale: 1 }", 18],
  ["centre", "sealed", 400],
])("a crowd at %s in %s, of radius %i, leaves Rapier few pairs to part", (at, arena, radius) => {
  const wave = `{ enemy: ant, count: 249, at: ${at} }`;
  const content = load(
    `enemies: { ant: { health: 1, radius: ${radius} } }\nboss: { arena: ${arena}, waves: [${Array(4).fill(wave)}] }`,
  );
  const simulation = new Simulation({ content, seed: "", mode: "boss" });
  simulation.step([joining(1)]);
  simulation.dispose();
  const ants = simulation.world.enemies.filter(({ bossBody }) => !bossBody);
  const colliding = ants.filter(({ isCrowdedOut }) => !isCrowdedOut);
  const pairs = colliding.flatMap((a) =>
    colliding.filter((b) => a.id < b.id && Math.hypot(a.x - b.x, a.y - b.y) < 2 * radius),
  );
  expect([ants.length, pairs.length < 4 * ants.length]).toEqual([996, true]);
});

test("sync calls no hook, so a fight goes the same way watched or not", () => {
  const flicker = defineAffix({
    id: "flicker",
    name: "Flicker",
    priority: 1,
    isImmune: ({ fight }) => fight.random() < 0.3,
  });
  const content = load(
    'boss: { bodies: { core: { health: 9, behaviour: patrol, affixes: [flicker] } }, triggers: [{ when: { every: 0.1 }, do: [{ teleport: self, to: "point(random(99), 0)" }] }] }',
    [flicker],
  );
  const hashes = [true, false].map((isWatched) => {
    const simulation = new Simulation({ content, seed: "", mode: "boss" });
    const sync = isWatched ? new StateSync(simulation.world, new BossRoomState()) : undefined;
    if (isWatched) simulation.trace(() => {});
    for (let tick = 0; tick < 30; tick++) {
      simulation.step(tick === 0 ? [joining(1)] : []);
      sync?.copy();
    }
    simulation.dispose();
    return simulation.hash();
  });
  expect(hashes[0]).toBe(hashes[1]);
});

test("a phase that is entered again from itself still returns to the one before", async () => {
  const fight = await play(`
boss:
  interrupts: [{ health: 0.66, next: under }, { health: 0.33, next: under }]
  phases: { main: {}, under: { until: [{ after: 2, next: previous }] } }`);
  fight.hit(fight.boss, 800);
  fight.advance(5);
  expect(fight.events("phase").map(({ id }) => id)).toEqual(["main", "under", "under", "main"]);
});
