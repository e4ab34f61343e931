import { type AimingMark, type Point, zoneContains } from "../../../src/client/index.ts";
import { noise } from "../../art/noise.ts";
import { offset } from "../../geometry.ts";

/** An area with room for more has them further apart. */
const MAX_COPIES = 260;

/**
 * Points that fill an area, at least `minGap` apart and from north to south. Each keeps its `random` in every frame.
 */
export function scatterIn(area: NonNullable<AimingMark["area"]>, minGap: number): (Point & { random: number })[] {
  const { shape, reach, span, angle } = area;
  const points: (Point & { random: number })[] = [];
  if (shape === "line") {
    const gap = Math.max(minGap, Math.sqrt((reach * span) / MAX_COPIES), reach / MAX_COPIES);
    const rows = Math.max(1, Math.round(span / gap));
    for (let step = 0; (step + 0.5) * gap < reach; step++) {
      for (let row = 0; row < rows; row++) {
        const along = offset(area, angle, (step + 0.5) * gap);
        points.push({
          ...offset(along, angle + Math.PI / 2, (row - (rows - 1) / 2) * gap),
          random: noise(step, row, 0),
        });
      }
    }
    return points.sort((a, b) => a.y - b.y);
  }
  const size = {
    circle: Math.PI * reach ** 2,
    ring: Math.PI * (reach ** 2 - span ** 2),
    cone: (span * reach ** 2) / 2,
  };
  // In whole steps, or a growing zone's copies would slide. A thin ring must not have all its middle searched.
  const gap = minGap * Math.ceil(Math.max(Math.sqrt(size[shape] / MAX_COPIES), reach / 30, 1) / minGap);
  const steps = Math.ceil(reach / gap);
  for (let row = -steps; row <= steps; row++) {
    for (let column = -steps; column <= steps; column++) {
      const shift = (salt: number): number => (noise(column, row, salt) - 0.5) * 0.5;
      const [x, y] = [area.x + (column + (row & 1) / 2 + shift(1)) * gap, area.y + (row + shift(2)) * gap];
      if (zoneContains(area, area, { x, y })) points.push({ x, y, random: noise(column, row, 0) });
    }
  }
  return points;
}
