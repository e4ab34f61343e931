import * as motion from "../src/motion/index.ts";

const { SegmentGrid, Walls } = motion;
const HALF_SIDE = 1000;

/** With every door closed. */
export function wallsOf(segments: readonly motion.Segment[]): motion.Walls {
  return new Walls(new SegmentGrid(segments, HALF_SIDE, HALF_SIDE), []);
}

type Segments = motion.Segment[];

/** In place of `Walls`, each takes the list of the walls that stand. */
export const WALL_FORMULAS = {
  isOpenAt: motion.isOpenAt,
  normalAt: motion.normalAt,
  contactWith: (...args: Parameters<typeof motion.contactWith>): number | null => {
    const contact = motion.contactWith(...args);
    return contact === motion.MISS ? null : contact;
  },
  stop: (walls: Segments, from: motion.Point, to: motion.Point, radius: number): motion.Point =>
    wallsOf(walls).stop(from, to, radius, false),
  slide: (walls: Segments, body: motion.Mover, from: motion.Point, radius: number): motion.Mover => {
    const moved = { ...body };
    wallsOf(walls).slide(moved, from.x, from.y, radius, false);
    return moved;
  },
  beamLengthAt: (beam: motion.BeamPath, tick: number, walls: Segments): number =>
    motion.beamLengthAt(beam, tick, wallsOf(walls)),
  beamReaches: (beam: motion.BeamPath, tick: number, body: motion.Circle, walls: Segments): boolean =>
    motion.beamReaches(beam, tick, body, wallsOf(walls)),
};

const SLANT: motion.Segment = { x1: 120, y1: -200, x2: 200, y2: 40, radius: 8, low: false, door: -1 };
/** A thick wall at a slant, which meets the edge of a pit at a sharp angle. */
export const CORNER: Segments = [SLANT, { x1: 200, y1: 40, x2: -100, y2: 40, radius: 0, low: true, door: -1 }];
const FROM = { x: 60, y: -50 };
const STEPS = [
  { x: 20, y: 10 },
  { x: 150, y: -20 },
  { x: 300, y: 200 },
  { x: 60, y: -220 },
  { x: -40, y: 500 },
];
const BEAM = { ...FROM, angle: 0, turn: 6, length: 900, width: 30, startTick: 100, endTick: 130 };
const after = ({ x, y }: motion.Point): motion.Point => ({ x: FROM.x + x, y: FROM.y + y });

export const WALL_CASES: { [Name in keyof typeof WALL_FORMULAS]: Parameters<(typeof WALL_FORMULAS)[Name]>[] } = {
  isOpenAt: [99, 100].map((tick) => [{ open: true, changeTick: 100 }, tick]),
  normalAt: STEPS.map(after).map(({ x, y }) => [SLANT, x, y]),
  contactWith: [18, 110].flatMap((radius) =>
    STEPS.map(({ x, y }): Parameters<typeof motion.contactWith> => [SLANT, FROM.x, FROM.y, x, y, radius]),
  ),
  stop: STEPS.map((step) => [CORNER, FROM, after(step), 18]),
  slide: STEPS.map((step) => [CORNER, { ...after(step), vx: 3 * step.x, vy: 3 * step.y }, FROM, 18]),
  beamLengthAt: [100, 102, 108].map((tick) => [BEAM, tick, CORNER]),
  beamReaches: [120, 200, 600].map((x) => [BEAM, 100, { x, y: -40, radius: 18 }, CORNER]),
};
