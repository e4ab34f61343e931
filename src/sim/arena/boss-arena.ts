import {
  angleTo,
  type Bounds,
  type BoundsShape,
  type Box,
  FULL_TURN,
  isInside,
  magnitude,
  nearestInside,
  type Point,
  pointAt,
} from "../../motion/index.ts";
import type { Rng } from "../random.ts";

/** An arena's size. `target` is what it will be once locked, `current` what it is now. Widths are full widths. */
export interface Footprint {
  shape: BoundsShape;
  cx: number;
  cy: number;
  targetR: number;
  targetW: number;
  targetH: number;
  currentR: number;
  currentW: number;
  currentH: number;
}

/**
 * Positions in an arena, so that no boss has to know its size or where it stands. `contains` and `clampPoint` use the
 * current footprint. The rest use the target, so that placements hold still while an arena closes.
 */
export interface BossArena {
  readonly cx: number;
  readonly cy: number;
  readonly shape: BoundsShape;
  /** For a rectangle, half of its shorter side. */
  radius(): number;
  diagonal(): number;
  bounds(): Box;
  /** The edge counts as inside. */
  contains(x: number, y: number): boolean;
  clampPoint(x: number, y: number, margin?: number): Point;
  /** Uniform over the area. */
  randomPoint(margin?: number): Point;
  /** East, south, west, north. */
  cardinalPoints(fracOfRadius: number): Point[];
  /** On a circle whatever the shape, clockwise from east. */
  ringPoints(count: number, fracOfRadius: number): Point[];
  /** Evenly along the boundary, clockwise: a circle's from east, a rectangle's from its top-left corner. */
  edgePoints(count: number): Point[];
  /** `dist` from the centre, on the side away from the player (east for one at the centre), then clamped. */
  oppositePlayer(playerX: number, playerY: number, dist: number): Point;
}

const DEFAULT_MARGIN = 20;

/** Wraps a footprint, which is read afresh on every call. */
export function createBossArena(footprint: Footprint, rng: Rng): BossArena {
  if (typeof rng !== "function") throw new TypeError("createBossArena needs an rng: a function returning [0, 1).");
  const centre = (): Point => ({ x: footprint.cx, y: footprint.cy });
  const target = (): Bounds => toBounds(footprint, footprint.targetR, footprint.targetW, footprint.targetH);
  const current = (): Bounds => toBounds(footprint, footprint.currentR, footprint.currentW, footprint.currentH);
  const radius = (): number => Math.min(target().halfWidth, target().halfHeight);

  const bounds = (): Box => {
    const { x, y, halfWidth, halfHeight } = target();
    return { minX: x - halfWidth, minY: y - halfHeight, maxX: x + halfWidth, maxY: y + halfHeight };
  };
  const clampPoint = (x: number, y: number, margin = DEFAULT_MARGIN): Point => nearestInside(current(), x, y, margin);
  const ringPoints = (count: number, fracOfRadius: number): Point[] =>
    evenShares(count).map((share) => pointAt(centre(), share * FULL_TURN, radius() * fracOfRadius));

  return {
    get cx(): number {
      return footprint.cx;
    },
    get cy(): number {
      return footprint.cy;
    },
    get shape(): BoundsShape {
      return footprint.shape;
    },
    radius,
    bounds,
    clampPoint,
    ringPoints,
    diagonal: () =>
      footprint.shape === "circle" ? 2 * footprint.targetR : magnitude(footprint.targetW, footprint.targetH),
    contains: (x, y) => isInside(current(), x, y, 0),
    randomPoint: (margin = DEFAULT_MARGIN) => randomPointIn(target(), margin, rng),
    cardinalPoints: (fracOfRadius) => ringPoints(4, fracOfRadius),
    edgePoints: (count) =>
      footprint.shape === "circle"
        ? ringPoints(count, 1)
        : evenShares(count).map((share) => alongPerimeter(bounds(), share)),
    oppositePlayer: (playerX, playerY, dist) => {
      const isCentred = playerX === footprint.cx && playerY === footprint.cy;
      const { x, y } = pointAt(centre(), isCentred ? 0 : angleTo({ x: playerX, y: playerY }, centre()), dist);
      return clampPoint(x, y);
    },
  };
}

export function footprintOf({ shape, x, y, halfWidth, halfHeight }: Bounds): Footprint {
  const [radius, width, height] = [Math.min(halfWidth, halfHeight), 2 * halfWidth, 2 * halfHeight];
  return {
    shape,
    cx: x,
    cy: y,
    targetR: radius,
    targetW: width,
    targetH: height,
    currentR: radius,
    currentW: width,
    currentH: height,
  };
}

function toBounds({ shape, cx, cy }: Footprint, radius: number, width: number, height: number): Bounds {
  const isCircle = shape === "circle";
  return { shape, x: cx, y: cy, halfWidth: isCircle ? radius : width / 2, halfHeight: isCircle ? radius : height / 2 };
}

function evenShares(count: number): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => index / count);
}

function randomPointIn(bounds: Bounds, margin: number, rng: Rng): Point {
  const roomX = Math.max(0, bounds.halfWidth - margin);
  if (bounds.shape === "circle") {
    const reach = roomX * Math.sqrt(rng());
    return pointAt(bounds, rng() * FULL_TURN, reach);
  }
  const roomY = Math.max(0, bounds.halfHeight - margin);
  return { x: bounds.x + (2 * rng() - 1) * roomX, y: bounds.y + (2 * rng() - 1) * roomY };
}

function alongPerimeter({ minX, minY, maxX, maxY }: Box, share: number): Point {
  const width = maxX - minX;
  const height = maxY - minY;
  const walked = share * 2 * (width + height);
  if (walked < width) return { x: minX + walked, y: minY };
  if (walked < width + height) return { x: maxX, y: minY + (walked - width) };
  if (walked < 2 * width + height) return { x: maxX - (walked - width - height), y: maxY };
  return { x: minX, y: maxY - (walked - 2 * width - height) };
}
