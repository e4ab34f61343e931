import { describe, expect, test } from "vitest";
import { ABILITY_BUTTONS } from "../../../src/motion/index.ts";
import { defineAbility } from "../../../src/sim/index.ts";
import { found, near } from "../../support/fight.ts";
import { play } from "../script/play.ts";
import { castsOf, playKit, ticks, ticksOf } from "./kit.ts";

const NORTH = -Math.PI / 2;

describe("a kit", () => {
  test("has a button for each of six abilities", async () => {
    const fight = await playKit({ abilities: [..."abcdef"].map((id) => `${id}: { pattern: stance }`).join("\n") });
    for (const button of ABILITY_BUTTONS.toReversed()) fight.press(1, button);
    expect(castsOf(fight)).toEqual([..."fedcba"]);
  });

  test("may have any ability as its weapon, which repeats while its button is held and is no gun", async () => {
    const fight = await playKit({ weapon: "jab", abilities: "jab: { pattern: strike, damage: 7, cooldown: 0.2 }" });
    fight.hold(1, { fire: true });
    ticks(fight, 13);
    expect([ticksOf(fight, "started"), fight.damageTo(fight.boss), fight.scene().bullets]).toEqual([
      [0, 6, 12],
      21,
      [],
    ]);
  });

  test("takes the gun where a gun and an ability have one id", async () => {
    const fight = await playKit({ abilities: "gun: { pattern: strike, damage: 7 }" });
    fight.press(1, "fire");
    expect([castsOf(fight), fight.scene().bullets.length]).toEqual([[], 1]);
  });

  test("without a dash flies on as if the button were not there", async () => {
    const fight = await playKit({ abilities: "a: { pattern: stance }", ship: "dash: none" });
    fight.hold(1, { moveX: 1, dash: true });
    ticks(fight, 10);
    expect(fight.ship()).toMatchObject({ ...near(90, 0), vx: 300 });
  });

  test("has its passives from the first tick, and keeps them when it goes down", async () => {
    const rest = "statuses: { tough: { duration: run, damageTaken: 0.5 } }";
    const party = [{ ship: "hero" }, { ship: "hero", x: 900 }];
    const fight = await playKit({ abilities: "a: { pattern: stance }", ship: "passives: [tough]", rest }, { party });
    fight.hit(fight.ship(), 100);
    expect(fight.ship().hp).toBe(950);
    fight.hit(fight.ship(), 1e6);
    expect([fight.ship().alive, fight.stacks(fight.ship(), "tough")]).toEqual([false, 1]);
  });

  test("leaves no meter and no passive to the next kind of ship in its seat", async () => {
    const rest = "statuses: { tough: { duration: run } }";
    const party = [{}, { ship: "hero" }];
    const fight = await playKit({ abilities: "a: { pattern: stance }", ship: "passives: [tough]", rest }, { party });
    fight.leave(2);
    fight.join(2, "scout", "Newcomer");
    expect([fight.scene().meters, fight.stacks(fight.ship(2), "tough")]).toEqual([[], 0]);
  });
});

