import type { Texture } from "pixi.js";
import {
  type AimingMark,
  type BeamView,
  type Kind,
  type Point,
  type Sprite,
  zoneContains,
} from "../../../src/client/index.ts";
import { noise } from "../../art/scenery.ts";
import { assetsOf } from "../../assets/current.ts";
import { offset } from "../../geometry.ts";
import type { Easel } from "../easel.ts";
import type { Stamps } from "../stamps.ts";
import { clipOf, looped } from "./clips.ts";
import { putGlow, putSprite, scaleOf } from "./put-sprite.ts";

export type Area = NonNullable<AimingMark["area"]>;

/** The frame for one copy, given a number from 0 to 1 that is that copy's own. Undefined leaves it out. */
export type FrameOfCopy = (lot: number) => Texture | undefined;

/** An area with room for more has them further apart. */
const MAX_COPIES = 260;
/** Each copy's light would be too bright, and too slow. */
const GLOWING_SHARE = 0.3;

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
    const texture = easel.camera.sees(spot, sprite.repeat * 2) && frameOf(spot.lot);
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

/** From north to south, so that the nearer stand in front. Each keeps its lot from frame to frame. */
export function spotsIn(area: Area, least: number): (Point & { lot: number })[] {
  const { shape, reach, span, angle } = area;
  const spots: (Point & { lot: number })[] = [];
  if (shape === "line") {
    const gap = Math.max(least, Math.sqrt((reach * span) / MAX_COPIES), reach / MAX_COPIES);
    const rows = Math.max(1, Math.round(span / gap));
    for (let step = 0; (step + 0.5) * gap < reach; step++) {
      for (let row = 0; row < rows; row++) {
        const along = offset(area, angle, (step + 0.5) * gap);
        spots.push({ ...offset(along, angle + Math.PI / 2, (row - (rows - 1) / 2) * gap), lot: noise(step, row, 0) });
      }
    }
    return spots.sort((a, b) => a.y - b.y);
  }
  const size = {
    circle: Math.PI * reach ** 2,
    ring: Math.PI * (reach ** 2 - span ** 2),
    cone: (span * reach ** 2) / 2,
  };
  // In whole steps, or a growing zone's copies would slide. A thin ring must not have all its middle searched.
  const gap = least * Math.ceil(Math.max(Math.sqrt(size[shape] / MAX_COPIES), reach / 30, 1) / least);
  const steps = Math.ceil(reach / gap);
  for (let row = -steps; row <= steps; row++) {
    for (let column = -steps; column <= steps; column++) {
      const shift = (salt: number): number => (noise(column, row, salt) - 0.5) * 0.5;
      const [x, y] = [area.x + (column + (row & 1) / 2 + shift(1)) * gap, area.y + (row + shift(2)) * gap];
      if (zoneContains(area, area, { x, y })) spots.push({ x, y, lot: noise(column, row, 0) });
    }
  }
  return spots;
}
