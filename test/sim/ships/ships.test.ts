import { describe, expect, test } from "vitest";
import { NO_CONTROLS } from "../../../src/sim/index.ts";
import { lost, near, SCOUT, startFight } from "../../support/fight.ts";

const NORTH = -Math.PI / 2;

describe("flight", () => {
  test("a ship speeds up, cruises and stops, no faster on a diagonal", () => {
    const fight = startFight({ party: [{ x: 0 }, { x: 0 }] });
    fight.hold({ moveX: 1 }, 1);
    fight.hold({ moveX: -1, moveY: 1 }, 2);
    fight.seconds(1);
    expect(fight.world.ships).toMatchObject([near(290, 0), near(-290 * Math.SQRT1_2, 290 * Math.SQRT1_2)]);
    fight.hold({});
    fight.seconds(1);
    expect(fight.ship()).toMatchObject({ ...near(300, 0), vx: 0 });
  });

  test("a dash covers 180 in a fifth of a second, towards the aim if unsteered, then cools down", () => {
    const fight = startFight();
    fight.hold({ dash: true, aim: Math.PI / 2 });
    fight.ticks(6);
    expect(fight.ship()).toMatchObject(near(0, 180));
    fight.hold({ dash: true, moveX: -1 });
    expect(fight.until(() => fight.ship().vx === -900)).toBe(75 - 5);
  });

  test("a dashing ship passes through a bullet, which flies on", () => {
    const abilities = { shot: { pattern: "aimed_volley", bullet: { speed: 600, damage: 10 } } };
    const fight = startFight({ abilities, party: [{ x: 0 }, { y: 300 }] });
    fight.cast("shot");
    fight.ticks(9 + 24);
    fight.hold({ dash: true, aim: NORTH });
    fight.seconds(2);
    expect(fight.world.ships.map(lost)).toEqual([0, 10]);
  });

  test.each([
    ["a beam", 0, { pattern: "beam", sustain: 0.1, width: 900 }],
    ["a zone", 10, { pattern: "zone", radius: 900 }],
  ])("a dashing ship under %s loses %i, and one beside it is hit", (_, loss, ability) => {
    const fight = startFight({ abilities: { it: { ...ability, damage: 10 } }, party: [{ x: 0 }, { x: 100 }] });
    fight.cast("it");
    fight.ticks(7);
    fight.hold({ dash: true, aim: NORTH });
    fight.seconds(1);
    expect(fight.world.ships.map(lost)).toEqual([loss, 10]);
  });

  test.each([
    [true, 0],
    [false, 5],
  ])("a ship that crosses an enemy (dashing: %s) loses %i", (dash, loss) => {
    const fight = startFight({
      enemies: { mine: { health: 1, contactDamage: 5, weight: "ghost", behaviour: "hold" } },
    });
    fight.spawn("mine", { x: 90, y: 0 });
    fight.seconds(1);
    fight.hold({ dash, moveX: 1 });
    fight.seconds(1);
    expect(lost(fight.ship())).toBe(loss);
  });

  test("no crowd moves a ship, and a ship shoves light enemies aside", () => {
    const fight = startFight({
      enemies: { chaser: { health: 1, speed: 900, radius: 40 } },
      core: { behaviour: "chase", speed: 500 },
    });
    for (let index = 0; index < 10; index++) fight.spawn("chaser", { x: 200 + 90 * index, y: 10 * index });
    fight.seconds(3);
    expect(fight.ship()).toMatchObject(near(0, 0, 3));
    fight.hold({ moveX: 1 });
    fight.seconds(1);
    expect(fight.ship()).toMatchObject(near(290, 0, 2));
  });

  test("late input delays a ship without changing its path, and long silence stops it", () => {
    const fight = startFight({ party: [{ x: 0 }, { x: 0 }] });
    for (let tick = 0; tick < 12; tick++) {
      fight.hold(tick < 8 ? { moveX: 1 } : "silent", 1);
      fight.hold(tick % 3 === 0 ? "silent" : { moveX: 1 }, 2);
      fight.step();
    }
    expect(fight.world.ships).toMatchObject([near(70, 0), near(70, 0)]);
    fight.seconds(2);
    expect(fight.ship()).toMatchObject({ ...near(80, 0), vx: 0 });
  });

  test("a flood of inputs in one tick counts as one", () => {
    const fight = startFight();
    fight.step(...Array(50).fill({ type: "input", seat: 1, controls: { ...NO_CONTROLS, moveX: 1, fire: true } }));
    expect([fight.ship().x, fight.world.liveBullets]).toEqual([expect.closeTo(100 / 30), 1]);
  });
});

