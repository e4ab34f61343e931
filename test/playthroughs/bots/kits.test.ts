import { describe, expect, it } from "vitest";
import { angleTo, distance, turnBetween } from "../../../src/motion/index.ts";
import { PingState } from "../../../src/schema/index.ts";
import { findMeter, readMeter } from "../../../src/sim/script/meters.ts";
import { type FightSetup, lost, SCOUT, type TestFight } from "../../support/fight.ts";
import { type PilotedFight, startPilotedFight } from "./piloted-fight.ts";

const core = { health: 1e6 };
const SWORD = { pattern: "zone", on: "self", shape: "cone", radius: 100, arc: 90, damage: 10, cooldown: 0.5 };
const mana = (start: number, perSecond: number) => ({ mana: { max: 100, start, perSecond, shown: true } });

/** Seat 1 is a bot with these abilities, of which `weapon` is its weapon. Any other ship sits still. */
function botWith(abilities: Record<string, object>, ship: object = {}, setup: FightSetup = {}): PilotedFight {
  const buttons = Object.keys(abilities).filter((id) => id !== "weapon");
  const hero = { ...SCOUT, ...(abilities.weapon && { weapon: "weapon" }), abilities: buttons, ...ship };
  const [first, ...others] = setup.party ?? [{}];
  const party = [{ ...first, ship: "hero" }, ...others];
  const all = { ...abilities, ...setup.abilities };
  return startPilotedFight({ core, ...setup, party, ships: { hero }, abilities: all }, "expert", [1]);
}

const isCasting = (fight: TestFight, id: string) => fight.ship().casts.some(({ ability }) => ability.id === id);

/** Counts the casts from now on. The abilities must outlast a tick. */
function castsIn(fight: TestFight): (id: string) => number {
  const casts = new Set<TestFight["world"]["casts"][number]>();
  fight.watchers.push(() => {
    for (const cast of fight.ship().casts) casts.add(cast);
  });
  return (id) => [...casts].filter(({ ability }) => ability.id === id).length;
}

describe("a bot with a short weapon", () => {
  it("closes in and keeps hitting, without touching a body that hurts", () => {
    const fight = botWith({ weapon: SWORD }, {}, { core: { ...core, contactDamage: 50 } });
    fight.seconds(2);
    const early = lost(fight.boss);
    fight.seconds(5);
    expect(lost(fight.boss) - early).toBe(100);
    expect(lost(fight.ship())).toBe(0);
  });

  it("steps out of a slam, and comes back", () => {
    const slam = { pattern: "zone", on: "self", radius: 250, telegraph: 1.2, damage: 50 };
    const fight = botWith({ weapon: SWORD }, {}, { abilities: { slam } });
    fight.seconds(3);
    fight.cast("slam");
    fight.seconds(1.3);
    const early = lost(fight.boss);
    fight.seconds(2);
    expect(lost(fight.ship())).toBe(0);
    expect(lost(fight.boss)).toBeGreaterThan(early);
  });

  it("gets behind its target if its ship says so", () => {
    const fight = botWith({ weapon: SWORD }, { bots: { behind: true } }, { core: { ...core, turnRate: 1 } });
    fight.seconds(5);
    expect(Math.abs(turnBetween(fight.boss.facing, angleTo(fight.boss, fight.ship())))).toBeGreaterThan(2.9);
  });

  it("lunges across a gap, unless it would land in a puddle", () => {
    const leap = { pattern: "lunge", distance: 300, sustain: 0.2, cooldown: 60, startDelay: 0.5 };
    const puddle = { pattern: "zone", on: "self", radius: 200, linger: 10, damage: 10 };
    const lunges = [false, true].map((isFlooded) => {
      const fight = botWith({ weapon: SWORD, leap }, {}, { abilities: { puddle } });
      const count = castsIn(fight);
      if (isFlooded) fight.cast("puddle");
      fight.seconds(3);
      return count("leap");
    });
    expect(lunges).toEqual([1, 0]);
  });
});

it("a bot keeps the distance that its ship asks for", () => {
  const fight = botWith({}, { bots: { distance: 800 } });
  fight.seconds(4);
  expect(Math.abs(distance(fight.ship(), fight.boss) - 850)).toBeLessThan(80);
});

