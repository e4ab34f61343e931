import { describe, expect, test } from "vitest";
import { type FightSetup, lost, near, SCOUT, startFight } from "../../support/fight.ts";

const east = (...xs: number[]) => xs.map((x) => ({ x }));

/** The boss casts from the centre, and the zone lands a second later. */
function marking(zone: object, party: FightSetup["party"] & {}, seed = "test") {
  const fight = startFight({
    core: { at: "centre" },
    ships: { medic: { ...SCOUT, role: "healer" } },
    statuses: { exposed: { duration: 9, damageTaken: 2 } },
    abilities: { it: { pattern: "zone", damage: 60, radius: 100, telegraph: 1, ...zone } },
    options: { seed },
    party,
  });
  fight.cast("it");
  const losses = (seconds = 1) => {
    fight.seconds(seconds);
    return fight.world.ships.map(lost);
  };
  return { fight, losses };
}

test("a zone lands when its telegraph ends, on every ship whose centre is inside", () => {
  const { fight, losses } = marking({}, east(300, 399, 401));
  expect(fight.world.zones).toMatchObject([{ advice: "avoid" }]);
  expect([losses(29 / 30), losses(1 / 30), losses(1)]).toEqual([
    [0, 0, 0],
    [60, 60, 0],
    [60, 60, 0],
  ]);
});

test.each([
  [{ shape: "ring", innerRadius: 250, radius: 450 }, [0, 60, 60, 60, 0]],
  [{ shape: "cone", arc: 60, radius: 450 }, [60, 60, 0, 0, 0]],
  [{ shape: "line", length: 600, width: 180 }, [60, 0, 0, 0, 60]],
])("the shape %j", (shape, expected) => {
  const party = [{ x: 200 }, { x: 300, y: 150 }, { x: 300, y: 200 }, { x: -300 }, { x: 550, y: -80 }];
  expect(marking({ on: "self", ...shape }, party).losses()).toEqual(expected);
});

describe("selectors", () => {
  const party = [{ x: 600 }, { x: 300 }, { x: 1200 }, { x: 900, ship: "medic" }];

  test.each([
    [{ target: "nearest" }, [0, 60, 0, 0]],
    [{ target: "farthest" }, [0, 0, 60, 0]],
    [{ target: "farthest", targets: 2 }, [0, 0, 60, 60]],
    [{ target: "everyone" }, [60, 60, 60, 60]],
    [{ target: { role: "healer" } }, [0, 0, 0, 60]],
  ])("%j", (selector, expected) => {
    expect(marking(selector, party).losses()).toEqual(expected);
  });

  test.each(["random", { role: "healer" }])("%j picks one at random when no ship stands out", (target) => {
    const picks = [..."abcdefghijkl"].map((seed) =>
      marking({ target }, east(300, 600, 900), seed).fight.world.zones.map(({ x }) => x),
    );
    expect(new Set(picks.map(String))).toEqual(new Set(["300", "600", "900"]));
  });

  test("a downed ship is never picked", () => {
    const { fight } = marking({}, east(300, 900));
    fight.hit(fight.ship(1), 1000);
    fight.cast("it");
    expect(fight.world.zones.at(-1)).toMatchObject(near(900, 0));
  });
});

test("a fixed marker can be outrun, but not one that follows or leads", () => {
  const running = (zone: object) => {
    const { fight, losses } = marking(zone, east(300));
    fight.hold({ moveY: 1 });
    const first = losses()[0] ?? 0;
    fight.cast("it");
    return [first, (losses()[0] ?? 0) - first];
  };
  expect([running({}), running({ follow: true }), running({ lead: 1 })]).toEqual([
    [0, 0],
    [60, 60],
    [0, 60],
  ]);
});

test("spread markers that overlap hit twice", () => {
  expect(marking({ target: "everyone", follow: true }, east(300, 350, 900)).losses()).toEqual([120, 120, 60]);
});

test("a marker stays behind when its ship leaves", () => {
  const { fight, losses } = marking({ follow: true }, east(300, 350));
  fight.step({ type: "leave", seat: 1 });
  expect(losses()).toEqual([0, 60]);
});

test("a split zone divides its damage among those inside, even if it downs one of them", () => {
  const { fight, losses } = marking({ split: true }, east(300, 320, 340, 900));
  fight.hit(fight.ship(1), 995);
  expect(fight.world.zones).toMatchObject([{ advice: "stand" }]);
  expect(losses()).toEqual([1000, 20, 20, 0]);
});

describe("a tower", () => {
  const tower = { at: { x: 500 }, damage: 5, status: "exposed", needs: 2, penalty: { damage: 100 } };

  test("with enough ships in it hits only them", () => {
    const { fight, losses } = marking(tower, east(450, 550, 900));
    expect(losses()).toEqual([5, 5, 0]);
    expect(fight.world.ships.map(({ statuses }) => statuses.length)).toEqual([1, 1, 0]);
  });

  test("with too few, punishes everyone", () => {
    expect(marking(tower, east(450, 700, 900)).losses()).toEqual([105, 100, 100]);
  });

  test("may need more as the party grows", () => {
    const scaled = { ...tower, needs: { base: 1, perPlayer: 0.5 } };
    expect(marking(scaled, east(450, 900)).losses()).toEqual([5, 0]);
    expect(marking(scaled, east(450, 900, 900)).losses()).toEqual([105, 100, 100]);
  });
});

test("a lingering zone hits on landing and on each pulse, then goes", () => {
  const { fight, losses } = marking({ linger: 2, every: 1 }, east(300));
  expect([losses(), losses(), losses(), losses(), fight.world.zones]).toEqual([[60], [120], [180], [180], []]);
});

test("scattered zones fall within their scatter", () => {
  const offsets = marking({ count: 20, scatter: 200 }, east(600)).fight.world.zones.map(({ x, y }) =>
    Math.hypot(x - 600, y),
  );
  expect(new Set(offsets).size).toBe(20);
  expect(Math.max(...offsets)).toBeLessThanOrEqual(200);
});
