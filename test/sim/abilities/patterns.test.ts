import { describe, expect, test } from "vitest";
import { isSpent, type Point } from "../../../src/motion/index.ts";
import { type FightSetup, found, lost, near, SCOUT, startFight } from "../../support/fight.ts";

const bullet = { speed: 300, life: 3, radius: 5, damage: 10 };
const at = (degrees: number, reach = 400): Point => ({
  x: reach * Math.cos((degrees * Math.PI) / 180),
  y: reach * Math.sin((degrees * Math.PI) / 180),
});

/** The boss casts from the centre. Unless the ability says otherwise, it aims at the nearest ship. */
function casting(ability: object, party: Point[], more: FightSetup = {}) {
  const fight = startFight({ core: { at: "centre" }, abilities: { it: ability }, party, ...more });
  fight.cast("it");
  const lossesAfter = (seconds: number) => {
    fight.seconds(seconds);
    return fight.world.ships.map(lost);
  };
  return { fight, lossesAfter };
}

describe("bullet patterns", () => {
  test("radial_burst: a ring hits ships on its spokes, and the next ring those between", () => {
    const party = [at(0, 300), at(90), at(270), at(135), at(20)];
    expect(casting({ pattern: "radial_burst", bullet, count: 4 }, party).lossesAfter(4)).toEqual([10, 10, 10, 0, 0]);
    expect(casting({ pattern: "radial_burst", bullet, count: 4, rings: 2 }, party).lossesAfter(4)).toEqual([
      10, 10, 10, 10, 0,
    ]);
  });

  test("radial_burst: more than 32 bullets still make one even ring", () => {
    const { fight, lossesAfter } = casting({ pattern: "radial_burst", bullet, count: 40 }, [
      at(0, 700),
      at(351, 800),
      at(346.5, 800),
    ]);
    expect([fight.world.liveBullets, lossesAfter(4)]).toEqual([40, [10, 10, 0]]);
  });

  test("aimed_volley: each burst fans out around the target, and a bullet stops at the first ship", () => {
    const ability = { pattern: "aimed_volley", bullet, count: 3, spread: 60, bursts: 2 };
    expect(casting(ability, [at(90, 300), at(60), at(120), at(75), at(90, 500)]).lossesAfter(4)).toEqual([
      20, 20, 20, 0, 0,
    ]);
  });

  test("aimed_volley: the aim is fixed when the telegraph begins", () => {
    const { fight, lossesAfter } = casting({ pattern: "aimed_volley", bullet, telegraph: 1 }, [at(0, 300), at(0, 500)]);
    fight.place(fight.ship(), at(45));
    expect([lossesAfter(2.5), lossesAfter(0.1)]).toEqual([
      [0, 0],
      [0, 10],
    ]);
  });

  test("cone: marks its wedge, and alternate rows fill each other's gaps", () => {
    const { fight, lossesAfter } = casting({ pattern: "cone", bullet, arc: 60, count: 3, rows: 3 }, [
      at(0, 300),
      at(30),
      at(-15),
      at(45),
    ]);
    expect(fight.world.zones).toMatchObject([{ shape: "cone", reach: 900, span: expect.closeTo(Math.PI / 3) }]);
    expect(lossesAfter(4)).toEqual([20, 20, 10, 0]);
  });

  test("spiral: its arms turn for as long as it sustains", () => {
    const ability = { pattern: "spiral", bullet, arms: 2, turn: 60, every: 0.5, sustain: 1.5 };
    expect(casting(ability, [at(0, 300), at(30), at(60), at(210), at(90), at(-30)]).lossesAfter(5)).toEqual([
      10, 10, 10, 10, 0, 0,
    ]);
  });

  test.each(["west", "east", "north", "south"])(
    "wall from the %s: crosses the arena, and spares only its gap",
    (from) => {
      const ability = {
        pattern: "wall",
        bullet: { ...bullet, speed: 3000 },
        from,
        spacing: 40,
        gaps: 1,
        gapWidth: 200,
      };
      const { fight, lossesAfter } = casting(ability, [at(0), at(0), at(0)]);
      const across = from === "west" || from === "east" ? "y" : "x";
      const gap = fight.world.volleys.flatMap((volley) =>
        Array.from({ length: volley.count }, (_, index) => index)
          .filter((index) => isSpent(volley.spent, index))
          .map((index) => volley[across] + index * (across === "x" ? volley.stepX : volley.stepY)),
      );
      const middle = (Math.min(...gap) + Math.max(...gap)) / 2;
      expect([4, 5]).toContain(gap.length);
      fight.place(fight.ship(1), { x: 1000, y: 1000, [across]: middle });
      fight.place(fight.ship(2), { x: 1000, y: 1000, [across]: middle - Math.sign(middle) * 300 });
      fight.place(fight.ship(3), { x: -1000, y: -1000, [across]: -Math.sign(middle) * 1380 });
      expect(lossesAfter(2).map((loss) => loss > 0)).toEqual([false, true, true]);
    },
  );
});

