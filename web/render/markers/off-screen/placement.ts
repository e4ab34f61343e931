import type { Point } from "../../../../src/client/index.ts";
import { clamp } from "../../../geometry.ts";
import type { ScreenBox } from "../../../hud/bounding-boxes.ts";

const EDGE_PX = 8;
const STEP_PX = 6;
const LABEL_HEIGHT_PX = 16;
/** An arrow comes no nearer than this to the middle of the screen. */
const NEAREST_PX = 40;
/** In radians: how far round the screen an arrow may move to be clear. */
const DETOURS = [0, ...[0.15, 0.3, 0.45, 0.6, 0.8, 1, 1.25].flatMap((turn) => [turn, -turn])];
/** A radian round is as bad as this share of the way in. */
const DETOUR_COST = 0.7;

export interface PointerPlace {
  arrow: Point;
  label: Point;
  /** What the two take up. */
  boxes: ScreenBox[];
}

/** A spot near the screen's edge, in about this direction from its middle, where nothing covers an arrow or its label. */
export function placePointer(
  screen: { widthPx: number; heightPx: number },
  angle: number,
  sizes: { arrowPx: number; labelPx: number },
  covered: readonly ScreenBox[],
): PointerPlace {
  const [halfWidth, halfHeight] = [screen.widthPx / 2, screen.heightPx / 2];
  const [halfArrow, halfLabel] = [sizes.arrowPx / 2, sizes.labelPx / 2];
  const placeAt = (bearing: number, reachPx: number): PointerPlace => {
    const arrow = { x: halfWidth + Math.cos(bearing) * reachPx, y: halfHeight + Math.sin(bearing) * reachPx };
    const label = {
      x: clamp(arrow.x, EDGE_PX + halfLabel, screen.widthPx - EDGE_PX - halfLabel),
      // On the side away from where it points, unless that is nearly level.
      y: arrow.y + (Math.sin(angle) > 0.3 ? -1 : 1) * (halfArrow + LABEL_HEIGHT_PX / 2),
    };
    const boxes = [boxAt(arrow, halfArrow, halfArrow), boxAt(label, halfLabel, LABEL_HEIGHT_PX / 2)];
    return { arrow, label, boxes };
  };
  const reachOf = (bearing: number): number =>
    Math.min(
      (halfWidth - EDGE_PX - halfArrow) / Math.abs(Math.cos(bearing)),
      (halfHeight - EDGE_PX - halfArrow) / Math.abs(Math.sin(bearing)),
    );
  const isFree = (box: ScreenBox): boolean =>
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

export function overlap(a: ScreenBox, b: ScreenBox): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function boxAt({ x, y }: Point, halfWidth: number, halfHeight: number): ScreenBox {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}