describe("aiming", () => {
  const METEOR = "a: { pattern: zone, aim: point, range: 500, radius: 10, telegraph: 1 }";

  test.each([
    { aimDistance: 200, x: 200 },
    { aimDistance: 900, x: 500 },
    { aimDistance: undefined, x: 500 },
  ])("at a point $aimDistance off lands at $x", async ({ aimDistance, x }) => {
    const fight = await playKit({ abilities: METEOR });
    fight.hold(1, { aim: 0, aimDistance });
    fight.press(1, "ability1");
    expect(fight.scene().zones).toMatchObject([near(x, 0)]);
  });

  test("at a point behind a wall lands at the wall", async () => {
    const fight = await playKit({ abilities: METEOR }, { party: [{ ship: "hero", x: 1300 }] });
    fight.hold(1, { aim: 0 });
    fight.press(1, "ability1");
    expect(fight.scene().zones).toMatchObject([near(1400, 0)]);
  });

  const party = [{ ship: "hero", x: 0 }, { x: 300 }, { x: -300 }, { x: 900 }];
  const healed = async (controls: object) => {
    const abilities = "a: { pattern: strike, aim: ally, range: 500, heal: 10, cost: { mana: 10 } }";
    const fight = await playKit({ abilities }, { party });
    for (const seat of [1, 2, 3, 4]) fight.hit(fight.ship(seat), 100);
    fight.hold(1, controls);
    fight.press(1, "ability1");
    return [fight.events("healed").map(({ target }) => target?.id), fight.meter("mana", fight.ship())];
  };

  test.each([
    ["the one that is named, wherever the aim is", { ally: 3, aim: 0 }, [3]],
    ["the one nearest to the aim", { aim: 0, aimDistance: 280 }, [2]],
    ["its caster, when that is nearest", { aim: 0, aimDistance: 20 }, [1]],
    ["the nearest to the aim, when the name is a foe's", { ally: 9, aim: Math.PI }, [3]],
  ])("at an ally takes %s", async (_, controls, seats) => {
    expect(await healed(controls)).toEqual([seats, 90]);
  });

  test("at an ally who is out of range casts nothing and costs nothing", async () => {
    expect(await healed({ ally: 4 })).toEqual([[], 100]);
  });

  test("at the downed needs one, and a revival by a trigger is credited", async () => {
    const abilities =
      "a: { pattern: stance, aim: downed, range: 500, triggers: [{ when: landed, do: [{ revive: target }] }] }";
    const fight = await playKit({ abilities }, { party });
    fight.press(1, "ability1");
    expect(castsOf(fight)).toEqual([]);
    fight.hit(fight.ship(3), 1e6);
    fight.press(1, "ability1");
    expect([fight.ship(3).alive, fight.result().players[0]?.revives]).toEqual([true, 1]);
  });
});

