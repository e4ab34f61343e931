import { describe, expect, it } from "vitest";
import { distance } from "../../../src/motion/index.ts";
import type { BotSkill } from "../../../src/schema/index.ts";
import { type FightSetup, lost, SCOUT, startFight, type TestFight } from "../../support/fight.ts";
import { startPilotedFight } from "./piloted-fight.ts";

const damage = 10;
const bullet = { speed: 400, radius: 14, damage };
const core = { health: 1e6 };

/** Each lands on a ship that stays at the centre. */
const ATTACKS = {
  "a stream of bullets": { pattern: "aimed_volley", count: 3, spread: 30, bursts: 5, bullet },
  "a ring of bullets": { pattern: "radial_burst", count: 24, bullet },
  "accelerating bullets": { pattern: "radial_burst", count: 24, bullet: { ...bullet, speed: 50, acceleration: 500 } },
  "a wall with gaps": { pattern: "wall", from: "west", gaps: 4, gapWidth: 240, bullet: { ...bullet, life: 7 } },
  "a wide beam": { pattern: "beam", telegraph: 1.2, sustain: 2, width: 300, damage },
  "a blast": { pattern: "zone", telegraph: 1.4, radius: 250, damage },
  "a cone": { pattern: "zone", on: "self", shape: "cone", radius: 1500, arc: 60, telegraph: 1.8, damage },
  "a lane": { pattern: "zone", on: "self", shape: "line", length: 2000, width: 500, telegraph: 1.5, damage },
  "a ring with a safe hole": {
    pattern: "zone",
    on: "self",
    shape: "ring",
    innerRadius: 300,
    radius: 1200,
    telegraph: 2,
    damage,
  },
};

describe("a bot dodges", () => {
  it.each(Object.entries(ATTACKS))("%s", (_name, attack) => {
    const setup: FightSetup = { core, abilities: { attack } };
    const [still, flown] = [startFight(setup), startPilotedFight(setup)].map((fight) => {
      fight.cast("attack");
      fight.seconds(5);
      return lost(fight.ship());
    });
    // Where the gaps of a wall fall is up to the seed, so this also shows that the attack was a threat.
    expect(still).toBeGreaterThan(0);
    expect(flown).toBe(0);
  });

  it("out of a puddle, and stays out", () => {
    const puddle = { pattern: "zone", radius: 300, linger: 10, damage };
    const fight = startPilotedFight({ core, abilities: { puddle } });
    fight.cast("puddle");
    fight.seconds(2);
    const early = lost(fight.ship());
    fight.seconds(6);
    expect(early).toBeGreaterThan(0);
    expect(lost(fight.ship())).toBe(early);
  });

  it("by dashing through a wall that has no gap", () => {
    const wall = { pattern: "wall", from: "north", gaps: 0, spacing: 30, bullet: { ...bullet, speed: 600 } };
    const play = (dash: object) => {
      const fight = startPilotedFight({ core, abilities: { wall }, ships: { scout: { ...SCOUT, dash } } }, "expert");
      fight.cast("wall");
      fight.seconds(5.5);
      return lost(fight.ship());
    };
    expect(play({ duration: 0 })).toBeGreaterThan(0);
    expect(play({})).toBe(0);
  });

  it("ahead of the walls of a closing arena", () => {
    const boss = { arena: { radius: 500, startScale: 3, closing: 30 } };
    const fight = startPilotedFight({ core, boss, party: [{ y: -1100 }] });
    fight.seconds(5);
    expect(distance(fight.ship(), { x: 0, y: 0 })).toBeLessThan(500);
  });
});

const FOUR = [{ x: -500 }, { x: -100 }, { x: 100 }, { x: 500 }];

function damageFrom(mechanic: object, party = FOUR) {
  const fight = startPilotedFight({
    core,
    party,
    abilities: { mechanic: { pattern: "zone", telegraph: 5, ...mechanic } },
  });
  fight.cast("mechanic");
  fight.seconds(5.2);
  return fight.world.ships.map(lost);
}

