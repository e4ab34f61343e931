import { describe, expect, test } from "vitest";
import { distance } from "../../../src/motion/index.ts";
import { BUILT_IN_EFFECTS } from "../../../src/sim/effects/index.ts";
import type { Body } from "../../../src/sim/index.ts";
import { BUILT_IN_MECHANICS } from "../../../src/sim/mechanics/built-in.ts";
import type { StagedFight } from "../../../src/testing/index.ts";
import { found, near } from "../../support/fight.ts";
import { load, play } from "../script/play.ts";
import { playKit, ticks } from "./kit.ts";

// A ship at the centre and an enemy 300 to its north, each with a friend 600 to the west, do the same to each other.

interface Duel {
  fight: StagedFight;
  self: Body;
  friend: Body;
  foe: Body;
  /** Where `self` began. */
  start: { x: number; y: number };
}

const SIDES = ["party", "hostile"] as const;

function packFor(side: string, ability: string): string {
  const [ofShip, ofEnemy] = side === "party" ? ["[act]", "[]"] : ["[]", "[act]"];
  const arena = ability.includes("gate") ? "{ map: test.tmx, doors: [] }" : "{ radius: 1500, startScale: 1 }";
  return `
abilities:
  act: { cooldown: 60, startDelay: 0.1, ${ability} }
  slow: { pattern: strike, telegraph: 5, damage: 1 }
  pellet: { pattern: aimed_volley, bullet: { speed: 900, damage: 3 } }
  puddle: { pattern: zone, linger: 60, radius: 100 }
ships:
  hero: { weapon: gun, hull: 1000, shield: 0, radius: 20, abilities: ${ofShip}, meters: { mana: {} } }
enemies:
  rival: { health: 1000, radius: 20, behaviour: hold, abilities: ${ofEnemy}, meters: { mana: {} } }
  drone: { health: 10, behaviour: hold, abilities: [pellet] }
variables: { note: number }
routines: { chore: { do: [{ award: done }] } }
boss: { bodies: { core: { health: 1000, at: { x: -600, y: -300 }, radius: 20 } }, arena: ${arena} }`;
}

async function duel(side: string, ability: string, before?: (duel: Duel) => void): Promise<Duel> {
  const fight = await play(packFor(side, ability), { party: [{ ship: "hero", x: 0 }, { x: -600 }] });
  const [ship, rival] = [fight.ship(), found(fight.control.spawn("rival", { x: 0, y: -300 }))];
  const [self, friend, foe] = side === "party" ? [ship, fight.ship(2), rival] : [rival, fight.boss, ship];
  const staged = { fight, self, friend, foe, start: { x: self.x, y: self.y } };
  for (const body of [self, friend, foe]) fight.control.setHealth(body, 900);
  before?.(staged);
  fight.hold(1, { aimAt: rival });
  fight.advance(0.1);
  fight.press(1, "ability1");
  fight.advance(3);
  return staged;
}

const BULLET = "bullet: { speed: 900, damage: 10 }";
const hurtsOnlyTheFoe = ({ self, friend, foe }: Duel) =>
  expect([self.hp, friend.hp, foe.hp < 900]).toEqual([900, 900, true]);
const bringsAFriend = ({ fight, self, foe }: Duel) => {
  const drone = found(fight.bodies("drone")[0]);
  expect([drone.side, fight.damageTo(self), fight.damageTo(foe, "pellet")]).toEqual([self.side, 0, 3]);
};