describe("a hold", () => {
  const rest =
    "statuses: { blocking: { duration: cast, speed: 0.5, disables: [fire, cast], guard: 'inFront(origin, self)' } }";
  const BLOCK = "a: { pattern: stance, press: hold, while: blocking, cooldown: 1 }\nb: { pattern: stance }";

  test("gives its status for as long as the button is down, though that status disables casting", async () => {
    const fight = await playKit({ abilities: BLOCK, rest });
    fight.hold(1, { ability1: true, aim: NORTH, moveX: 1 });
    fight.advance(3);
    fight.hold(1, { ability1: true, ability2: true, fire: true, aim: NORTH, moveX: 1 });
    fight.step();
    fight.hit(fight.ship(), 10);
    expect([fight.ship().hp, fight.ship().vx, castsOf(fight), fight.scene().bullets]).toEqual([1000, 150, ["a"], []]);

    fight.hold(1, {});
    fight.step();
    fight.hit(fight.ship(), 10);
    expect([fight.ship().hp, fight.slot(1, "ability1").ticksLeft]).toEqual([990, 30]);
  });

  test("that is pressed during its cooldown starts when that is over", async () => {
    const fight = await playKit({ abilities: BLOCK, rest });
    fight.press(1, "ability1");
    fight.hold(1, { ability1: true });
    fight.advance(2);
    expect(ticksOf(fight, "started")).toEqual([0, 31]);
  });

  test("ends at its `sustain`, and then needs a new press", async () => {
    const fight = await playKit({
      abilities: "a: { pattern: stance, press: hold, sustain: 1, cooldown: 0.1, while: blocking }",
      rest,
    });
    fight.hold(1, { ability1: true });
    fight.advance(3);
    expect([castsOf(fight), fight.stacks(fight.ship(), "blocking")]).toEqual([["a"], 0]);
  });

  test("drains its meter, and ends when that is empty", async () => {
    const fight = await playKit({
      abilities: "a: { pattern: stance, press: hold, cost: { mana: 10 }, drain: { mana: 30 } }",
    });
    fight.hold(1, { ability1: true });
    ticks(fight, 91);
    expect([fight.meter("mana", fight.ship()), fight.slot(1, "ability1").cast]).toEqual([
      expect.closeTo(0),
      expect.anything(),
    ]);
    fight.step();
    expect(fight.slot(1, "ability1").cast).toBeUndefined();
  });

  test.each([
    { heldTicks: 29, damage: 0, interrupted: 1, ticksLeft: 0 },
    { heldTicks: 30, damage: 50, interrupted: 0, ticksLeft: 150 },
  ])("with a telegraph is a channel: $heldTicks ticks of 30 deal $damage", async ({ heldTicks, ...expected }) => {
    const fight = await playKit({
      abilities: "a: { pattern: zone, press: hold, telegraph: 1, sustain: 0, damage: 50 }",
    });
    fight.hold(1, { ability1: true });
    ticks(fight, heldTicks);
    fight.hold(1, {});
    fight.step();
    const { ticksLeft } = fight.slot(1, "ability1");
    fight.advance(1);
    expect({ damage: fight.damageTo(fight.boss), interrupted: fight.events("interrupted").length, ticksLeft }).toEqual(
      expected,
    );
  });

  test.each([
    "pattern: beam, sustain: 10, damage: 1, every: 0.1",
    "pattern: zone, on: self, follow: true, shape: cone, arc: 10, radius: 600, damage: 1, every: 0.1",
  ])("of { %s } goes with its ship and its aim, and stops when it is let go", async (keys) => {
    const fight = await playKit({ abilities: `a: { ${keys}, press: hold }` }, { party: [{ ship: "hero", x: -300 }] });
    fight.hold(1, { ability1: true, aim: 1 });
    fight.advance(1);
    expect(fight.damageTo(fight.boss)).toBe(0);

    fight.place(fight.ship(), { x: 0, y: 0 });
    fight.hold(1, { ability1: true, aim: NORTH });
    fight.advance(1);
    const { beams, zones } = fight.scene();
    const [shown] = [...beams, ...zones];
    expect([fight.damageTo(fight.boss), shown?.x, Math.sin(shown?.angle ?? 0)]).toEqual([10, 0, expect.closeTo(-1)]);

    fight.hold(1, { aim: NORTH });
    fight.advance(1);
    expect([fight.damageTo(fight.boss), fight.scene().beams, fight.scene().zones]).toEqual([10, [], []]);
  });

  test.each(["interrupt", "going down", "leaving", "losing its status"])("ends on %s", async (cause) => {
    const party = [{ ship: "hero" }, { x: 900 }];
    const fight = await playKit({ abilities: BLOCK, rest }, { party });
    const ship = fight.ship();
    fight.hold(1, { ability1: true });
    fight.step();
    if (cause === "interrupt") fight.control.interrupt(ship);
    else if (cause === "going down") fight.control.setHealth(ship, 0);
    else if (cause === "leaving") fight.leave(1);
    else fight.control.removeStatus(ship, "blocking");
    fight.step();
    if (cause === "leaving") fight.join(1, "hero");
    expect([fight.stacks(ship, "blocking"), fight.slot(1, "ability1").ticksLeft > 20]).toEqual([0, true]);
  });
});

