import seedrandom from "seedrandom";
import { fits, type GameMap, isSolid, type Outline, type Place } from "../../src/map/index.ts";
import type { Point, Walls } from "../../src/motion/index.ts";
import { type FightSetup, startFight, type TestFight } from "./fight.ts";

// Maps as the Tiled reader gives them, in world units.

export function box(x1: number, y1: number, x2: number, y2: number, more: Partial<Outline> = {}): Outline {
  return { points: [x1, y1, x2, y1, x2, y2, x1, y2], radius: 0, filled: true, low: false, ...more };
}

export function line(points: number[], more: Partial<Outline> = {}): Outline {
  return { points, radius: 8, filled: false, low: false, ...more };
}

export function point(name: string, x: number, y: number): Place {
  return { name, kind: "point", points: [x, y] };
}

export function region(name: string, x1: number, y1: number, x2: number, y2: number): Place {
  return { name, kind: "region", points: box(x1, y1, x2, y2).points };
}

export function mapOf(parts: Partial<GameMap> = {}): GameMap {
  return { id: "test.tmx", halfWidth: 1000, halfHeight: 1000, outlines: [], doors: [], places: [], ...parts };
}

/**
 * Two rooms, with a wall from x = -20 to 20 between them. Its doorway, from y = -100 to 100, has the door `gate`.
 * `start` is in the west and `boss` in the east.
 */
export function twoRooms({ open = true, outlines = [] as Outline[], places = [] as Place[] } = {}): GameMap {
  return mapOf({
    outlines: [box(-20, -1000, 20, -100), box(-20, 100, 20, 1000), box(-20, -100, 20, 100, { door: 0 }), ...outlines],
    doors: [{ name: "gate", open }],
    places: [point("start", -600, 0), point("boss", 600, 0), region("east", 100, -1000, 1000, 1000), ...places],
  });
}

/** For random scripts: a door right by the start, a pit, a wedge, a pillar, and a place of each kind. */
export const CLUTTERED_MAP: GameMap = mapOf({
  halfWidth: 700,
  halfHeight: 700,
  outlines: [
    box(60, -700, 100, -80),
    box(60, 80, 100, 700),
    box(60, -80, 100, 80, { door: 0 }),
    box(-400, 100, -100, 300, { low: true }),
    box(-180, -200, -120, -140),
    line([600, -300, 200, -200, 600, -100]),
  ],
  doors: [{ name: "gate", open: true }],
  places: [
    point("spot", 400, 300),
    { name: "beat", kind: "path", points: [-500, -500, 0, -500, 0, 500] },
    region("yard", -700, -700, 0, 0),
  ],
});

/** Starts a level in a map that only a `win` ends. */
export function enterMap(map: GameMap, setup: FightSetup, triggers: object[] = []): TestFight {
  const runs = { walk: { levels: [{ kind: "normal", map: map.id, duration: "none", triggers }] } };
  return startFight({ maps: [map], runs, options: { mode: "walk" }, ...setup });
}

/** Turned boxes, thin and thick lines, sharp wedges, pits and doors, all over one another. The middle is left free. */
export function randomMap(seed: string, half = 600): GameMap {
  const random = seedrandom.alea(seed);
  const between = (min: number, max: number) => min + random() * (max - min);
  const doors: GameMap["doors"] = [];
  const outlines: Outline[] = [];
  for (let count = between(8, 26); outlines.length < count; ) {
    const [x, y, turn] = [between(-half, half), between(-half, half), random() < 0.4 ? 0 : between(0, Math.PI)];
    const [long, wide] = [between(30, 300), between(2, 70)];
    const turned = (...corners: [number, number][]) =>
      corners
        .flatMap(([a, b]) => [x + a * Math.cos(turn) - b * Math.sin(turn), y + a * Math.sin(turn) + b * Math.cos(turn)])
        .map(Math.round);
    const kind = random();
    const low = random() < 0.2;
    const slab = turned([-long, -wide], [long, -wide], [long, wide], [-long, wide]);
    const wedge = turned([long, -wide], [-long, 0], [long, wide]);
    const outline =
      kind < 0.6 ? { ...box(0, 0, 0, 0), points: slab } : line(wedge, { radius: Math.floor(between(0, 12)) });
    const trial = mapOf({ outlines: [outline] });
    if (isSolid(trial, { x: 0, y: 0 }, false) || gapTo(outline, { x: 0, y: 0 }) < 70) continue;
    if (random() < 0.15) outline.door = doors.push({ name: `door${doors.length}`, open: random() < 0.5 }) - 1;
    outlines.push({ ...outline, low });
  }
  return mapOf({ halfWidth: half, halfHeight: half, outlines, doors, places: [point("start", 0, 0)] });
}

/** Worked out apart from the code under test. */
export function gapTo({ points, filled, radius }: Outline, { x, y }: Point): number {
  let least = Number.POSITIVE_INFINITY;
  for (let at = 0; at < points.length - (filled ? 0 : 2); at += 2) {
    const [x1, y1, x2, y2] = [0, 1, 2, 3].map((step) => points[(at + step) % points.length] as number) as Four;
    const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2);
    const along = Math.max(0, Math.min(1, share));
    least = Math.min(least, Math.hypot(x - x1 - along * (x2 - x1), y - y1 - along * (y2 - y1)));
  }
  return least - radius;
}

type Four = [number, number, number, number];

export const LATTICE = 8;

/** Every spot of a fine lattice that a circle can get to from the origin, by flooding. */
export function flood(walls: Walls, radius: number, flies = false): Point[] {
  const seen = new Set(["0,0"]);
  const spots = [{ x: 0, y: 0 }];
  for (const { x, y } of spots) {
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      const next = { x: x + dx * LATTICE, y: y + dy * LATTICE };
      if (seen.has(`${next.x},${next.y}`)) continue;
      seen.add(`${next.x},${next.y}`);
      if (fits(walls, next, radius, flies, 0)) spots.push(next);
    }
  }
  return spots;
}