describe("bots", () => {
  // A tower deals 1 to those inside, which shows that it landed and who stood in it.
  it("fill two towers with two ships each", () => {
    const towers = { at: { ring: 0.5 }, count: 2, needs: 2, damage: 1, penalty: { damage: 100 } };
    expect(damageFrom(towers)).toEqual([1, 1, 1, 1]);
  });

  it("send a tower only as many ships as it needs", () => {
    const tower = { at: { x: 800, y: 500 }, needs: 1, damage: 1, penalty: { damage: 100 } };
    expect(damageFrom(tower)).toEqual([0, 0, 0, 1]);
  });

  it("gather to share a stack", () => {
    expect(damageFrom({ target: "farthest", follow: true, split: true, damage: 100 })).toEqual([25, 25, 25, 25]);
  });

  it("spread so that each takes only its own marker", () => {
    const huddle = [{ x: -60 }, { x: -20 }, { x: 20 }, { x: 60 }];
    expect(damageFrom({ target: "everyone", follow: true, radius: 220, damage: 10 }, huddle)).toEqual([10, 10, 10, 10]);
  });

  it("send the nearest ship, and only that one, to revive", () => {
    const fight = startPilotedFight({ core, party: [{ x: -400 }, { x: 400 }, { x: 1000, y: 800 }] });
    fight.kill(fight.ship(3));
    fight.until(() => fight.ship(3).alive, 10);
    expect(fight.world.ships.map(({ record }) => record.revives)).toEqual([0, 1, 0]);
  });

  it("go back to the party in the open field", () => {
    const runs = { field: { levels: [{ kind: "normal" }] } };
    const fight = startPilotedFight({ runs, options: { mode: "field" }, party: [{ x: 1500 }, {}] }, "competent", [1]);
    fight.seconds(5);
    expect(distance(fight.ship(1), fight.ship(2))).toBeLessThan(500);
  });
});

describe("a bot shoots", () => {
  it("the anchor of a shield before a nearer enemy, and then the boss", () => {
    const fight = startPilotedFight({
      enemies: { anchor: { health: 30, behaviour: "hold" } },
      core: { at: { y: -1000 }, affixes: [{ affix: "shielded", anchor: "anchor", count: 1 }] },
    });
    const anchors = fight.adds;
    const bystander = fight.spawn("dummy", { x: -480, y: 0 });
    fight.until(() => anchors.every(({ alive }) => !alive), 20);
    expect(anchors).toHaveLength(1);
    expect(lost(bystander)).toBe(0);
    fight.until(() => lost(fight.boss) > 0, 10);
  });

  it("an enemy that crowds it before the boss", () => {
    const fight = startPilotedFight({ enemies: { chaser: { health: 100, speed: 250 } } });
    const add = fight.spawn("chaser", { x: 0, y: 200 });
    fight.until(() => lost(add) >= 30, 5);
    expect(lost(fight.boss)).toBe(0);
  });

  it("bodies with separate bars evenly", () => {
    const twin = (x: number, bar: string) => ({ health: 150, at: { x, y: -400 }, bar });
    const fight = startPilotedFight({ boss: { bodies: { left: twin(-200, "left"), right: twin(500, "right") } } });
    fight.until(() => !fight.body("left").alive || !fight.body("right").alive, 30);
    expect(fight.body("left").hp + fight.body("right").hp).toBeLessThanOrEqual(40);
  });

  it("ahead of a moving target", () => {
    const core = { radius: 30, speed: 200, behaviour: { behaviour: "orbit", ring: 0.45 } };
    const fight = startPilotedFight({ core }, "expert");
    fight.seconds(10);
    // 20 shots of 10. Aimed at where the target is, each would pass about 100 behind it.
    expect(lost(fight.boss)).toBeGreaterThanOrEqual(140);
  });

  it("its way round a pillar that hides the boss", () => {
    const fight = startPilotedFight({ boss: { terrain: [{ pillars: 1, at: { y: -300 }, radius: 150 }] } });
    fight.seconds(8);
    expect(lost(fight.boss)).toBeGreaterThan(0);
  });
});