describe("weapons", () => {
  test("fire at their cooldown, past team-mates, into the first enemy in the way", () => {
    const fight = startFight({ party: [{ x: 0 }, { y: -100 }] });
    const screen = fight.spawn("dummy", { x: 0, y: -300 });
    fight.hit(screen, 75);
    fight.hold({ fire: true, aim: NORTH });
    fight.seconds(2.5);
    fight.hold({});
    fight.seconds(1);
    expect([screen.alive, lost(fight.boss), lost(fight.ship(2)), fight.ship().record.damageDealt]).toEqual([
      false,
      20,
      0,
      45,
    ]);
  });

  test("bullets that arrive together kill once, and the spare ones fly on", () => {
    const fight = startFight({
      weapons: { gun: { cooldown: 9, count: 3, bullet: { speed: 900, damage: 10 } } },
      enemies: { bomb: { health: 10, behaviour: "hold", affixes: [{ affix: "volatile", radius: 900 }] } },
    });
    fight.spawn("bomb", { x: 0, y: -300 });
    fight.hold({ fire: true, aim: NORTH });
    fight.seconds(3);
    expect([lost(fight.ship()), lost(fight.boss)]).toEqual([25, 20]);
  });
});

test("the shield takes hits first, and recharges after a quiet spell", () => {
  const fight = startFight({ ships: { scout: { ...SCOUT, shield: 50, shieldDelay: 2, shieldPerSecond: 30 } } });
  expect([fight.hit(fight.ship(), 30), fight.ship().shield]).toEqual([0, 20]);
  fight.seconds(1);
  expect(fight.hit(fight.ship(), 30)).toBe(10);
  expect([1, 50].map((shield) => fight.until(() => fight.ship().shield >= shield))).toEqual([60, 49]);
  fight.seconds(1);
  expect(fight.ship()).toMatchObject({ shield: 50, hp: 990 });
});

test("an enemy hurts by touch, at most every 0.8 seconds", () => {
  const fight = startFight({ enemies: { biter: { health: 1, contactDamage: 5, speed: 300 } } });
  fight.spawn("biter", { x: 400, y: 0 });
  fight.until(() => lost(fight.ship()) === 5);
  expect([10, 15].map((loss) => fight.until(() => lost(fight.ship()) === loss))).toEqual([24, 24]);
});

describe("a downed ship", () => {
  function downed(gap: number) {
    const fight = startFight({
      party: [{ x: 0 }, { x: gap }],
      rules: { revive: { radius: 100, duration: 2, hull: 0.4 } },
    });
    fight.hit(fight.ship(), 1000);
    return fight;
  }

  test("cannot fly or fire, and stays down with nobody near", () => {
    const fight = downed(101);
    fight.hold({ moveX: 1, fire: true, dash: true });
    fight.seconds(3);
    expect([fight.ship(), fight.world.liveBullets, fight.sim.outcome]).toMatchObject([
      { alive: false, x: 0 },
      0,
      undefined,
    ]);
  });

  test("is revived by a team-mate who stays near, and is briefly safe", () => {
    const fight = downed(99);
    expect(fight.until(() => fight.ship().alive)).toBe(60);
    expect([fight.ship().hp, fight.hit(fight.ship(), 10), fight.ship(2).record.revives]).toEqual([400, 0, 1]);
  });

  test("loses its progress as fast as it gained it while the rescuer is away", () => {
    const fight = downed(99);
    fight.seconds(1.5);
    fight.place(fight.ship(2), { x: 500, y: 0 });
    fight.seconds(0.5);
    fight.place(fight.ship(2), { x: 50, y: 0 });
    expect(fight.until(() => fight.ship().alive)).toBe(30);
  });

  test("is a defeat once all are down, unless the boss dies on the same tick", () => {
    const [beaten, won] = [downed(50), downed(50)];
    beaten.kill(beaten.ship(2));
    won.kill(won.ship(2), won.boss);
    expect([beaten.sim.outcome, beaten.sim.isFinished, won.sim.outcome]).toEqual(["defeat", true, "victory"]);
  });
});
