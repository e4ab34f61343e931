import { describe, expect, test } from "vitest";
import { Simulation } from "../../../src/sim/index.ts";
import { found, joining } from "../../support/fight.ts";
import { awardOrder, awards, load, play } from "./play.ts";

describe("a trigger", () => {
  test("has a condition, a cooldown and a `once`, and the trace says which part said no", async () => {
    const fight = await play(`
boss:
  bodies:
    core:
      health: 1000
      triggers:
        - { when: damaged, if: source.isShip and amount > 5, do: [{ award: big }] }
        - { when: damaged, cooldown: 1, do: [{ award: paced }] }
        - { when: damaged, once: true, do: [{ award: first }] }`);
    for (const damage of [5, 6, 7, 5]) {
      fight.hit(fight.boss, damage);
      fight.advance(0.4);
    }
    expect(awards(fight)).toEqual({ big: 2, paced: 2, first: 1 });
    expect(fight.trace.find((entry) => entry.type === "trigger" && entry.refusal)).toMatchObject({
      origin: { file: "pack.yaml", line: 7 },
      refusal: "amount > 5 is false",
    });
  });

  test("fires by its chance", async () => {
    const fight = await play("boss: { triggers: [{ when: { every: 0.03 }, chance: 0.25, do: [{ award: lucky }] }] }");
    fight.advance(40);
    expect(awards(fight).lucky).toBeGreaterThan(250);
    expect(awards(fight).lucky).toBeLessThan(350);
  });

  test("counts time from its carrier's start, and ends with it", async () => {
    const fight = await play(`
enemies:
  clock:
    health: 1
    triggers: [{ when: { every: 1 }, do: [{ award: tick }] }, { when: { after: 2.5 }, do: [{ award: bell }] }]`);
    fight.advance(0.5);
    const clock = found(fight.control.spawn("clock", { x: 900, y: 0 }));
    fight.advance(3.9);
    fight.hit(clock, 1);
    fight.advance(3);
    expect(awards(fight)).toEqual({ tick: 3, bell: 1 });
  });

  test("`becomes` fires on each turn to true, also of a meter that drains before the next tick", async () => {
    const fight = await play(`
boss:
  meters: { heat: { max: 10, perSecond: -5 } }
  triggers:
    - { when: { becomes: fight.meters.heat >= 10 }, do: [{ award: boiled }] }
    - { when: { becomes: fight.healthShare < 1 }, do: [{ add: heat, amount: 50 }] }
    - { when: damaged, of: boss, if: amount > 1, do: [{ add: heat, amount: 50 }] }`);
    for (const damage of [1, 2, 1]) {
      fight.hit(fight.boss, damage);
      fight.advance(1);
    }
    expect([awards(fight), fight.meter("heat")]).toEqual([{ boiled: 2 }, expect.closeTo(0.17, 1)]);
  });

  test("hears others with `of` and `by`, the dead included", async () => {
    const fight = await play(
      `
boss:
  triggers:
    - { when: died, of: { type: dummy }, by: { role: healer }, do: [{ award: culled, to: source }] }
    - { when: died, of: ships, do: [{ award: downs }] }
    - { when: died, of: adds, do: [{ award: adds }] }`,
      { party: [{}, { ship: "medic" }] },
    );
    for (const seat of [1, 2]) fight.hit(found(fight.control.spawn("dummy", { x: 500, y: 0 })), 100, fight.ship(seat));
    fight.hit(fight.ship(1), 1e6);
    fight.step();
    expect([awards(fight), fight.result().players.map((player) => player.awards)]).toEqual([
      { adds: 2, downs: 1 },
      [{}, { culled: 1 }],
    ]);
  });

  test("`touched` fires once for each touch", async () => {
    const fight = await play(`
enemies:
  coin: { health: 1, side: neutral, weight: ghost, behaviour: hold, triggers: [{ when: touched, by: ships, do: [{ award: touch }] }] }`);
    fight.control.spawn("coin", { x: 300, y: 0 });
    fight.control.spawn("dummy", { x: 300, y: 30 });
    for (const x of [270, 100, 270]) {
      fight.place(fight.ship(), { x, y: -10 });
      fight.advance(0.5);
    }
    expect(awards(fight)).toEqual({ touch: 2 });
  });

  test("the use button reaches the nearest body in range, once for each press", async () => {
    const fight = await play(`
enemies:
  lever: { health: 1, side: neutral, usable: 60, behaviour: hold, triggers: [{ when: used, do: [{ award: pulls, amount: self.x }] }] }`);
    for (const x of [-70, 60, 400]) fight.control.spawn("lever", { x, y: 0 });
    fight.hold(1, { use: true });
    fight.advance(1);
    fight.hold(1, {});
    fight.place(fight.ship(), { x: 250, y: 0 });
    fight.step();
    fight.press(1, "use");
    expect([awards(fight), fight.events("pressed").length]).toEqual([{ pulls: 60 }, 2]);
  });

  test("of a status knows its bearer, who applied it and its stacks, and how it ended", async () => {
    const fight = await play(
      `
statuses:
  plague:
    duration: 1
    maxStacks: 9
    triggers:
      - { when: removed, do: [{ award: cured }] }
      - { when: ended, do: [{ award: ended }] }
      - when: expired
        do: [{ status: plague, stacks: stacks + 1, to: { of: allies, where: it != self, pick: nearest } }, { heal: stacks, to: owner }]`,
      { party: 2 },
    );
    fight.hit(fight.boss, 100);
    fight.hit(fight.ship(1), { status: "plague" });
    fight.advance(2.5);
    expect([fight.stacks(fight.ship(1), "plague"), fight.stacks(fight.ship(2), "plague"), fight.boss.hp]).toEqual([
      3, 0, 903,
    ]);
    fight.control.removeStatus(fight.ship(1), "plague");
    fight.step();
    expect(awards(fight)).toEqual({ ended: 3, cured: 1 });
  });

  test("of an ability hears its cast, and its hits after that", async () => {
    const fight = await play(`
abilities:
  lob:
    pattern: aimed_volley
    telegraph: 1
    bullet: { speed: 300, damage: 5 }
    triggers:
      - { when: damaged, do: [interrupt] }
      - { when: interrupted, do: [{ award: stopped }] }
      - { when: landed, do: [{ award: thrown }] }
      - { when: hit, do: [{ damage: amount, to: target }] }`);
    fight.control.cast("lob");
    fight.advance(0.5);
    fight.hit(fight.boss, 1);
    fight.advance(1);
    fight.control.cast("lob");
    fight.advance(1.1);
    fight.hit(fight.boss, 1);
    fight.advance(3);
    expect([awards(fight), fight.damageTo(fight.ship())]).toEqual([{ stopped: 1, thrown: 1 }, 10]);
  });
});