describe("a charge", () => {
  const BOW =
    "a: { pattern: aimed_volley, press: charge, telegraph: 1, cooldown: 1, bullet: { speed: 3000, damage: 10 + 90 * charge } }";

  test.each([
    { heldTicks: 3, damage: 19 },
    { heldTicks: 15, damage: 55 },
    { heldTicks: 90, damage: 100 },
  ])("of $heldTicks ticks deals $damage, where the player aims as they let go", async ({ heldTicks, damage }) => {
    const fight = await playKit({ abilities: BOW });
    fight.hold(1, { ability1: true, aim: 1 });
    ticks(fight, heldTicks);
    expect(fight.scene().bullets).toEqual([]);
    fight.hold(1, { aim: NORTH });
    fight.step();
    expect(fight.slot(1, "ability1").ticksLeft).toBe(30);
    fight.advance(0.5);
    expect(fight.damageTo(fight.boss)).toBeCloseTo(damage);
  });

  test("that is interrupted looses nothing, and waits for no cooldown", async () => {
    const fight = await playKit({ abilities: BOW });
    fight.hold(1, { ability1: true, aim: NORTH });
    fight.advance(1);
    fight.control.interrupt(fight.ship());
    fight.hold(1, { aim: NORTH });
    fight.advance(0.5);
    expect([fight.damageTo(fight.boss), fight.slot(1, "ability1").ready]).toEqual([0, true]);
  });

  test("is full for an enemy, after the whole telegraph", async () => {
    const fight = await play(`{ abilities: { ${BOW} }, boss: { bodies: { core: { health: 1, abilities: [a] } } } }`);
    fight.until(() => fight.damageTo(fight.ship()));
    expect([fight.damageTo(fight.ship()), fight.seconds > 1]).toEqual([100, true]);
  });
});

test("a toggle lasts from one press to the next, however long each is", async () => {
  const rest = "statuses: { aura: { duration: cast } }";
  const fight = await playKit({ abilities: "a: { pattern: stance, press: toggle, while: aura, cooldown: 0.1 }", rest });
  const states = [true, false, true, false, true].map((ability1) => {
    fight.hold(1, { ability1 });
    fight.advance(1);
    return fight.stacks(fight.ship(), "aura");
  });
  expect(states).toEqual([1, 1, 0, 0, 1]);
});

describe("charges", () => {
  test("are spent one for each press, and come back one at a time", async () => {
    const fight = await playKit({ abilities: "a: { pattern: stance, charges: 3, cooldown: 2 }" });
    const left = () => fight.slot(1, "ability1").charges;
    fight.hold(1, { ability1: true });
    ticks(fight, 10);
    expect(left()).toBe(2);
    fight.hold(1, {});
    fight.step();
    for (let press = 0; press < 3; press++) fight.press(1, "ability1");
    expect([castsOf(fight).length, left()]).toEqual([3, 0]);
    const leftAfter = (count: number) => {
      ticks(fight, count);
      return left();
    };
    expect([43, 1, 59, 1, 60, 600].map(leftAfter)).toEqual([0, 1, 1, 2, 3, 3]);
  });

  test("may be an expression, and the `cooldown` effect gives them all back", async () => {
    const fight = await playKit({ abilities: "a: { pattern: stance, charges: 1 + self.stacks.mark, cooldown: 60 }" });
    fight.control.applyStatus(fight.ship(), "mark", 1);
    for (let press = 0; press < 3; press++) fight.press(1, "ability1");
    expect(castsOf(fight)).toHaveLength(2);
    fight.control.setCooldown(fight.ship(), "a", 0);
    expect(fight.slot(1, "ability1")).toMatchObject({ charges: 2, maxCharges: 2 });
  });
});

describe("a cost", () => {
  test.each(["shown: true", "shown: false"])(
    "is paid from a meter with %s, and only if it is all there",
    async (shown) => {
      const ship = `meters: { mana: { max: 100, start: 70, ${shown} } }`;
      const fight = await playKit({ abilities: "a: { pattern: stance, cooldown: 0.1, cost: { mana: 30 } }", ship });
      fight.hold(1, { ability1: true });
      fight.advance(1);
      expect([castsOf(fight).length, fight.meter("mana", fight.ship()), fight.slot(1, "ability1").ready]).toEqual([
        2,
        10,
        false,
      ]);
    },
  );

  test("is paid from the fight's meter, if the ship has none of that name", async () => {
    const rest = "boss: { meters: { limit: { max: 3, start: 3 } } }";
    const fight = await playKit({ abilities: "a: { pattern: stance, cost: { limit: 2, mana: 1 } }", rest });
    fight.press(1, "ability1");
    expect([fight.meter("limit"), fight.meter("mana", fight.ship())]).toEqual([1, 99]);
  });
});