describe("bullet flights", () => {
  const shot = (flight: object) => ({ pattern: "aimed_volley", telegraph: 1, bullet: { ...bullet, ...flight } });

  /** Aims east, and then stands the ship on `spot`. Returns the ticks from launch to the hit. */
  function ticksToHit(flight: object, spot: Point) {
    const { fight } = casting(shot(flight), [at(0)]);
    fight.place(fight.ship(), spot);
    const ticks = fight.until(() => fight.world.liveBullets === 0) - 30;
    return lost(fight.ship()) === 10 ? ticks : "missed";
  }

  // A bullet touches a ship 25 short of its centre.
  test.each<[string, object, Point, number | "missed"]>([
    ["straight", {}, { x: 320, y: 0 }, 30],
    ["straight, out of life", {}, { x: 930, y: 0 }, "missed"],
    ["too fast to be seen on any tick", { speed: 4000 }, { x: 200, y: 24 }, 2],
    ["accelerating", { speed: 0, acceleration: 400 }, { x: 820, y: 0 }, 60],
    ["accelerating to a limit", { speed: 0, acceleration: 400, finalSpeed: 400 }, { x: 620, y: 0 }, 60],
    ["slowing to a halt", { acceleration: -300 }, { x: 180, y: 0 }, "missed"],
    ["returning", { acceleration: -600, finalSpeed: -300 }, { x: -320, y: 0 }, 60],
    ["curving, half-way round", { turn: 90 }, { x: -20, y: 1200 / Math.PI }, 60],
    ["curving, off its first line", { turn: 90 }, { x: 300, y: 0 }, "missed"],
    ["waving, at a crest", { wave: { amplitude: 100, frequency: 0.25 } }, { x: 320, y: 100 }, 30],
    ["waving, under a crest", { wave: { amplitude: 100, frequency: 0.25 } }, { x: 300, y: 0 }, "missed"],
  ])("%s", (_, flight, spot, ticks) => {
    expect(ticksToHit(flight, spot)).toBe(ticks);
  });

  test("a bullet's status and knockback land with it", () => {
    const statuses = { chilled: { duration: 9, speed: 0.5 } };
    const { fight } = casting(shot({ status: "chilled", knockback: 600 }), [at(90)], { statuses });
    fight.seconds(3);
    // It sheds 100 of speed a tick: (500 + 400 + 300 + 200 + 100) / 30.
    expect(fight.ship()).toMatchObject({ ...near(0, 450), statuses: [{ kind: { id: "chilled" } }] });
  });
});

