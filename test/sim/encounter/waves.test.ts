import { describe, expect, test } from "vitest";
import { lost, near, startFight } from "../../support/fight.ts";

/** The second of the fight at which each add appeared. */
function arrivals(wave: object, phases = {}) {
  const fight = startFight({ boss: { phases, waves: [{ enemy: "dummy", ...wave }] } });
  const seconds = fight.adds.map(() => 0);
  fight.watchers.push(() => {
    while (seconds.length < fight.adds.length) seconds.push((fight.sim.tick - 1) / 30);
  });
  fight.seconds(7);
  return seconds;
}

test("waves come by time, by interval or each time a phase starts", () => {
  expect(arrivals({})).toEqual([0]);
  expect(arrivals({ after: 2, count: 2 })).toEqual([2, 2]);
  expect(arrivals({ after: 1, every: 2, until: 5 })).toEqual([1, 3, 5]);
  const phases = { a: { until: [{ after: 1, next: "b" }] }, b: { until: [{ after: 3, next: "a" }] } };
  expect([arrivals({ phase: "a" }, phases), arrivals({ phase: "b" }, phases)]).toEqual([
    [0, 4],
    [1, 5],
  ]);
});

test("in the open field, an enemy that is 2,400 from every ship is dropped", () => {
  const fight = startFight({ runs: { boss: { levels: [{ kind: "normal" }] } }, party: [{ x: 0 }, { x: -1000 }] });
  for (const x of [2390, -3410]) fight.spawn("dummy", { x, y: 0 });
  fight.seconds(1);
  expect(fight.adds).toMatchObject([near(2390, 0)]);
});

describe("placement, in an arena around (2000, -1000)", () => {
  function placed(at: unknown, count: number, arena: unknown = "sealed") {
    const fight = startFight({
      runs: { boss: { levels: [{ kind: "normal", duration: 0.1 }, { kind: "boss" }] } },
      rules: { victoryPause: 0.1 },
      boss: { arena, waves: [{ enemy: "dummy", at, count, after: 0.1 }] },
      party: [{ x: 2000, y: -1000 }],
    });
    fight.until(() => fight.world.arena);
    fight.place(fight.ship(), { x: 2000, y: -900 });
    fight.until(() => fight.adds.length > 0);
    return fight.adds.map(({ x, y }) => ({ x: x - 2000, y: y + 1000 }));
  }

  test.each<[unknown, [number, number][]]>([
    [
      { ring: 0.5 },
      [
        [700, 0],
        [-700, 0],
      ],
    ],
    [
      { cardinal: 0.25 },
      [
        [350, 0],
        [0, 350],
        [-350, 0],
      ],
    ],
    [{ opposite: 0.5 }, [[0, -700]]],
    [{ x: 9000, y: 40 }, [[1380, 40]]],
    // A line ends one radius short of the wall.
    [
      { axis: 0, from: { x: -1020, y: 300 } },
      [
        [-1020, 300],
        [-220, 300],
        [580, 300],
        [1380, 300],
      ],
    ],
    [
      { axis: -90, from: { x: 1400, y: 620 } },
      [
        [1380, 620],
        [1380, -380],
        [1380, -1380],
      ],
    ],
  ])("%j", (at, spots) => {
    expect(placed(at, spots.length)).toEqual(spots.map(([x, y]) => near(x, y)));
  });

  test("`edge` hugs the walls, and `random` scatters inside them", () => {
    const reaches = (at: string) => placed(at, 12).map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)));
    expect(new Set(reaches("edge"))).toEqual(new Set([1380]));
    expect(new Set(reaches("random")).size).toBe(12);
    expect(Math.max(...reaches("random"))).toBeLessThanOrEqual(1380);
  });

  test("a line that would leave a circle is clamped into it", () => {
    const line = placed({ axis: 0, from: { y: 400 } }, 2, { radius: 500, startScale: 1 });
    expect(line).toEqual([near(0, 400), near((480 * 480) / Math.hypot(480, 400), (480 * 400) / Math.hypot(480, 400))]);
  });
});

describe("a boss's terrain", () => {
  const pillar = { pillars: 1, at: { y: -300 }, radius: 50 };

  test("a pillar stops ships and the bullets of both sides", () => {
    const abilities = { shot: { pattern: "aimed_volley", bullet: { speed: 600, damage: 10 } } };
    const fight = startFight({ abilities, boss: { terrain: [pillar] } });
    fight.hold({ moveY: -1, fire: true, aim: -Math.PI / 2 });
    fight.cast("shot");
    fight.seconds(3);
    expect([fight.ship().y, lost(fight.ship()), lost(fight.boss)]).toEqual([expect.closeTo(-230, 1), 0, 0]);
  });

  test("one with health can be shot down", () => {
    const fight = startFight({ boss: { terrain: [{ ...pillar, health: 20 }] } });
    fight.hold({ fire: true, aim: -Math.PI / 2 });
    // The third shot leaves at tick 31, and flies 545 at 30 a tick.
    expect(fight.until(() => lost(fight.boss) > 0)).toBe(31 + 19);
    expect(fight.world.terrain.all).toEqual([]);
  });

  test("a pad keeps hitting whoever stands on it", () => {
    const terrain = [{ pads: 2, at: { ring: 0.5 }, radius: 100, every: 1, damage: 10 }];
    const fight = startFight({ boss: { terrain }, party: [{ x: 700 }, { x: -790 }, { x: 810 }] });
    fight.seconds(3);
    expect(fight.world.ships.map(lost)).toEqual([30, 30, 0]);
  });
});