describe("a combo", () => {
  const steps = (first: string) => `
    ${first}: { pattern: stance, sustain: 0.2, cooldown: 1, combo: { next: two, within: 0.5 } }
    two: { pattern: stance, sustain: 0.2, cooldown: 0.1, combo: { next: three, within: 0.5 } }
    three: { pattern: stance, sustain: 0.2, cooldown: 2 }`;

  test("on the weapon goes through its steps while the button is held, then waits for the last one's cooldown", async () => {
    const fight = await playKit({ weapon: "one", abilities: steps("one") });
    fight.hold(1, { fire: true });
    ticks(fight, 81);
    expect([castsOf(fight), ticksOf(fight, "started")]).toEqual([
      ["one", "two", "three", "one"],
      [0, 7, 14, 80],
    ]);
  });

  test("on an ability takes a press for each step, and keeps one that comes during a step", async () => {
    const fight = await playKit({ abilities: steps("a") });
    fight.hold(1, { ability1: true });
    ticks(fight, 12);
    expect(castsOf(fight)).toEqual(["a"]);
    fight.hold(1, {});
    fight.step();
    fight.press(1, "ability1");
    fight.press(1, "ability1");
    fight.advance(1);
    expect([castsOf(fight), ticksOf(fight, "started")]).toEqual([
      ["a", "two", "three"],
      [0, 13, 20],
    ]);
  });

  test.each([
    { pauseTicks: 19, casts: ["a", "two"] },
    { pauseTicks: 20, casts: ["a"] },
    { pauseTicks: 34, casts: ["a", "a"] },
  ])("pressed again after $pauseTicks ticks casts $casts", async ({ pauseTicks, casts }) => {
    const fight = await playKit({ abilities: steps("a") });
    fight.press(1, "ability1");
    ticks(fight, pauseTicks);
    fight.press(1, "ability1");
    expect(castsOf(fight)).toEqual(casts);
  });

  test("gives way to an ability between two of its steps", async () => {
    const abilities =
      "one: { pattern: stance, sustain: 0.2, cooldown: 0.01, while: busy }\na: { pattern: stance, while: busy }";
    const fight = await playKit({
      weapon: "one",
      abilities,
      rest: "statuses: { busy: { duration: cast, disables: [fire, cast] } }",
    });
    fight.hold(1, { fire: true });
    fight.step();
    fight.hold(1, { fire: true, ability1: true });
    ticks(fight, 8);
    expect(castsOf(fight)).toEqual(["one", "a", "one"]);
  });
});

test("an enemy has combos, charges, costs and a status while it casts", async () => {
  const fight = await play(`
abilities:
  jab: { pattern: stance, charges: 2, cooldown: 30, cost: { rage: 1 }, while: mark, combo: { next: hook } }
  hook: { pattern: stance, cost: { rage: 2 } }
boss:
  bodies:
    core: { health: 1, abilities: [jab], meters: { rage: { start: 5 } } }`);
  fight.step();
  expect(fight.stacks(fight.boss, "mark")).toBe(1);
  fight.advance(5);
  expect([castsOf(fight), fight.meter("rage", fight.boss), fight.stacks(fight.boss, "mark")]).toEqual([
    ["jab", "hook", "jab"],
    1,
    0,
  ]);
});

test.each(["hold, sustain: 0.1", "toggle, sustain: 0.1", "charge, telegraph: 0.3"])(
  "an enemy casts { press: %s } on every cooldown",
  async (keys) => {
    const fight = await play(
      `{ abilities: { a: { pattern: stance, cooldown: 1, press: ${keys} } }, boss: { bodies: { core: { health: 1, abilities: [a] } } } }`,
    );
    fight.advance(3.5);
    expect(fight.events("landed")).toHaveLength(3);
  },
);

test("a cooldown that is an expression is known to its player before the cast", async () => {
  const fight = await playKit({ abilities: "a: { pattern: stance, cooldown: 3 - self.stacks.mark }" });
  const before = fight.slot(1, "ability1").cooldownTicks;
  fight.control.applyStatus(fight.ship(), "mark");
  fight.step();
  expect([before, fight.slot(1, "ability1").cooldownTicks]).toEqual([90, 60]);
});

