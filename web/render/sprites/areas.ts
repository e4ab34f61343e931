import type { Texture } from "pixi.js";
import {
  type AimingMark,
  type BeamView,
  type Kind,
  type Point,
  type Scene,
  type Sprite,
  wallsIn,
  type ZoneView,
  zoneCovers,
} from "../../../src/client/index.ts";
import { assetsOf } from "../../assets/current.ts";
import type { Easel } from "../core/context.ts";
import type { Stamps } from "../core/sprite-pool.ts";
import { clipOf, looped } from "./clips.ts";
import { putGlow, putSprite, scaleOf } from "./draw-sprite.ts";
import { spotsIn } from "./scatter.ts";

export type Area = NonNullable<AimingMark["area"]> & { reaches?(spot: Point): boolean };

/** The frame for one copy, given a number from 0 to 1 that is that copy's own. Undefined leaves it out. */
export type FrameOfCopy = (lot: number) => Texture | undefined;

/** Each copy's light would be too bright, and too slow. */
const GLOWING_SHARE = 0.3;

/** Cover from a zone has to look like cover. */
export function areaOfZone(zone: ZoneView, scene: Scene): Area {
  if (!zone.needsSight) return zone;
  return { ...zone, reaches: ({ x, y }) => zoneCovers(zone, { x, y, radius: 0 }, scene.obstacles, wallsIn(scene)) };
}

export function areaOfBeam({ x, y, angle, length, width }: BeamView): Area {
  return { shape: "line", x, y, angle, reach: length, span: width };
}

/** A zone or a beam that is live. Returns whether its ability has a sprite for that. */
export function drawLasting(easel: Easel, layer: Stamps, ability: Kind, area: Area): boolean {
  const { sprite } = assetsOf(ability);
  const clip = clipOf(sprite);
  if (sprite && clip) drawOverArea(easel, layer, sprite, area, (lot) => looped(clip, easel.seconds + lot * 9));
  return clip !== undefined;
}

/** One sprite that fits the area, or copies that fill it. */
export function drawOverArea(easel: Easel, layer: Stamps, sprite: Sprite, area: Area, frameOf: FrameOfCopy): void {
  if (sprite.repeat === undefined) {
    const texture = frameOf(0);
    if (texture) drawFitted(easel, layer, sprite, texture, area);
    return;
  }
  const scale = scaleOf(sprite, sprite.repeat);
  for (const spot of spotsIn(area, sprite.repeat)) {
    const texture = easel.camera.sees(spot, sprite.repeat * 2) && area.reaches?.(spot) !== false && frameOf(spot.lot);
    if (!texture) continue;
    if (spot.lot < GLOWING_SHARE) putGlow(easel, sprite, spot, scale * 1.5, 0.6);
    putSprite(layer, sprite, texture, spot, { scale, facing: area.angle });
  }
}

function drawFitted(easel: Easel, layer: Stamps, sprite: Sprite, texture: Texture, area: Area): void {
  const { shape, reach, span, angle } = area;
  if (shape === "circle" || shape === "ring") {
    const scale = (2 * reach) / texture.width;
    putGlow(easel, sprite, area, scale * 0.7);
    putSprite(layer, sprite, texture, area, { scale, facing: angle });
    return;
  }
  const height = shape === "line" ? span : 2 * reach * Math.sin(Math.min(span, Math.PI) / 2);
  layer.put(texture, area, reach, { height, angle, anchorX: 0 });
}
