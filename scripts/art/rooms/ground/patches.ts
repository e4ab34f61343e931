import { BONE, type Colour, GOLD, type Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { mix, STRAW, tone, VOID } from "../paint/colours.ts";
import { hash, noise, pick } from "../paint/noise.ts";
import { lump } from "../paint/solids.ts";
import { BONES } from "../props/bones.ts";
import { TILE } from "../tiled/tileset.ts";

/** A ragged spot of so many tiles. Its depth is about 1 in the middle, and below 0 outside it. */
export class Patch {
  readonly picture: Picture;
  readonly seed: number;

  constructor(columns: number, rows: number, seed: number) {
    this.picture = new Picture(columns * TILE, rows * TILE);
    this.seed = seed;
  }

  depthAt(x: number, y: number): number {
    const { width, height } = this.picture;
    const fromMiddle = Math.hypot((2 * x) / width - 1, (2 * y) / height - 1);
    return 1 - fromMiddle - 0.62 * noise(x / 13, y / 9, this.seed) - 0.1 * noise(x / 4, y / 3, this.seed);
  }

  /** Drops a thing for about every `area` pixels, most thickly in the middle. */
  strew(area: number, drop: (x: number, y: number, seed: number) => void): Picture {
    const { width, height } = this.picture;
    for (let at = 0; at < (width * height) / area; at++) {
      const [angle, reach] = [hash(at, this.seed) * 2 * Math.PI, hash(at, this.seed, 1) ** 0.8];
      const along = (length: number, share: number): number =>
        2 + Math.floor(((1 + share * reach) / 2) * (length - 12));
      drop(along(width, Math.cos(angle)), along(height, Math.sin(angle)), at + this.seed * 100);
    }
    return this.picture;
  }
}

/** It breaks up into tufts at its edge, and creeps further along the grid, where flagstones have their joints. */
export function moss(patch: Patch, ramp: Ramp, creep = 0): Picture {
  const { picture, seed } = patch;
  const isJoint = (along: number): boolean => (along + 2) % TILE < 3;
  const depthAt = (x: number, y: number): number => {
    const tufts = 0.55 * noise(x / 5, y / 3.5, seed) + 0.3 * noise(x / 2, y / 1.5, 5) - 0.42;
    const room = Math.min(x, y, picture.width - x, picture.height - y) / 12 - 0.1;
    return Math.min(room, patch.depthAt(x, y) * 0.7 + tufts + (isJoint(x) || isJoint(y) ? creep : 0));
  };
  picture.paint((x, y) => depthAt(x, y) > -0.08 && ramp[1], 0.4);
  picture.paint((x, y) => {
    const depth = depthAt(x, y);
    if (depth <= 0.05) return depthAt(x, y - 1) > 0.05 && ramp[0];
    return tone(ramp, depth > 0.2 && depthAt(x, y - 1) <= 0.2 ? 2.75 : depth > 0.2 ? 2 : 1.5);
  }, 0.8);
  return patch.strew(260, (x, y) => {
    if (depthAt(x, y) > 0.15) picture.box(x, y - 2, 1, 3, ramp[3]).box(x + 2, y - 1, 1, 2, tone(ramp, 2.5));
  });
}

/** The floor shows through, so that nobody takes it for a pool. */
export function puddle(patch: Patch, ramp: Ramp): Picture {
  const depthAt = (x: number, y: number): number =>
    patch.depthAt(x, y) - 0.4 * noise(x / 8, y / 3.5, patch.seed) + 0.14;
  const isWet = (x: number, y: number): boolean => depthAt(x, y) > 0;
  const glints = (x: number, y: number): boolean => isWet(x, y - 3) && noise(x / 6, y * 1.3, 3) > 0.84;
  return patch.picture
    .paint((x, y) => depthAt(x, y) > -0.1 && VOID, 0.15)
    .paint((x, y) => isWet(x, y) && tone(ramp, isWet(x, y - 1) ? 1.25 : -1), 0.3)
    .paint((x, y) => isWet(x, y) && (!isWet(x, y + 1) || glints(x, y)) && ramp[4], 0.17);
}

export function stain(patch: Patch, colour: Colour): Picture {
  for (const depth of [-0.05, 0.12, 0.3])
    patch.picture.paint((x, y) => patch.depthAt(x, y) + 0.12 * hash(x >> 1, y) > depth + 0.06 && colour, 0.14);
  return patch.picture;
}

export function straw(patch: Patch, area: number): Picture {
  // Where it lies thick, no floor shows.
  if (area < 20) patch.picture.paint((x, y) => patch.depthAt(x, y) > 0.1 && tone(STRAW, 1.25), 0.8);
  return patch.strew(area, (x, y, seed) => {
    if (patch.depthAt(x, y) < -0.3 * hash(seed, 3) ** 3) return;
    const [dx, dy] = [2 + Math.round(hash(seed, 1) * 3), Math.round(hash(seed, 2) * 5 - 2.5)];
    patch.picture.line(x, y + 1, x + dx, y + dy + 1, tone(STRAW, 0.5));
    patch.picture.line(x, y, x + dx, y + dy, tone(STRAW, pick([1.25, 1.5, 1.75, 2, 2.5], seed)));
  });
}

export function rubble(patch: Patch, ramp: Ramp): Picture {
  return patch.strew(110, (x, y, seed) => {
    const width = pick([3, 3, 4, 4, 5, 7], seed);
    const height = Math.ceil(width * 0.7);
    patch.picture.box(x + 1, y + height - 1, width, 2, VOID, 0.4).put(lump(width, height, ramp, seed, 0.2), x, y);
  });
}

export function bones(patch: Patch): Picture {
  return patch.strew(280, (x, y, seed) => {
    const bone = pick(BONES, seed);
    const dimmed = (dx: number, dy: number): Colour => mix(bone.colourAt(dx, dy), BONE[0], 0.58);
    const alone = (colourAt: (dx: number, dy: number) => Colour): Picture =>
      new Picture(bone.width, bone.height).paint((dx, dy) => bone.alphaAt(dx, dy) > 0 && colourAt(dx, dy));
    patch.picture.put(
      alone(() => VOID),
      x,
      y + 1,
      0.5,
    );
    patch.picture.put(alone(dimmed), x, y);
  });
}

export function coins(patch: Patch, area: number): Picture {
  return patch.strew(area, (x, y, seed) => {
    const level = pick([0.5, 1, 1, 1.5, 2], seed);
    patch.picture.box(x, y + 1, 3, 1, tone(GOLD, level - 1)).box(x, y, 3, 1, tone(GOLD, level));
    patch.picture.dot(x, y, tone(GOLD, level + 0.5));
  });
}

export function cracks(patch: Patch, colour: Colour, lip: Colour): Picture {
  const { picture, seed } = patch;
  for (let arm = 0; arm < 4; arm++) {
    let [x, y] = [picture.width / 2, picture.height / 2];
    for (let step = 0; step < 30 && patch.depthAt(x, y) > -0.25; step++) {
      const angle = arm * 1.6 + seed + (hash(seed, arm, step / 3) - 0.5) * 2;
      [x, y] = [x + Math.cos(angle), y + Math.sin(angle) * 0.8];
      if (picture.alphaAt(Math.round(x), Math.round(y + 1)) === 0) picture.dot(x, y + 1, lip, 0.35);
      picture.dot(x, y, colour, 1 - step / 40);
    }
  }
  return picture;
}