describe("a cooldown", () => {
  test("counts from the real end of a cast that is cut short", async () => {
    const fight = await playKit({ abilities: "a: { pattern: stance, sustain: 10, cooldown: 2 }" });
    fight.press(1, "ability1");
    fight.control.interrupt(fight.ship());
    expect(fight.slot(1, "ability1").ticksLeft).toBe(60);
  });

  test("that a charge's own hit resets stays reset", async () => {
    const reset = "triggers: [{ when: hit, do: [{ cooldown: a }] }]";
    const fight = await playKit({
      abilities: `a: { pattern: zone, press: charge, telegraph: 1, sustain: 0.3, damage: 1, ${reset} }`,
    });
    fight.press(1, "ability1");
    fight.advance(0.5);
    expect([fight.damageTo(fight.boss), fight.slot(1, "ability1").ready]).toEqual([1, true]);
  });

  test.each([
    { first: "cooldown: 1", step: "", charges: 0, ticksLeft: 27 },
    { first: "cooldown: 1, charges: 3", step: "cooldown: 9", charges: 2, ticksLeft: 0 },
  ])("of a combo's step { $step } takes nothing from { $first }", async ({ first, step, ...slot }) => {
    const fight = await playKit({
      abilities: `a: { pattern: stance, ${first}, combo: { next: two } }\ntwo: { pattern: stance, ${step} }`,
    });
    for (let press = 0; press < 2; press++) fight.press(1, "ability1");
    expect([castsOf(fight), fight.slot(1, "ability1")]).toMatchObject([["a", "two"], slot]);
  });

  test("stays with its button through a rejoin, and a newcomer's quick ability waits only its own", async () => {
    const abilities = "a: { pattern: stance, cooldown: 1 }\nlong: { pattern: stance, cooldown: 60 }";
    const party = [{}, { ship: "hero", loadout: { abilities: ["long", "long"] } }];
    const fight = await playKit({ abilities }, { party });
    fight.press(2, "ability2");
    fight.leave(2);
    fight.join(2);
    expect([fight.slot(2, "ability1").ready, fight.slot(2, "ability2").ready]).toEqual([true, false]);
    fight.join(2, "hero", "Newcomer");
    expect(fight.slot(2, "ability1").ticksLeft).toBe(30);
  });
});

test("between levels, an ability whose triggers or summon could do nothing is blocked", async () => {
  const abilities = `
    a: { pattern: stance, triggers: [{ when: landed, do: [{ heal: 1 }] }] }
    b: { pattern: summon, spawn: { enemy: dummy } }
    c: { pattern: blink }`;
  const fight = await playKit({ abilities });
  fight.control.win();
  fight.advance(0.1);
  expect(ABILITY_BUTTONS.slice(0, 3).map((button) => fight.slot(1, button).blocked)).toEqual([true, true, false]);
});

test("a movement to an ally is never to the ship itself", async () => {
  const fight = await playKit(
    { abilities: "a: { pattern: blink, aim: ally, distance: 900 }" },
    { party: [{ ship: "hero", x: 0 }, { x: 600 }] },
  );
  fight.hold(1, { aim: 0, aimDistance: 1 });
  fight.press(1, "ability1");
  expect(fight.ship()).toMatchObject(near(600, 0));
});

test("a timed parry covers exactly its sustain", async () => {
  const outcomes = [];
  for (const leadTicks of [-1, 0, 5, 6]) {
    const abilities =
      "a: { pattern: stance, sustain: 0.2, while: parry }\nsmash: { pattern: zone, telegraph: 1, damage: 10 }";
    const fight = await playKit({ abilities, rest: "statuses: { parry: { duration: cast, guard: true } }" });
    fight.control.cast("smash");
    ticks(fight, 29 - leadTicks);
    fight.press(1, "ability1");
    fight.advance(1);
    outcomes.push(fight.damageTo(fight.ship()));
  }
  expect(outcomes).toEqual([10, 0, 0, 10]);
});

