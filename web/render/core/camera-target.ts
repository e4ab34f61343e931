import type { Point, Scene } from "../../../src/client/index.ts";
import { clamp } from "../../geometry.ts";
import type { Camera } from "./camera.ts";

/**
 * The camera leans from the followed ship towards the boss: by `share` of the distance, and at most `ofScreen` of the
 * screen. On an upright phone it leans north by only `overButtons`, to keep the ship clear of the touch buttons.
 */
const LEAN = { share: 0.35, ofScreen: 0.16, overButtons: 0.04 };

/** The point that the camera moves towards. */
export function cameraTarget(camera: Camera, scene: Scene, seat: number | undefined): Point {
  const party = followedPoint(scene, seat) ?? camera;
  const boss = centreOf(scene.enemies.filter(({ isBoss }) => isBoss)) ?? party;
  const lean = (gap: number, screenPx: number, backShare = LEAN.ofScreen): number =>
    clamp(gap * LEAN.share, -(screenPx * backShare) / camera.zoom, (screenPx * LEAN.ofScreen) / camera.zoom);
  const isUpright = camera.heightPx > camera.widthPx;
  return {
    x: party.x + lean(boss.x - party.x, camera.widthPx),
    y: party.y + lean(boss.y - party.y, camera.heightPx, isUpright ? LEAN.overButtons : undefined),
  };
}

/** The ship in `seat`, or else the middle of the party. */
export function followedPoint({ ships }: Scene, seat: number | undefined): Point | undefined {
  return ships.find(({ id }) => id === seat) ?? centreOf(ships);
}

function centreOf(points: readonly Point[]): Point | undefined {
  if (points.length === 0) return undefined;
  const mean = (axis: "x" | "y"): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}