describe("the guarantees", () => {
  test("events are handled in order, and no trigger runs inside another", async () => {
    const fight = await play(`
boss:
  triggers:
    - { when: started, do: [{ signal: one }, { signal: two }, { award: a }] }
    - { when: { signal: two }, do: [{ award: c }] }
    - { when: { signal: one }, do: [{ signal: three }, { award: b }] }
    - { when: { signal: three }, do: [{ award: d }] }`);
    expect(awardOrder(fight)).toEqual(["a", "b", "c", "d"]);
  });

  test("a death trigger can wait, a phase's cannot outlast it, and the gone are left alone", async () => {
    const fight = await play(`
enemies:
  ghost: { health: 1, triggers: [{ when: died, do: [{ wait: 2 }, { heal: 5 }, { status: mark }, { award: haunting }] }] }
boss:
  phases:
    one:
      triggers: [{ when: started, do: [{ wait: 2 }, { award: late }] }, { when: ended, do: [{ wait: 1 }, { award: parting }] }]
      until: [{ after: 1, next: two }]
    two: {}`);
    const ghost = found(fight.control.spawn("ghost", { x: 900, y: 0 }));
    fight.hit(ghost, 1);
    fight.advance(4);
    expect([awards(fight), ghost.hp, fight.stacks(ghost, "mark")]).toEqual([{ haunting: 1, parting: 1 }, 0, 0]);
  });

  test.each([
    ["a signal that answers itself", "{ when: { signal: x }, do: [{ signal: x }] }", "64 triggers in a row"],
    [
      "loops in loops",
      "{ when: { signal: x }, do: [{ repeat: 9999, do: [{ repeat: 9999, do: [{ heal: 0 }] }] }] }",
      "more work",
    ],
    ["a routine that runs itself", "{ when: { signal: x }, do: [{ run: again }] }", "32 deep"],
  ])("%s is cut, with its file and line, and the fight goes on", (_, trigger, reason) => {
    const content = load(`
routines: { again: { do: [{ run: again }] } }
boss:
  triggers: [{ when: started, do: [{ signal: x }] }, ${trigger}]`);
    const simulation = new Simulation({ content, seed: "", mode: "boss" });
    simulation.step([joining(1)]);
    simulation.step();
    simulation.dispose();
    expect(simulation.cuts).toMatchObject([
      {
        origin: { file: "pack.yaml", line: reason === "32 deep" ? 2 : 4 },
        reason: expect.stringContaining(reason),
        lastTick: 1,
      },
    ]);
  });

  test.each([
    ["the boss", "{ cast: blast, at: target }"],
    ["a point", "{ cast: blast, from: target, at: target }"],
    ["the ship itself", "{ cast: backfire, by: target }"],
  ])("what a trigger casts at ships from %s gives the least warning", async (_, effect) => {
    const fight = await play(`
abilities:
  blast: { pattern: zone, damage: 1 }
  backfire: { pattern: zone, on: self, affects: allies, damage: 1 }
boss: { triggers: [{ when: healed, of: ships, do: [${effect}] }] }`);
    fight.control.setHealth(fight.ship(), 500);
    fight.hit(fight.ship(), { heal: 1 });
    fight.step();
    expect(fight.scene().zones).toMatchObject([{ seat: 0, ticksToLand: 9, advice: "avoid" }]);
  });

  test("a fight with no triggers makes no events", () => {
    const simulation = new Simulation({
      content: load("boss: { phases: { p: { timeline: [{ wait: 1 }] } } }"),
      seed: "",
      mode: "boss",
    });
    simulation.step([joining(1)]);
    simulation.dispose();
    expect(simulation.world.script.isHeard).toBe(false);
  });
});