describe("a movement", () => {
  test.each([
    { keys: "pattern: blink, distance: 300", aimDistance: 100, x: 300 },
    { keys: "pattern: blink, distance: 300, aim: point", aimDistance: 100, x: 100 },
    { keys: "pattern: blink, distance: 300, aim: point", aimDistance: 900, x: 300 },
    { keys: "pattern: blink, distance: 9000", aimDistance: 0, x: 1380 },
    { keys: "pattern: lunge, distance: 300, sustain: 0.2, aim: point", aimDistance: 100, x: 100 },
    { keys: "pattern: lunge, distance: 1000, sustain: 0.2", aimDistance: 100, x: 1000 },
  ])("{ $keys } pointed $aimDistance off ends at $x", async ({ keys, aimDistance, x }) => {
    const fight = await playKit({ abilities: `a: { ${keys} }` });
    fight.hold(1, { aim: 0, aimDistance });
    fight.press(1, "ability1");
    fight.advance(1);
    expect(fight.ship()).toMatchObject(near(x, 0));
  });

  test("at speed neither jumps a pillar nor skips a small enemy", async () => {
    const rest = "boss: { terrain: [{ pillars: 1, at: { x: 500 }, radius: 10 }] }";
    const fight = await playKit({ abilities: "a: { pattern: lunge, distance: 1200, sustain: 0.2, damage: 5 }", rest });
    const dummy = found(fight.control.spawn("dummy", { x: 300, y: 30 }));
    fight.hold(1, { aim: 0 });
    fight.press(1, "ability1");
    fight.advance(1);
    expect([fight.ship().x, fight.damageTo(dummy)]).toEqual([expect.closeTo(470, 1), 5]);
  });

  test.each(["disables: [move]", "speed: 0"])("is not started by a ship with { %s }", async (keys) => {
    const abilities = "a: { pattern: blink }\nb: { pattern: lunge, sustain: 0.2 }\nc: { pattern: stance }";
    const fight = await playKit({ abilities, rest: `statuses: { rooted: { duration: 9, ${keys} } }` });
    fight.control.applyStatus(fight.ship(), "rooted");
    for (const button of ABILITY_BUTTONS.slice(0, 3)) fight.press(1, button);
    expect([castsOf(fight), fight.slot(1, "ability1").blocked]).toEqual([["c"], true]);
  });

  test("that is held stops where it is let go", async () => {
    const fight = await playKit({ abilities: "a: { pattern: lunge, press: hold, distance: 900, sustain: 1 }" });
    fight.hold(1, { aim: 0, ability1: true });
    ticks(fight, 10);
    fight.hold(1, { aim: 0 });
    fight.advance(1);
    expect(fight.ship()).toMatchObject(near(300, 0));
  });
});

test("a pattern of a studio's own is told where a player aimed and how full its charge is", async () => {
  const seen: unknown[] = [];
  const probe = defineAbility({ id: "probe", onRelease: ({ goal, charge }) => void seen.push({ goal, charge }) });
  const fight = await playKit(
    { abilities: "a: { pattern: probe, aim: point, press: charge, telegraph: 1 }" },
    { mechanics: [probe] },
  );
  fight.hold(1, { ability1: true });
  ticks(fight, 15);
  fight.hold(1, { aimAt: { x: 0, y: 120 } });
  fight.step();
  expect(seen).toEqual([{ goal: near(0, 120), charge: 0.5 }]);
});

test("a pattern's own parameter wins over a key that abilities have gained", async () => {
  const seen: unknown[] = [];
  const old = defineAbility({
    id: "old",
    params: (p) => ({ cost: p.amount(), press: p.text(), description: p.flag() }),
    onRelease: ({ params }) => void seen.push(params),
  });
  const fight = await playKit(
    { abilities: "a: { pattern: old, cost: 500, press: hard, description: true }" },
    { mechanics: [old] },
  );
  fight.press(1, "ability1");
  expect(seen).toEqual([{ cost: 500, press: "hard", description: true }]);
});