describe("a bot's buttons", () => {
  it("hold a charge until it is full, and let it go", () => {
    const bullet = { speed: 2000, damage: "100 * charge" };
    const fight = botWith({
      weapon: { pattern: "aimed_volley", press: "charge", telegraph: 1, cooldown: 0.1, bullet },
    });
    fight.seconds(4.5);
    expect(lost(fight.boss)).toBe(300);
  });

  it.each(["hold", "toggle"])("keep up a %s beam while there is a target, and no longer", (press) => {
    const fight = botWith({ ray: { pattern: "beam", press, sustain: 60, length: 900, damage: 1, cooldown: 0.1 } });
    const count = castsIn(fight);
    fight.seconds(3);
    expect([isCasting(fight, "ray"), count("ray")]).toEqual([true, 1]);
    fight.place(fight.ship(), { x: 0, y: 1000 });
    fight.seconds(0.3);
    expect(isCasting(fight, "ray")).toBe(false);
  });

  it("follow a combo that has a short window", () => {
    const step = { pattern: "strike", sustain: 0.3, cooldown: 60 };
    const finish = { ...step, damage: 1000 };
    const open = { ...step, combo: { next: "finish", within: 0.04 } };
    const fight = botWith({ open }, {}, { abilities: { finish } });
    fight.seconds(1);
    expect(lost(fight.boss)).toBeGreaterThanOrEqual(1000);
  });

  it("spend every charge, one press each", () => {
    const fight = botWith({ bolt: { pattern: "strike", charges: 3, cooldown: 60, damage: 1000 } });
    fight.seconds(1);
    expect(Math.floor(lost(fight.boss) / 1000)).toBe(3);
  });

  it("aim a slow blast at where its target will be", () => {
    const blast = { pattern: "zone", aim: "point", range: 2000, radius: 40, telegraph: 1, cooldown: 60, startDelay: 1 };
    const orbiting = { ...core, speed: 200, behaviour: { behaviour: "orbit", ring: 0.45 } };
    const fight = botWith({ blast: { ...blast, damage: 1000 } }, {}, { core: orbiting });
    fight.seconds(2.5);
    expect(lost(fight.boss)).toBeGreaterThanOrEqual(1000);
  });

  it("take turns when they need different aims", () => {
    const area = { pattern: "zone", aim: "point", range: 2000, radius: 60, cooldown: 60, startDelay: 0.5 };
    const kit = { blast: { ...area, damage: 1000 }, balm: { ...area, affects: "allies", heal: 300 } };
    const fight = botWith(kit, {}, { party: [{}, { y: 500 }] });
    fight.hit(fight.ship(2), 400);
    fight.seconds(1);
    expect(lost(fight.ship(2))).toBe(100);
    expect(lost(fight.boss)).toBeGreaterThanOrEqual(1000);
  });

  it("save a shared meter for the dearer ability", () => {
    const spell = (cost: number) => ({ pattern: "strike", damage: 1, sustain: 0.1, cost: { mana: cost } });
    const kit = { cheap: { ...spell(10), cooldown: 0.2 }, dear: { ...spell(60), cooldown: 4 } };
    const fight = botWith(kit, { meters: mana(0, 20) });
    const count = castsIn(fight);
    fight.seconds(13);
    expect(count("dear")).toBe(3);
    expect(count("cheap")).toBeGreaterThanOrEqual(3);
  });

  it("keep enough of a meter to escape with", () => {
    const bolt = { pattern: "strike", damage: 1, cooldown: 0.1, cost: { mana: 20 } };
    const fight = botWith({ bolt, hop: { pattern: "blink", cost: { mana: 30 } } }, { meters: mana(100, 0) });
    fight.seconds(3);
    expect(readMeter(fight.world, findMeter(fight.world, fight.ship(), "mana"))).toBe(40);
  });
});

