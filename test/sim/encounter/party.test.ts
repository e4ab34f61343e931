import { describe, expect, test } from "vitest";
import { compileContent } from "../../../src/content/compile.ts";
import { angleTo } from "../../../src/motion/index.ts";
import { minPlayersFor } from "../../../src/sim/boss-choice.ts";
import { found, joining, lost, near, SCOUT, startFight } from "../../support/fight.ts";

const partyOf = (size: number) => Array.from({ length: size }, () => ({}));
const scaled = {
  core: { health: { base: 1000, perPlayer: 500 } },
  enemies: { add: { health: { base: 10, perPlayer: 5 }, behaviour: "hold" } },
  boss: { waves: [{ enemy: "add", after: 0.1, count: { base: 1, perPlayer: 0.5 } }] },
};

describe("scaling", () => {
  test.each([
    [1, 1000, 1, 10],
    [2, 1500, 1, 15],
    [3, 2000, 2, 20],
    [8, 4500, 4, 45],
  ])("%i ships meet %i health, and %i adds of %i", (size, health, count, addHealth) => {
    const fight = startFight({ ...scaled, party: partyOf(size) });
    fight.seconds(0.1);
    expect([fight.boss.hp, fight.adds.map(({ hp }) => hp)]).toEqual([health, Array(count).fill(addHealth)]);
  });

  test("a late joiner toughens the boss, and its bar stays as full", () => {
    const fight = startFight(scaled);
    fight.hit(fight.boss, 400);
    fight.step(joining(2));
    expect(fight.boss).toMatchObject({ hp: 900, maxHp: 1500 });
  });

  test("leaving after a fight's first seconds weakens nothing, and coming back toughens nothing", () => {
    const waves = [{ enemy: "add", after: 11, count: { base: 1, perPlayer: 0.5 } }];
    const fight = startFight({ ...scaled, boss: { waves }, party: partyOf(3) });
    fight.seconds(10);
    fight.step({ type: "leave", seat: 2 }, { type: "leave", seat: 3 });
    fight.seconds(1);
    fight.step(joining(2));
    // Each is as tough as for three, and there are as many as for the one who was there.
    expect([fight.boss.hp, fight.adds.map(({ hp }) => hp)]).toEqual([2000, [20]]);
  });

  test("visitors who leave within ten seconds, having done nothing, leave the boss as it was", () => {
    const fight = startFight(scaled);
    fight.hit(fight.boss, 400);
    fight.step(joining(2), joining(3), joining(4));
    expect(fight.boss.maxHp).toBe(2500);
    fight.seconds(9.9);
    fight.step(...[2, 3, 4].map((seat) => ({ type: "leave", seat }) as const));
    expect(fight.boss).toMatchObject({ hp: 600, maxHp: 1000 });
  });

  test("one shot that lands makes a visitor count, and a second visitor takes only their own share back", () => {
    const fight = startFight({ ...scaled, boss: {} });
    fight.step(joining(2), joining(3));
    fight.hold({ fire: true, aim: angleTo(fight.ship(2), fight.boss) }, 2);
    fight.until(() => lost(fight.boss) > 0, 5);
    fight.seconds(1);
    fight.step({ type: "leave", seat: 2 }, { type: "leave", seat: 3 });
    expect(fight.boss.maxHp).toBe(1500);
  });

  test("rarity, level and difficulty multiply", () => {
    const fight = startFight({
      rules: { rarities: { epic: { health: 4, damage: 2, radius: 1.5 } } },
      runs: { boss: { levels: [{ kind: "boss", health: 3, damage: 5 }] } },
      abilities: { jab: { pattern: "strike", damage: 1 } },
      options: { difficulty: 2 },
    });
    const epic = fight.spawn("dummy_epic", { x: 500, y: 0 });
    fight.cast("jab", epic);
    fight.seconds(1);
    expect([epic.hp, epic.radius, lost(fight.ship())]).toEqual([2400, 30, 20]);
  });
});

test("a boss's minPlayers keeps it from a smaller party", () => {
  const boss = (id: string, minPlayers: number) => ({
    file: id,
    data: { boss: { id, minPlayers, bodies: { core: { health: 1 } } } },
  });
  const fleet = { ships: { scout: SCOUT }, weapons: { gun: { cooldown: 1, bullet: { speed: 1 } } } };
  const content = compileContent({ packs: [[boss("raid", 4), boss("duo", 2), { file: "fleet", data: fleet }]] });
  const met = (size: number) =>
    new Set(
      [..."abcdefgh"].map(
        (seed) => startFight({ options: { content, seed }, party: partyOf(size) }).world.encounter?.boss.id,
      ),
    );
  expect([met(3), met(4)]).toEqual([new Set(["duo"]), new Set(["duo", "raid"])]);
  const run = found(content.runs.get("boss"));
  expect([minPlayersFor(content, run, undefined), minPlayersFor(content, run, "raid")]).toEqual([2, 4]);
});