describe("beam", () => {
  const beam = { pattern: "beam", damage: 10, length: 600, width: 40, telegraph: 1, sustain: 1, every: 0.5 };

  test("a fixed one warns, then pulses on every ship along it", () => {
    const { lossesAfter } = casting(beam, [at(0, 300), { x: 500, y: 39 }, { x: 500, y: 41 }, at(0, 700), at(180)]);
    expect(lossesAfter(29 / 30)).toEqual([0, 0, 0, 0, 0]);
    expect(lossesAfter(3)).toEqual([20, 20, 0, 0, 0]);
  });

  test("several are spaced evenly", () => {
    expect(casting({ ...beam, count: 3 }, [at(0, 300), at(120), at(240), at(180)]).lossesAfter(3)).toEqual([
      20, 20, 20, 0,
    ]);
  });

  test.each([120, -120])("a sweep of %i degrees is centred on the target, and skips nobody however fast", (sweep) => {
    const side = Math.sign(sweep);
    const party = [at(0, 300), at(-50 * side, 550), at(30 * side, 550), at(80), at(-80)];
    const { lossesAfter } = casting({ ...beam, width: 1, sweep, sustain: 0.2 }, party);
    expect(lossesAfter(32 / 30)).toEqual([0, 10, 0, 0, 0]);
    expect(lossesAfter(1)).toEqual([10, 10, 10, 0, 0]);
  });
});

test("lunge charges down its lane and hits each ship in it once", () => {
  const ability = { pattern: "lunge", damage: 10, distance: 600, telegraph: 1, sustain: 1 };
  const { fight, lossesAfter } = casting(ability, [at(0, 200), { x: 500, y: 60 }, { x: 500, y: 80 }, at(0, 700)]);
  expect([lossesAfter(1), fight.boss.x]).toEqual([[0, 0, 0, 0], 0]);
  expect(lossesAfter(2)).toEqual([10, 10, 0, 0]);
  expect(fight.boss).toMatchObject(near(600, 0));
});

test("strike lands on its targets wherever they have gone", () => {
  const { fight, lossesAfter } = casting({ pattern: "strike", damage: 10, telegraph: 1 }, [at(0, 200), at(0)]);
  fight.place(fight.ship(), at(0, 1300));
  expect([lossesAfter(29 / 30), lossesAfter(1 / 30)]).toEqual([
    [0, 0],
    [10, 0],
  ]);
});

test("summon marks its spots, then spawns on them", () => {
  const spawn = { enemy: "dummy", count: 2, at: { ring: 0.5 } };
  const { fight } = casting({ pattern: "summon", telegraph: 1, spawn }, [at(90)]);
  fight.ticks(29);
  expect([fight.world.zones, fight.adds]).toMatchObject([[near(700, 0), near(-700, 0)], []]);
  fight.step();
  expect([fight.world.zones, fight.adds]).toMatchObject([[], [near(700, 0), near(-700, 0)]]);
});

describe("a caster's death", () => {
  const dying = (ability: object, seconds: number) => {
    const fight = startFight({ abilities: { it: ability }, party: [at(0)] });
    const caster = fight.spawn("dummy", { x: 0, y: 0 });
    fight.cast("it", caster);
    fight.seconds(seconds);
    fight.kill(caster);
    fight.seconds(4);
    return lost(fight.ship());
  };

  test.each([
    { pattern: "aimed_volley", bullet },
    { pattern: "beam", damage: 10, sustain: 1 },
    { pattern: "zone", damage: 10 },
    { pattern: "strike", damage: 10 },
  ])("takes back a $pattern that is still a telegraph", (ability) => {
    expect([dying({ ...ability, telegraph: 1 }, 0.5), dying({ ...ability, telegraph: 1 }, 1.1)]).toEqual([0, 10]);
  });

  test.each([0, 3])("leaves bullets in flight, and stops later bursts, with a sustain of %i", (sustain) => {
    expect(dying({ pattern: "aimed_volley", bullet, bursts: 3, every: 1, sustain }, 0.5)).toBe(10);
  });
});

describe("an enemy's own abilities", () => {
  test("wait for their start delay and a ship in range, then repeat on their cooldown", () => {
    const abilities = { jab: { pattern: "strike", damage: 1, telegraph: 0.5, cooldown: 1, startDelay: 2, range: 700 } };
    const fight = startFight({ abilities, core: { abilities: ["jab"] } });
    expect([1, 2].map((hits) => fight.until(() => lost(fight.ship()) === hits))).toEqual([75, 45]);
    fight.place(fight.ship(), { x: 0, y: 101 });
    fight.seconds(4);
    expect(lost(fight.ship())).toBe(2);
  });

  test.each([false, true])("root it unless they are mobile (%s)", (mobile) => {
    const { fight } = casting({ pattern: "strike", telegraph: 2, mobile }, [at(0, 900)], {
      core: { at: "centre", behaviour: "chase" },
    });
    const { x } = fight.boss;
    fight.seconds(1);
    expect(fight.boss.x > x).toBe(mobile);
  });
});