describe("a bot that supports", () => {
  it("heals the ally that is worst off, and not the nearest", () => {
    const mend = { pattern: "strike", aim: "ally", range: 900, heal: 100, cooldown: 60 };
    const fight = botWith({ mend }, {}, { party: [{}, { x: 100 }, { x: -600 }] });
    fight.hit(fight.ship(2), 300);
    fight.hit(fight.ship(3), 600);
    fight.seconds(0.5);
    expect(fight.world.ships.map(lost)).toEqual([0, 300, 500]);
  });

  it("holds a revival to its end", () => {
    const triggers = [{ when: "landed", do: [{ revive: "target" }] }];
    const raise = { pattern: "stance", aim: "downed", press: "hold", range: 900, telegraph: 1.5, sustain: 0, triggers };
    const fight = botWith({ raise }, {}, { party: [{}, { x: 800 }] });
    const count = castsIn(fight);
    fight.kill(fight.ship(2));
    fight.seconds(1.8);
    expect([fight.ship(2).hp, count("raise")]).toEqual([1000, 1]);
  });

  it("keeps a boost until there is something to fight", () => {
    const runs = { field: { levels: [{ kind: "normal" }] } };
    const rage = { pattern: "stance", sustain: 5, purpose: "boost" };
    const fight = botWith({ rage }, {}, { runs, options: { mode: "field" } });
    fight.seconds(1);
    expect(isCasting(fight, "rage")).toBe(false);
    fight.spawn("dummy", { x: 400, y: 0 });
    fight.seconds(0.3);
    expect(isCasting(fight, "rage")).toBe(true);
  });
});

describe("a bot that cannot fly clear", () => {
  const wall = { pattern: "wall", from: "south", gaps: 0, spacing: 30, bullet: { speed: 700, radius: 14, damage: 10 } };
  const quake = { pattern: "zone", on: "self", radius: 5000, telegraph: 1.5, damage: 10 };
  const statuses = { shielded: { duration: "cast", guard: "inFront(origin, self, 120)" } };
  const BLOCK = { pattern: "stance", press: "hold", while: "shielded" };
  const PARRY = { pattern: "stance", sustain: 0.2, cooldown: 60, while: "shielded" };

  it.each([
    ["turns to block a wall of bullets from behind", BLOCK, wall],
    ["parries a wall of bullets", PARRY, wall],
    ["parries a blast", PARRY, quake],
    ["blinks through a wall of bullets", { pattern: "blink", distance: 300 }, wall],
    ["blinks to a point past one", { pattern: "blink", aim: "point", range: 400 }, wall],
  ])("%s", (_what, defence, attack) => {
    const [bare, armed] = [{}, { defence }].map((kit) => {
      const fight = botWith(kit, { dash: "none" }, { abilities: { attack }, statuses });
      fight.cast("attack");
      fight.seconds(5);
      expect(isCasting(fight, "defence")).toBe(false);
      return lost(fight.ship());
    });
    expect(bare).toBeGreaterThan(0);
    expect(armed).toBe(0);
  });
});

describe("a bot that collects", () => {
  const coin = { side: "neutral", health: 1, radius: 15, weight: "ghost", behaviour: "hold" };
  const enemies = {
    coin: { ...coin, triggers: [{ when: "touched", by: "ships", do: ["despawn"] }] },
    crate: { ...coin, usable: 40, triggers: [{ when: "used", do: ["despawn"] }] },
  };

  it.each(["coin", "crate"])("fetches a %s, and leaves other things be", (wanted) => {
    const fight = botWith({}, { bots: { collects: [wanted] } }, { enemies });
    const bodies = [fight.spawn("coin", { x: 500, y: 300 }), fight.spawn("crate", { x: -500, y: 300 })];
    fight.seconds(5);
    expect(bodies.map(({ alive }) => !alive)).toEqual([wanted === "coin", wanted === "crate"]);
  });

  it("waits until a puddle over it has gone", () => {
    const puddle = { pattern: "zone", at: { x: 300, y: -300 }, radius: 150, linger: 4, damage: 10 };
    const fight = botWith({}, { bots: { collects: ["coin"] } }, { enemies, abilities: { puddle } });
    const body = fight.spawn("coin", { x: 300, y: -300 });
    fight.cast("puddle");
    fight.seconds(4);
    expect(body.alive).toBe(true);
    fight.seconds(5);
    expect([body.alive, lost(fight.ship())]).toEqual([false, 0]);
  });
});

it.each([
  ["attack", true],
  ["look", false],
])("a ping to %s turns a bot from the boss: %s", (kind, isShot) => {
  const fight = botWith({});
  const add = fight.spawn("dummy", { x: 900, y: 500 });
  fight.state.pings.set("test", new PingState().assign({ seat: 2, kind, on: add.id, startTick: 0, endTick: 900 }));
  fight.seconds(3);
  expect(lost(add) > 0).toBe(isShot);
});