const PATTERNS: Record<string, [keys: string, check: (duel: Duel) => void]> = {
  aimed_volley: [BULLET, hurtsOnlyTheFoe],
  radial_burst: [BULLET, hurtsOnlyTheFoe],
  cone: [BULLET, hurtsOnlyTheFoe],
  spiral: [`${BULLET}, sustain: 0.5`, hurtsOnlyTheFoe],
  wall: [
    `${BULLET}, gaps: 0, spacing: 40, from: east`,
    ({ self, friend, foe }) => expect([self.hp, friend.hp, foe.hp < 900]).toEqual([900, 900, true]),
  ],
  beam: ["damage: 10, sustain: 0.5", hurtsOnlyTheFoe],
  strike: ["damage: 10", hurtsOnlyTheFoe],
  zone: ["damage: 10, on: self, shape: cone, radius: 400", hurtsOnlyTheFoe],
  lunge: [
    "damage: 10, distance: 270, sustain: 0.5",
    (staged) => {
      hurtsOnlyTheFoe(staged);
      // An enemy that is no ghost stops at the ship's edge.
      expect(distance(staged.self, staged.start)).toBeGreaterThan(255);
    },
  ],
  blink: ["distance: 200", ({ self, foe }) => expect(distance(self, foe)).toBeCloseTo(100, 1)],
  summon: ["spawn: { enemy: drone, at: { x: 100, y: -150 } }", bringsAFriend],
  stance: ["sustain: 10, while: mark", ({ fight, self }) => expect(fight.stacks(self, "mark")).toBe(1)],
};

