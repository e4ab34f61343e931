import type { Point } from "../../../../src/client/index.ts";
import { type Box, boxAround, clamp } from "../../../geometry.ts";

const EDGE_PX = 8;
const STEP_PX = 6;
const LABEL_HEIGHT_PX = 16;
/** An arrow comes no nearer than this to the middle of the screen. */
const NEAREST_PX = 40;
/** In radians: how far round the screen an arrow may move to be clear. */
const DETOURS = [0, ...[0.15, 0.3, 0.45, 0.6, 0.8, 1, 1.25].flatMap((turn) => [turn, -turn])];
/** Moving one radian round the screen costs as much as moving this share of the way to its middle. */
const DETOUR_COST = 0.7;

export interface IndicatorPlacement {
  arrow: Point;
  label: Point;
  /** The bounding boxes of the two. */
  boxes: Box[];
}

/**
 * A spot near the screen's edge, in about this direction from its middle, where nothing covers an arrow or its label.
 */
export function placeIndicator(
  screen: { widthPx: number; heightPx: number },
  angle: number,
  sizes: { arrowPx: number; labelPx: number },
  covered: readonly Box[],
): IndicatorPlacement {
  const [halfWidth, halfHeight] = [screen.widthPx / 2, screen.heightPx / 2];
  const [halfArrow, halfLabel] = [sizes.arrowPx / 2, sizes.labelPx / 2];
  const placeAt = (bearing: number, reachPx: number): IndicatorPlacement => {
    const arrow = { x: halfWidth + Math.cos(bearing) * reachPx, y: halfHeight + Math.sin(bearing) * reachPx };
    const label = {
      x: clamp(arrow.x, EDGE_PX + halfLabel, screen.widthPx - EDGE_PX - halfLabel),
      // On the side away from where it points, unless that is nearly level.
      y: arrow.y + (Math.sin(angle) > 0.3 ? -1 : 1) * (halfArrow + LABEL_HEIGHT_PX / 2),
    };
    const boxes = [boxAround(arrow.x, arrow.y, halfArrow), boxAround(label.x, label.y, halfLabel, LABEL_HEIGHT_PX / 2)];
    return { arrow, label, boxes };
  };
  const reachOf = (bearing: number): number =>
    Math.min(
      (halfWidth - EDGE_PX - halfArrow) / Math.abs(Math.cos(bearing)),
      (halfHeight - EDGE_PX - halfArrow) / Math.abs(Math.sin(bearing)),
    );
  const isFree = (box: Box): boolean =>
    box.top >= 0 && box.bottom <= screen.heightPx && !covered.some((other) => overlap(box, other));
  let best = { place: placeAt(angle, NEAREST_PX), cost: Number.POSITIVE_INFINITY };
  for (const detour of DETOURS) {
    const edgePx = reachOf(angle + detour);
    for (let reachPx = edgePx; reachPx >= NEAREST_PX; reachPx -= STEP_PX) {
      const cost = DETOUR_COST * Math.abs(detour) + 1 - reachPx / edgePx;
      if (cost >= best.cost) break;
      const place = placeAt(angle + detour, reachPx);
      if (place.boxes.every(isFree)) best = { place, cost };
    }
  }
  return best.place;
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