describe("leaving and rejoining", () => {
  const setup = {
    ships: {
      scout: { ...SCOUT, shield: 100, abilities: ["jab"] },
      tank: { ...SCOUT, hull: 2000, shield: 400, abilities: ["jab"] },
      bare: SCOUT,
    },
    abilities: { jab: { pattern: "strike", damage: 1, cooldown: 60 } },
    party: [{ x: 600 }, { x: -600 }],
  };

  function rejoined(damage: number, ...kinds: string[]) {
    const fight = startFight(setup);
    fight.hold({ ability1: true });
    fight.step();
    fight.hit(fight.ship(), damage);
    for (const kind of kinds) {
      fight.step({ type: "leave", seat: 1 });
      fight.seconds(1);
      fight.step(joining(1, kind));
    }
    return fight;
  }

  test("keeps a ship's damage and place, and gives no grace", () => {
    const fight = rejoined(400, "scout");
    expect(fight.ship()).toMatchObject({ hp: 700, shield: 0, ...near(600, 0) });
    expect(fight.hit(fight.ship(), 10)).toBe(10);
  });

  test("as another kind keeps the share of hull and shield, there and back", () => {
    expect(rejoined(75, "tank").ship()).toMatchObject({ hp: 2000, shield: 100 });
    expect(rejoined(400, "tank").ship()).toMatchObject({ hp: 1400, shield: 0 });
    expect(rejoined(400, "tank", "bare", "scout").ship()).toMatchObject({ hp: 700, shield: 0 });
  });

  test.each(["scout", "tank"])("as a %s revives nobody and resets no cooldown", (kind) => {
    expect(rejoined(5000, kind).ship()).toMatchObject({ present: true, alive: false, hp: 0 });
    expect(lost(rejoined(0, kind).boss)).toBe(1);
  });

  test("in another seat brings the damage along", () => {
    const fight = startFight(setup);
    fight.hit(fight.ship(), 400);
    fight.step({ type: "leave", seat: 1 });
    fight.step(joining(3, "scout", "player 1"));
    expect(fight.ship(3).hp).toBe(700);
  });

  test("waits out neither a burn nor a shield's delay", () => {
    const fight = startFight({ ...setup, statuses: { burning: { duration: 2, damagePerSecond: 30 } } });
    fight.hit(fight.ship(1), { damage: 100, status: "burning" });
    fight.hit(fight.ship(2), 100);
    fight.step(joining(3), { type: "leave", seat: 1 }, { type: "leave", seat: 2 });
    fight.seconds(5);
    fight.step(joining(1), joining(2));
    fight.seconds(3);
    expect([lost(fight.ship(1)), fight.ship(2).shield]).toEqual([expect.closeTo(60), 0]);
  });

  test("a newcomer is safe for two seconds", () => {
    const fight = startFight();
    fight.step(joining(2));
    expect(fight.until(() => fight.hit(fight.ship(2), 1) > 0)).toBe(60);
  });

  test("the last ship flying leaves the downed to defeat", () => {
    const fight = startFight(setup);
    fight.kill(fight.ship(2));
    fight.step({ type: "leave", seat: 1 });
    expect(fight.sim.outcome).toBe("defeat");
  });

  test("a bad seat or ship is named", () => {
    expect(() => startFight().step(joining(9))).toThrow("from 1 to 8, not 9");
    expect(() => startFight().step(joining(2, "yacht"))).toThrow('Unknown ship "yacht". Known: scout.');
  });
});

test("a won level makes every ship whole, the downed too", () => {
  const fight = startFight({
    ships: { scout: { ...SCOUT, shield: 100 } },
    runs: { boss: { levels: [{ kind: "normal", duration: 1 }, { kind: "boss" }] } },
    party: [{ x: 600 }, { x: -600 }],
  });
  fight.hit(fight.ship(1), 400);
  fight.hit(fight.ship(2), 5000);
  fight.seconds(1);
  expect(fight.world.ships).toMatchObject(Array(2).fill({ alive: true, hp: 1000, shield: 100 }));
});