describe.each(SIDES)("for the %s side", (side) => {
  test.each(BUILT_IN_MECHANICS.filter(({ kind }) => kind === "pattern"))(
    "the pattern $id does what it says",
    async ({ id }) => {
      const [keys, check] = found(PATTERNS[id], `case for ${id}`);
      check(await duel(side, `pattern: ${id}, ${keys}`));
    },
  );

  test.each([
    ["pattern: strike, heal: 50", [950, 900, 900]],
    ["pattern: strike, heal: 25 * 2", [950, 900, 900]],
    ["pattern: zone, heal: 50, radius: 2000", [950, 950, 900]],
    ["pattern: zone, heal: 50, radius: 2000, on: self", [950, 950, 900]],
    ["pattern: strike, heal: 50, damage: 10", [900, 900, 890]],
    ["pattern: strike, heal: 50, target: nearest", [900, 900, 950]],
    ["pattern: zone, heal: 50, affects: opponents", [900, 900, 950]],
  ])("{ %s } leaves its caster, a friend and a foe with %j", async (ability, health) => {
    const { self, friend, foe } = await duel(side, ability);
    expect([self.hp, friend.hp, foe.hp]).toEqual(health);
  });

  const awarded = ({ fight }: Duel) => expect(fight.result().awards).toEqual({ done: 1 });
  const DONE = "[{ award: done }]";
  /** What a cast does as it lands, what must then hold, and what comes before. */
  const EFFECTS: Record<string, [effects: string, check: (duel: Duel) => void, before?: (duel: Duel) => void]> = {
    damage: ["{ damage: 10, to: nearest }", hurtsOnlyTheFoe],
    heal: ["{ heal: 10 }", ({ self, foe }) => expect([self.hp, foe.hp]).toEqual([910, 900])],
    kill: ["{ kill: target }", ({ self, foe }) => expect([self.alive, foe.alive]).toEqual([true, false])],
    revive: ["{ kill: target }, { revive: target }", ({ fight, foe }) => expect(fight.current(foe).hp).toBe(1000)],
    cast: ["{ cast: pellet }", hurtsOnlyTheFoe],
    interrupt: [
      "{ cast: slow, wait: false }, interrupt",
      ({ fight }) => expect(fight.events("interrupted", { id: "slow" })).toHaveLength(1),
    ],
    cooldown: [
      "{ wait: 1 }, { cooldown: act, amount: 0 }",
      ({ fight }) => {
        fight.press(1, "ability1");
        expect(fight.events("started", { id: "act" }).length).toBeGreaterThan(1);
      },
    ],
    clear: [
      "{ cast: puddle }, { clear: zones, ability: puddle }",
      ({ fight }) => expect(fight.scene().zones).toEqual([]),
    ],
    resize: [
      "{ cast: puddle }, { resize: zones('puddle'), by: 50 }",
      ({ fight }) => expect(fight.scene().zones).toMatchObject([{ reach: 150 }]),
    ],
    spawn: ["{ spawn: { enemy: drone, at: { x: 100, y: -150 } } }", bringsAFriend],
    despawn: ["despawn", ({ self }) => expect(self.alive).toBe(false)],
    transform: [
      "{ transform: self, into: drone }",
      ({ fight, self }) => expect(fight.current(self).typeId).toBe("drone"),
    ],
    teleport: ["{ teleport: self, to: { x: 400 } }", ({ self }) => expect(self).toMatchObject(near(400, 0))],
    move: ["{ move: { x: 400, y: -100 }, over: 1 }", ({ self }) => expect(self).toMatchObject(near(400, -100, 0))],
    push: ["{ push: target, speed: 600 }", ({ self, foe }) => expect(distance(self, foe)).toBeGreaterThan(350)],
    attach: [
      "{ attach: target, to: self, gap: 80 }",
      ({ self, foe }) => expect(distance(self, foe)).toBeCloseTo(80, 1),
    ],
    detach: [
      "{ attach: self, to: target, gap: 80 }, { wait: 0.1 }, detach",
      ({ fight, self }) => expect(fight.events("detached", { target: self })).toHaveLength(1),
    ],
    change: ["{ change: target, side: neutral }", ({ foe }) => expect(foe.side).toBe("neutral")],
    addAffix: ["{ addAffix: regenerating }", ({ self }) => expect(self.hp).toBeGreaterThan(900)],
    dropAffix: ["{ addAffix: regenerating }, { dropAffix: regenerating }", ({ self }) => expect(self.hp).toBe(900)],
    status: ["{ status: mark }", ({ fight, self }) => expect(fight.stacks(self, "mark")).toBe(1)],
    remove: [
      "{ status: mark, stacks: 3 }, { remove: mark, stacks: 1 }",
      ({ fight, self }) => expect(fight.stacks(self, "mark")).toBe(2),
    ],
    set: ["{ set: mana, amount: 7 }", ({ fight, self }) => expect(fight.meter("mana", self)).toBe(7)],
    add: ["{ add: mana, amount: 7 }", ({ fight, self }) => expect(fight.meter("mana", self)).toBe(7)],
    remember: [
      "{ remember: { note: 7 }, on: self }",
      ({ fight, self }) => expect(fight.control.recall("note", self)).toBe(7),
    ],
    let: ["{ let: { much: 10 } }, { damage: much, to: target }", hurtsOnlyTheFoe],
    arena: ["{ arena: 0.5, over: 1 }", ({ fight }) => expect(fight.scene().bounds.halfWidth).toBe(750)],
    close: ["{ close: gate }", ({ fight }) => expect(fight.scene().map?.doors).toMatchObject([{ open: false }])],
    open: [
      "{ open: gate }",
      ({ fight }) => expect(fight.scene().map?.doors).toMatchObject([{ open: true }]),
      ({ fight }) => fight.control.map?.setOpen("gate", false),
    ],
    each: ["{ each: opponents, do: [{ damage: 10, to: it }] }", hurtsOnlyTheFoe],
    repeat: [`{ repeat: 1, do: ${DONE} }`, awarded],
    choose: [`{ choose: [{ do: ${DONE} }] }`, awarded],
    signal: ["{ signal: bell }", ({ fight, self }) => expect(fight.events("signal", { source: self })).toHaveLength(1)],
    run: ["{ run: chore }", awarded],
    goto: ["{ goto: previous }, { award: done }", awarded],
    win: ["win", ({ fight }) => expect(fight.outcome).toBe("victory")],
    wipe: ["wipe", ({ fight }) => expect(fight.outcome).toBe("defeat")],
    announce: [
      "{ announce: Hello, for: 9 }",
      ({ fight }) => expect(fight.scene().cues).toMatchObject([{ text: "Hello" }]),
    ],
    cue: [
      "{ cue: glow, at: self, for: 9 }",
      ({ fight, self }) => expect(fight.scene().cues).toMatchObject([{ on: self.id }]),
    ],
    advise: [
      "{ advise: avoid, for: 9 }",
      ({ fight, self }) => expect(fight.scene().advice).toMatchObject([{ on: self.id }]),
    ],
    award: ["{ award: done }", awarded],
    wait: ["{ wait: 1 }, { award: done }", awarded],
    if: [`{ if: self.side != target.side, then: ${DONE} }`, awarded],
  };
  const NOT_FOR_SHIPS = ["despawn", "transform", "addAffix", "dropAffix"];

  test.each(BUILT_IN_EFFECTS)("the effect $id does what it says, or is reported", async ({ id }) => {
    const [effects, check, before] = found(EFFECTS[id], `case for ${id}`);
    const ability = `pattern: stance, triggers: [{ when: landed, do: [${effects}] }]`;
    const warnings = load(packFor(side, ability)).warnings.map(({ message }) => message);
    if (side === "party" && NOT_FOR_SHIPS.includes(id))
      expect(warnings).toContainEqual(expect.stringContaining("This does nothing. A ship"));
    else {
      expect(warnings).toEqual([]);
      check(await duel(side, ability, before));
    }
  });
});