/** Seat 1 is a bot with one ability. Any other ship sits still. */
function botWith(ability: object, setup: FightSetup = {}) {
  const ships = { scout: { ...SCOUT, shield: 100, shieldDelay: 60, abilities: ["button"] } };
  const button = { pattern: "zone", on: "self", radius: 300, range: 300, cooldown: 60, ...ability };
  return startPilotedFight({ ships, abilities: { button }, ...setup }, "competent", [1]);
}

const hasCast = (fight: TestFight) => fight.ship().abilities.some(({ readyTick }) => readyTick > fight.sim.tick);

describe("a bot keeps", () => {
  it("an attack until its target is in range", () => {
    const fight = botWith({ damage: 50 });
    fight.seconds(2);
    expect(hasCast(fight)).toBe(false);
    const add = fight.spawn("dummy", { x: fight.ship().x + 150, y: fight.ship().y });
    fight.seconds(0.3);
    expect(lost(add)).toBeGreaterThanOrEqual(50);
  });

  it("an attack while its target is immune", () => {
    const core = { affixes: [{ affix: "periodic_invuln", open: 0.03, immune: 60 }] };
    const fight = botWith({ range: 2000 }, { core });
    fight.seconds(2);
    expect(hasCast(fight)).toBe(false);
    fight.boss.affixes = [];
    fight.seconds(0.3);
    expect(hasCast(fight)).toBe(true);
  });

  it("a heal until a ship is hurt, and then flies to it", () => {
    const fight = botWith({ affects: "allies", heal: 200, meta: { purpose: "heal" } }, { party: [{}, { y: 1000 }] });
    fight.seconds(2);
    expect(hasCast(fight)).toBe(false);
    fight.hit(fight.ship(2), 600);
    fight.seconds(5);
    expect(lost(fight.ship(2))).toBe(300);
  });

  it("a guard until a shield is failing", () => {
    const fight = botWith({ affects: "allies", meta: { purpose: "guard" } });
    fight.seconds(2);
    expect(hasCast(fight)).toBe(false);
    fight.hit(fight.ship(), 80);
    fight.seconds(0.3);
    expect(hasCast(fight)).toBe(true);
  });

  it("a taunt while it is nearly down", () => {
    const fight = botWith({ range: 2000, meta: { purpose: "taunt" } });
    fight.hit(fight.ship(), 900);
    fight.seconds(2);
    expect(hasCast(fight)).toBe(false);
    fight.hit(fight.ship(), { heal: 500 });
    fight.seconds(0.3);
    expect(hasCast(fight)).toBe(true);
  });
});

describe("skills", () => {
  const SKILLS: BotSkill[] = ["novice", "competent", "expert"];

  function underFire(skill: BotSkill, seconds: number) {
    const bullet = { speed: 380, radius: 12, damage: 1, turn: 15 };
    const rings = { pattern: "radial_burst", count: 26, rings: 3, every: 0.3, cooldown: 0.7, bullet };
    const fight = startPilotedFight({ core: { ...core, abilities: ["rings"] }, abilities: { rings } }, skill);
    fight.seconds(seconds);
    return fight;
  }

  it("each hits a small target more often than the one below it", () => {
    const [novice = 0, competent = 0, expert = 0] = SKILLS.map((skill) => {
      const weapons = { gun: { cooldown: 0.1, bullet: { speed: 900, radius: 2, damage: 1 } } };
      const fight = startPilotedFight({ core: { ...core, radius: 14 }, weapons }, skill);
      fight.seconds(15);
      return lost(fight.boss);
    });
    expect(competent).toBeGreaterThan(novice);
    expect(expert).toBeGreaterThan(competent);
  });

  it("each is hit less often than the one below it", () => {
    const [novice = 0, competent = 0, expert = 0] = SKILLS.map((skill) => lost(underFire(skill, 45).ship()));
    expect(competent).toBeLessThan(novice);
    expect(expert).toBeLessThan(competent);
  });

  it("play the same fight again from the same seed", () => {
    expect(underFire("novice", 3).sim.hash()).toBe(underFire("novice", 3).sim.hash());
  });
});
