import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { type GameMap, indexMap, isCaughtInDoor, outOfDoor, SMALLEST_RADIUS } from "../../src/map/index.ts";
import { type Controls, distance, NO_CONTROLS, type Point } from "../../src/motion/index.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { toControls } from "../../src/schema/input.ts";
import type { Actor } from "../../src/sim/bodies.ts";
import { layoutAt } from "../../src/sim/maps/active-map.ts";
import { knockBack } from "../../src/sim/moving/push.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { predictShip } from "../../src/view/index.ts";
import { found, SCOUT } from "../support/fight.ts";
import { enterMap, flood, gapTo, randomMap } from "../support/maps.ts";

const seeds = (count: number) => Array.from({ length: Number(process.env.MAP_SEEDS ?? count) }, (_, at) => `map ${at}`);

const HERO = {
  ships: { scout: { ...SCOUT, hull: 1e6, abilities: ["hop", "rush"] } },
  abilities: {
    hop: { pattern: "blink", distance: 400, telegraph: 0, cooldown: 0.5 },
    rush: { pattern: "lunge", distance: 900, telegraph: 0, sustain: 0.2, cooldown: 0.7 },
    spray: {
      pattern: "radial_burst",
      count: 8,
      cooldown: 0.5,
      bullet: { speed: 3500, radius: 2, life: 1, bounces: 1 },
    },
    jump: { pattern: "blink", distance: 500, cooldown: 1 },
  },
};

function swingingDoors({ doors }: GameMap): object[] {
  return doors.map(({ name }, index) => ({
    when: { every: 0.7 + index / 5 },
    do: [{ let: { was: `isOpen('${name}')` } }, { close: name, if: "was" }, { open: name, if: "not was" }],
  }));
}

function restless(random: () => number): Controls {
  const [heading, aim] = [random() * 7, random() * 7];
  const presses = { dash: random() < 0.3, ability1: random() < 0.2, ability2: random() < 0.2, fire: true };
  return toControls({ ...NO_CONTROLS, moveX: Math.cos(heading), moveY: Math.sin(heading), aim, ...presses });
}