test.each(["speed: 0, shield: 200", "shield: 200", "speed: 0, healPerSecond: 1"])(
  "a boss's strike with a status of { %s } goes to a ship",
  async (keys) => {
    const fight = await play(
      `{ statuses: { ice: { duration: 9, ${keys} } }, abilities: { tomb: { pattern: strike, status: ice } } }`,
    );
    fight.control.cast("tomb");
    fight.advance(0.5);
    expect([fight.stacks(fight.ship(), "ice"), fight.stacks(fight.boss, "ice")]).toEqual([1, 0]);
  },
);

describe("a ship's", () => {
  test("cone hits a large body that it overlaps, unless it asks for centres", async () => {
    const damage = [];
    for (const byEdge of ["", "byEdge: false"]) {
      const abilities = `a: { pattern: zone, on: self, shape: cone, radius: 90, arc: 120, damage: 50, ${byEdge} }`;
      const rest = "boss: { bodies: { core: { health: 1000, radius: 120, at: { x: 140 } } } }";
      const fight = await playKit({ abilities, rest });
      fight.hold(1, { aim: 0 });
      fight.press(1, "ability1");
      damage.push(fight.damageTo(fight.boss));
    }
    expect(damage).toEqual([50, 0]);
  });

  test.each([
    { case: "that turned away a moment ago, where its player still sees it", turnTicks: 6, damage: 50 },
    { case: "that turned away long ago", turnTicks: 14, damage: 0 },
    { case: "that flies straight, and is just out of reach", turnTicks: 0, damage: 0 },
  ])("swing deals $damage to an enemy $case", async ({ turnTicks, damage }) => {
    const fight = await playKit({ abilities: "a: { pattern: zone, on: self, radius: 100, damage: 50 }" });
    // Flying on, it would end with its edge 90 units from the ship, or 116 if it does not turn.
    const dummy = found(fight.control.spawn("dummy", { x: turnTicks > 0 ? 310 : 336, y: 0 }));
    fight.control.drive(dummy, -300, 0, 20);
    ticks(fight, 20 - Math.max(1, turnTicks));
    if (turnTicks > 0) fight.control.drive(dummy, 300, 0, 20);
    ticks(fight, Math.max(0, turnTicks - 1));
    fight.press(1, "ability1");
    expect(fight.damageTo(dummy)).toBe(damage);
  });

  test("swing reaches an enemy that is drawn between two courses, though neither comes near", async () => {
    const fight = await playKit({ abilities: "a: { pattern: zone, on: self, radius: 30, damage: 50 }" });
    // Its first course leads 126 units to one side of the ship, and its second as far to the other.
    const dummy = found(fight.control.spawn("dummy", { x: 400, y: 0 }));
    fight.control.drive(dummy, -600, -180, 20);
    ticks(fight, 14);
    fight.control.drive(dummy, -600, 900, 20);
    ticks(fight, 5);
    fight.press(1, "ability1");
    expect([dummy, fight.damageTo(dummy)]).toMatchObject([{ y: expect.closeTo(126, 0) }, 50]);
  });

  test("bullets never heal an opponent, and a boss's still heal a ship", async () => {
    const rest = "weapons: { gun: { cooldown: 9, bullet: { speed: 2000, heal: 5 } } }";
    const fight = await playKit({ abilities: "a: { pattern: aimed_volley, bullet: { speed: 2000, heal: 5 } }", rest });
    for (const body of [fight.boss, fight.ship()]) fight.control.setHealth(body, 500);
    fight.hold(1, { aimAt: fight.boss, fire: true, ability1: true });
    fight.control.cast("a");
    fight.advance(1);
    expect([fight.boss.hp, fight.ship().hp]).toEqual([500, 505]);
  });

  test("status that heals over time goes to the ship itself", async () => {
    const fight = await playKit({
      abilities: "a: { pattern: strike, status: regen }",
      rest: "statuses: { regen: { duration: 9, healPerSecond: 1 } }",
    });
    fight.press(1, "ability1");
    expect([fight.stacks(fight.ship(), "regen"), fight.stacks(fight.boss, "regen")]).toEqual([1, 0]);
  });
});

