/** SVG path data, in which a body is 100 units in radius and faces along +x. */
export type SvgPath = string;

/** x, y, x, y, and so on. */
export type Corners = readonly number[];

export interface Shape {
  /** Armour, from the bottom layer up. */
  hull: SvgPath[];
  /** Filled with the body's colour. */
  trim?: SvgPath[];
  /** Lit from within. */
  core: SvgPath[];
  /** Turns slowly, under the hull. */
  rotor?: SvgPath[];
  /** Stays upright wherever the body faces. */
  isUpright?: boolean;
}

/** No shape, with its glow, reaches further than this from its centre. */
export const SHAPE_REACH = 200;

export function polygon(corners: Corners): SvgPath {
  return `M${corners.map((value) => value.toFixed(1)).join(" ")}Z`;
}

export function disc(radius: number, x = 0, y = 0): SvgPath {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/** A symmetrical path, from its half below the x axis, listed nose to tail. */
export function mirrored(half: Corners): SvgPath {
  const back = pointsOf(half).reverse();
  return polygon([...half, ...back.flatMap(([x, y]) => [x, -y])]);
}

/** A path and its reflection in the x axis. */
export function pair(corners: Corners): SvgPath[] {
  return [polygon(corners), polygon(pointsOf(corners).flatMap(([x, y]) => [x, -y]))];
}

/** Separate copies, evenly around the centre. */
export function around(count: number, corners: Corners, offsetTurns = 0): SvgPath[] {
  return copies(count, corners, offsetTurns).map(polygon);
}

/** Copies around the centre, joined into one path. */
export function rosette(count: number, corners: Corners, offsetTurns = 0): SvgPath {
  return polygon(copies(count, corners, offsetTurns).flat());
}

export function regular(sides: number, radius: number, offsetTurns = 0): SvgPath {
  return rosette(sides, [radius, 0], offsetTurns);
}

/** The corners of a piece of ring, centred on the x axis. */
export function band(inner: number, outer: number, degrees: number): Corners {
  const angles = Array.from({ length: 9 }, (_, step) => ((step / 8 - 0.5) * degrees * Math.PI) / 180);
  const along = (radius: number, list: number[]): number[] =>
    list.flatMap((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
  return [...along(outer, angles), ...along(inner, angles.toReversed())];
}

function copies(count: number, corners: Corners, offsetTurns: number): number[][] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count + offsetTurns) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return pointsOf(corners).flatMap(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
  });
}

function pointsOf(corners: Corners): [number, number][] {
  return Array.from({ length: corners.length / 2 }, (_, index) => [
    corners[2 * index] ?? 0,
    corners[2 * index + 1] ?? 0,
  ]);
}