test("a ship that takes no damage still sets off `damaged`", async () => {
  const fight = await play(
    "boss: { triggers: [{ when: damaged, of: ships, do: [{ award: felt, amount: amount }] }] }",
    { invulnerable: true },
  );
  fight.hit(fight.ship(), 7);
  fight.step();
  expect([fight.ship().hp, awards(fight)]).toEqual([1000, { felt: 7 }]);
});

describe("events that wait side by side", () => {
  test("spend a status once, and the trace says why", async () => {
    const fight = await play(`
statuses: { charge: { duration: 9, triggers: [{ when: damaged, do: [{ award: spent }, { remove: charge }] }] } }`);
    fight.hit(fight.boss, { status: "charge" });
    for (const _ of [1, 2]) fight.hit(fight.boss, 1);
    fight.step();
    expect(awards(fight)).toEqual({ spent: 1 });
    expect(fight.trace.at(-1)).toMatchObject({ refusal: "an earlier trigger has taken it away" });
  });

  test("all reach a body that they have killed", async () => {
    const fight = await play("enemies: { imp: { health: 2, triggers: [{ when: damaged, do: [{ award: hurt }] }] } }");
    const imp = found(fight.control.spawn("imp", { x: 400, y: 0 }));
    for (const _ of [1, 2]) fight.hit(imp, 1);
    fight.step();
    expect([imp.alive, awards(fight)]).toEqual([false, { hurt: 2 }]);
  });

  const merge = "by: { type: slime }, do: [{ award: merged }, { despawn: [source, target] }]";
  test.each([
    ["their own", `[{ when: touched, ${merge} }]`, "[]"],
    ["the boss's", "[]", `[{ when: touched, of: { type: slime }, ${merge} }]`],
  ])("merge two bodies once, by %s triggers", async (_, own, boss) => {
    const fight = await play(`
enemies: { slime: { health: 9, behaviour: hold, weight: ghost, triggers: ${own} } }
boss: { triggers: ${boss} }`);
    for (const x of [400, 410]) fight.control.spawn("slime", { x, y: 0 });
    fight.advance(0.2);
    expect(awards(fight)).toEqual({ merged: 1 });
  });

  test("give a zone that is picked up to one of two ships", async () => {
    const fight = await play(
      `
abilities:
  gift: { pattern: zone, on: self, radius: 2000, linger: 5, triggers: [{ when: entered, do: [{ award: taken }, { clear: zone }] }] }
boss: { triggers: [{ when: started, do: [{ cast: gift }] }] }`,
      { party: 2 },
    );
    fight.advance(3);
    expect(awards(fight)).toEqual({ taken: 1 });
  });
});