describe("what a ship brings", () => {
  const rest = `
enemies:
  pet: { health: 100, speed: 400, weight: ghost, behaviour: { behaviour: escort, leash: 300 }, abilities: [bite] }
  nest: { health: 1, behaviour: hold, triggers: [{ when: spawned, do: [{ spawn: { enemy: pet } }] }] }
  demon: { health: 100, side: hostile, behaviour: hold }`;
  const summon = (enemy: string, more = "") => ({
    abilities: `a: { pattern: summon, spawn: { enemy: ${enemy} }, ${more} }\nbite: { pattern: strike, range: 100, damage: 10, cooldown: 60 }`,
    rest,
  });

  test.each([
    ["in front of it", "", 80],
    ["where it points", "aim: point", 250],
  ])("comes %s", async (_, aim, x) => {
    const fight = await playKit(summon("dummy", aim));
    fight.hold(1, { aimAt: { x: 250, y: 0 } });
    fight.press(1, "ability1");
    expect(fight.scene().allies).toMatchObject([{ ...near(x, 0), owner: 1 }]);
  });

  test("draws enemies only while it taunts", async () => {
    const { abilities } = summon("dummy");
    const fight = await playKit({ abilities, rest: `${rest}\nstatuses: { loud: { duration: 9, taunt: true } }` });
    fight.press(1, "ability1");
    const [decoy] = fight.bodies("dummy");
    const before = fight.control.select("nearest");
    fight.control.applyStatus(found(decoy), "loud");
    expect([before, fight.control.select("nearest")].flat().map(({ typeId }) => typeId)).toEqual(["hero", "dummy"]);
  });

  test("keeps a side that its kind has", async () => {
    const fight = await playKit(summon("demon"));
    fight.press(1, "ability1");
    expect(fight.bodies("demon")).toMatchObject([{ side: "hostile" }]);
  });

  test("is credited to it at any remove, and grows with its loadout and not with the difficulty", async () => {
    const party = [{ ship: "hero", y: -200, loadout: { modifiers: { damage: 2 } } }];
    const fight = await playKit(summon("nest"), { party, difficulty: 5 });
    fight.press(1, "ability1");
    fight.advance(3);
    expect([fight.bodies("pet")[0]?.maxHp, fight.result().players[0]?.damageDealt]).toEqual([100, 20]);
  });

  test("escorts it while no foe is near, and goes when its player leaves", async () => {
    const fight = await playKit(summon("pet"), { party: [{ ship: "hero", y: 300 }, {}] });
    fight.press(1, "ability1");
    fight.place(fight.ship(), { x: 900, y: 900 });
    fight.advance(4);
    expect(distance(found(fight.bodies("pet")[0]), fight.ship())).toBeLessThan(90);
    fight.leave(1);
    expect([fight.bodies("pet"), fight.damageTo(fight.boss)]).toEqual([[], 0]);
  });
});