describe("a ship's abilities", () => {
  const abilities = {
    rail: { pattern: "beam", damage: 100, sustain: 0.1, cooldown: 1 },
    mend: { pattern: "zone", on: "self", affects: "allies", radius: 200, heal: 30 },
    salvo: { pattern: "aimed_volley", bullet, bursts: 3, every: 1 },
  };
  const ships = { scout: { ...SCOUT, abilities: ["rail", "mend"] } };

  test("the first button casts at once, where the ship aims, and then waits for its cooldown", () => {
    const fight = startFight({ abilities, ships });
    const aside = fight.spawn("dummy", { x: 100, y: 0 });
    fight.hold({ ability1: true, aim: -Math.PI / 2 });
    expect([100, 200].map((loss) => fight.until(() => lost(fight.boss) === loss))).toEqual([1, 33]);
    expect(lost(aside)).toBe(0);
  });

  test("the second heals allies nearby, and no enemy or downed ship", () => {
    const fight = startFight({ abilities, ships, party: [{ x: 0 }, { x: 190 }, { x: 210 }, { x: -190 }] });
    const enemy = fight.spawn("dummy", { x: 0, y: 100 });
    for (const [index, body] of [...fight.world.ships, enemy].entries())
      fight.hit(body, found([10, 50, 50, 1000, 50][index]));
    fight.hold({ ability2: true });
    fight.step();
    expect([...fight.world.ships, enemy].map(lost)).toEqual([0, 20, 50, 1000, 50]);
    expect(fight.ship().record.healingDone).toBe(40);
  });

  test("a ship that leaves fires no more bursts", () => {
    const fight = startFight({ abilities, party: [{ x: 0 }, { x: 500 }] });
    fight.hold({ aim: -Math.PI / 2 });
    fight.step();
    fight.cast("salvo", fight.ship());
    fight.seconds(0.5);
    fight.step({ type: "leave", seat: 1 });
    fight.seconds(5);
    expect(lost(fight.boss)).toBe(10);
  });
});

test("every hostile attack is in the world at least 9 ticks before it can hit, so in a patch at least 8", () => {
  const abilities = {
    ...Object.fromEntries(
      ["aimed_volley", "radial_burst", "cone", "wall"].map((pattern) => [pattern, { pattern, bullet }]),
    ),
    spiral: { pattern: "spiral", bullet, sustain: 0.5 },
    ...Object.fromEntries(["beam", "lunge", "zone"].map((pattern) => [pattern, { pattern, damage: 1, sustain: 0.2 }])),
  };
  const fight = startFight({
    abilities,
    enemies: { bomb: { health: 1, affixes: ["reflective_burst", { affix: "volatile", fuse: 0 }] } },
    boss: {
      terrain: [{ pads: 1, damage: 1 }],
      phases: { only: { timeline: Object.keys(abilities).map((cast) => ({ cast })) } },
    },
  });
  const warnings = new Map<number, number>();
  const causes = new Set<string>();
  const note = () => {
    for (const attack of [...fight.world.volleys, ...fight.world.beams, ...fight.world.zones]) {
      if (!warnings.has(attack.id))
        warnings.set(attack.id, ("landTick" in attack ? attack.landTick : attack.startTick) - fight.sim.tick);
      causes.add(attack.source.cause);
    }
  };
  fight.hit(fight.spawn("bomb", at(0)), 50);
  note();
  fight.watchers.push(note);
  fight.seconds(5);
  expect([causes.size, Math.min(...warnings.values())]).toEqual([8 + 3, 9]);
});