function crosses(a: Point, b: Point, [x1, y1, x2, y2]: number[]): boolean {
  const side = (p: Point, q: Point, r: Point) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  const [c, d] = [{ x: x1, y: y1 } as Point, { x: x2, y: y2 } as Point];
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

test.each(seeds(12))("in %s, no body ends in or beyond a wall, and no bullet passes one", (seed) => {
  const [map, random] = [randomMap(seed), seedrandom.alea(seed)];
  const enemies = {
    runner: { health: 1e6, radius: 14, speed: 900, abilities: ["spray"] },
    ram: { health: 1e6, radius: 30, speed: 500, weight: "heavy" },
    spirit: { health: 1e6, radius: 13, speed: 600, weight: "ghost", abilities: ["jump"] },
    tail: { health: 1e6, radius: 16 },
  };
  const anywhere = "point(random(-800, 800), random(-800, 800))";
  const fight = enterMap(map, { ...HERO, enemies, party: [{}, {}] }, [
    ...swingingDoors(map),
    {
      when: "started",
      do: ["random", "edge", "ring", anywhere].map((at) => ({
        spawn: { enemy: ["runner", "ram", "spirit"], count: 4, at },
      })),
    },
    {
      when: "started",
      do: [
        { spawn: { enemy: "tail", at: "random" }, as: "tail" },
        { attach: "tail", to: "ships[0]", ahead: 90 },
      ],
    },
    { when: { every: 1.1 }, do: [{ teleport: { of: "bodies", pick: "random" }, to: anywhere }] },
    { when: { every: 2 }, do: [{ push: "bodies", from: anywhere, speed: -3000, for: 0.5 }] },
  ]);
  const fixed = map.outlines.filter(({ door }) => door === undefined);
  const open = indexMap(map).layout(() => true).walls;
  // A little under the smallest body, for gaps that the lattice only just misses.
  const reachable = [false, true].map((flies) => flood(open, SMALLEST_RADIUS - 5, flies));
  const isAloft = (body: Actor) => body.typeId.startsWith("spirit") || body.attachment !== undefined;
  for (let tick = 0; tick < 240; tick++) {
    if (tick % 5 === 0) for (const seat of [1, 2]) fight.hold(restless(random), seat);
    const bodies = [...fight.world.ships, ...fight.world.enemies];
    for (const body of bodies) if (random() < 0.05) knockBack(fight.world, body, 3000, random() * 7);
    const flying = fight.world.volleys.map((volley) => ({ volley, before: volley.offset }));
    fight.step();
    for (const body of bodies) {
      const stoppers = fixed.filter(({ low }) => !(low && isAloft(body)));
      const gap = Math.min(...stoppers.map((outline) => gapTo(outline, body)));
      if (gap < body.radius - 0.05) expect.fail(`${body.typeId} is ${gap} from a wall at tick ${tick}`);
      if (tick % 30 === 0 && !reachable[Number(isAloft(body))]?.some((spot) => distance(spot, body) < 8))
        expect.fail(`${body.typeId} is beyond a wall at tick ${tick}`);
    }
    for (const { volley, before } of flying) {
      for (let index = 0; index < volley.count; index++) {
        if ((volley.spent >>> index) & 1) continue;
        const [x = 0, y = 0, cos = 0, sin = 0] = volley.rays.slice(4 * index);
        const [from, to] = [before, volley.offset].map(({ x: far }) => ({ x: x + far * cos, y: y + far * sin })) as [
          Point,
          Point,
        ];
        const passes = ({ points, filled, low }: (typeof fixed)[number]) =>
          !low &&
          points.some(
            (_, at) =>
              at % 2 === 0 && (filled || at < points.length - 2) && crosses(from, to, [...points, ...points].slice(at)),
          );
        if (fixed.some(passes)) expect.fail(`A bullet passed a wall at tick ${tick}`);
      }
    }
  }
  expect(fight.adds.length).toBe(17);
});

test.each(seeds(12))("in %s, a client predicts its ship as the server moves it", (seed) => {
  const [map, random] = [randomMap(seed), seedrandom.alea(seed)];
  const fight = enterMap(map, HERO, swingingDoors(map));
  const state = new BossRoomState();
  const sync = new StateSync(fight.world, state);
  let [touches, judged] = [0, 0];
  for (let round = 0; round < 100; round++) {
    // The wire rounds a velocity. Here the two start from the same one, so that they must agree far more closely.
    Object.assign(fight.ship(), { vx: Math.round(fight.ship().vx), vy: Math.round(fight.ship().vy) });
    sync.copy();
    const inputs = Array<Controls>(7).fill(restless(random));
    const predicted = found(predictShip(state, 1, inputs));
    let isPutOut = false;
    for (const controls of inputs) {
      const { kind, doors } = found(fight.world.map);
      const closing = layoutAt({ kind, doors }, fight.world.tick + 1);
      const isCaught = isCaughtInDoor(closing, fight.ship(), false);
      isPutOut ||= isCaught && !outOfDoor(found(fight.world.map).layout, closing, fight.ship(), false);
      fight.hold(controls);
      fight.step();
    }
    // Only the server finds room for a ship that a door wedges against another wall.
    if (isPutOut) continue;
    judged++;
    expect(distance(predicted, fight.ship()), `round ${round}`).toBeLessThan(0.05);
    if (found(fight.world.map).layout.walls.near(predicted.x, predicted.y, 21).length > 0) touches++;
  }
  expect(judged).toBeGreaterThan(95);
  expect(touches).toBeGreaterThan(10);
});

test.each(seeds(16))("in %s, a chaser reaches every target that it can get to", (seed) => {
  const [map, random] = [randomMap(seed), seedrandom.alea(seed)];
  const [radius, speed] = [[8, 14, 22, 35][Math.floor(4 * random())] as number, 200 + Math.floor(random() * 700)];
  const fight = enterMap(map, { enemies: { hound: { health: 1, radius, speed } } });
  // A way counts where the body has a tenth of its width to spare.
  const spots = flood(found(fight.world.map).layout.walls, Math.max(20, 1.1 * radius + 2));
  const hound = fight.spawn("hound", { x: 0, y: 0 });
  for (let target = 0; target < 12; target++) {
    fight.place(fight.ship(), spots[Math.floor(Math.sqrt(random()) * spots.length)] as Point);
    const seesIt = () => !fight.world.map?.layout.walls.blocksSight(hound, fight.ship());
    fight.until(() => distance(hound, fight.ship()) <= radius + 20 + 3 && seesIt(), 3 + 5000 / speed);
  }
  expect(fight.sim.outcome).toBeUndefined();
});
