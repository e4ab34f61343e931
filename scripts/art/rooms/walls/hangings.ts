import { BLOOD, BONE, type Colour, FIRE, GOLD, type Ramp, SOUL, WOOD } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { BRONZE, IRON, LICHEN, mix, tone, VOID } from "../paint/colours.ts";
import { hash, honeycomb, noise, wrap } from "../paint/noise.ts";
import { block, inked, sketch, stack, symmetric } from "../paint/solids.ts";
import { stones } from "../paint/stones.ts";
import { SKULL } from "../props/bones.ts";
import { WALL_HEIGHT } from "./masonry.ts";

/** On a piece of wall so many tiles wide, with its shadow. */
function hung(thing: Picture, top: number, columns = 1): Picture {
  const picture = new Picture(columns * 16, WALL_HEIGHT);
  const left = Math.floor((picture.width - thing.width) / 2);
  return picture.paint((x, y) => thing.alphaAt(x - left - 1, y - top - 2) > 0 && VOID, 0.45).put(thing, left, top);
}

export function pilaster(ramp: Ramp): Picture {
  const shaft = block(10, 0, 36, ramp, 2.75);
  for (const x of [3, 6]) shaft.box(x, 2, 1, 32, tone(ramp, 1.75));
  shaft.box(0, 0, 10, 3, VOID, 0.35);
  return hung(
    inked(stack([shaft, 0, 6], [block(14, 2, 7, ramp, 2.25), 0, 0], [block(14, 2, 4, ramp, 2.5), 0, 41])),
    -1,
  );
}

export function banner(cloth: Ramp): Picture {
  const flag = new Picture(14, 33).paint((x, y) => {
    const [side, hem] = [Math.min(x - 1, 12 - x), 27 + Math.abs(x - 6.5) - y];
    if (y < 2) return tone(BRONZE, 3.5 - y * 1.5);
    if (side < 0 || hem < 0) return undefined;
    if ((side === 1 && hem > 1) || (hem > 1 && hem < 2.4)) return tone(GOLD, 1.25);
    return tone(cloth, y < 4 ? 1 : x < 5 ? 2.25 : x === 8 || x > 10 ? 1.5 : 2);
  });
  return hung(inked(flag.put(sketch("..3... ..33.. .233.2 .23332 233432 234432 .2332.", GOLD), 4, 11)), 5);
}

export function sconce(): Picture {
  return hung(inked(symmetric("3.34 3333 .221 ..22 ...2 ..32 ..21 ...1", IRON)), 22);
}

export function arms(): Picture {
  const swords = new Picture(24, 24);
  for (const [from, to] of [
    [0, 23],
    [23, 0],
  ] as const) {
    const along = (share: number): number => from + (to - from) * share;
    swords.line(from, 0, along(0.8), 18, IRON[4]).line(from, 1, along(0.8), 19, IRON[3]);
    swords.line(along(0.8), 19, to, 23, WOOD[3]).line(along(0.7), 21, along(0.9), 16, BRONZE[4]);
  }
  const shield = "444444 4rrrrg 4rrrrg 4rrrrg 4ggggg 4rrrrg 3rrrrg .3rrrg .3rrrg ..3rrg ...33g .....3";
  return hung(inked(swords.put(inked(symmetric(shield, IRON, { r: BLOOD[1], g: GOLD[1] })), 6, 4)), 11, 3);
}

export function ivy(seed: number): Picture {
  const picture = new Picture(32, 42);
  for (let x = 2; x < 29; x += 3) {
    const length = 4 + hash(x, seed) * 38 * (1 - Math.abs(x - 15) / 20);
    for (let y = 0; y < length; y += 2) {
      const [left, level] = [x + Math.round(Math.sin(y / 3 + x)), 2 + hash(x, y, seed) * 1.6];
      picture.box(left, y, 2, 2, tone(LICHEN, level)).dot(left + 1, y + 1, tone(LICHEN, level - 1));
    }
  }
  return hung(picture, 0, 2);
}

/** In the top left corner of a tile. */
export function cobweb(): Picture {
  return new Picture(16, 16).paint((x, y) => {
    const angle = (Math.atan2(y, x) * 6) / Math.PI;
    const [radius, offSpoke] = [Math.hypot(x, y), Math.abs(angle - Math.round(angle))];
    return radius < 15 && (offSpoke * radius < 0.9 || wrap(radius + offSpoke * 3, 4.5) < 1) && BONE[3];
  }, 0.35);
}

export function chain(length: number): Picture {
  const link = sketch(".3. 3.2 3.2 .2. .3.", IRON);
  const picture = new Picture(5, length + 5);
  for (let y = 0; y < length; y += 5) picture.put(link, 1, y);
  return picture.put(sketch(".443. 4...2 3...2 3...2 .221.", IRON), 0, length);
}

export function manacles(): Picture {
  return hung(stack([chain(20), -4, 0], [chain(15), 4, 5]), 9);
}

/** A round arch with a picture in its opening. */
export function arch(inside: Picture, ramp: Ramp, bottom = WALL_HEIGHT): Picture {
  const [width, height] = [inside.width + 8, inside.height + 4];
  const spring = Math.min(width / 2, 16);
  const depthAt = (x: number, y: number): number => {
    const across = Math.abs(x + 0.5 - width / 2);
    return y >= spring ? width / 2 - across : (1 - Math.hypot(across / (width / 2), (spring - y) / spring)) * spring;
  };
  const stoneAt = (x: number, y: number) => {
    const id = y >= spring ? 20 + Math.floor(y / 6) : Math.round(Math.atan2(spring - y, x - width / 2) * 2.55);
    return depthAt(x, y) > 0 && depthAt(x, y) <= 4.5 ? { id, ramp, level: 3 } : undefined;
  };
  const whole = new Picture(width, height)
    .paint((x, y) => depthAt(x, y) > 4 && inside.colourAt(x - 4, y - 4))
    .paint((x, y) => depthAt(x, y) > 4 && depthAt(x - 2, y - 3) <= 4 && VOID, 0.5)
    .put(stones(width, height, stoneAt, { wear: 0 }));
  return hung(inked(whole), bottom - height - 1, Math.ceil((width + 2) / 16) | 1);
}

export function barred(width: number, height: number, behind: Colour, inmate?: Picture): Picture {
  const picture = new Picture(width, height).paint((_, y) => mix(VOID, behind, Math.floor((y / height) * 5 + 1) / 5));
  if (inmate) picture.put(inmate, 6, height - inmate.height - 1, 0.7);
  for (let x = 3; x < width; x += 5) picture.box(x, 0, 1, height, IRON[3]).box(x + 1, 0, 1, height, IRON[1]);
  if (height > 20)
    for (const y of [11, height - 7]) picture.box(0, y, width, 1, IRON[3]).box(0, y + 1, width, 1, IRON[1]);
  return picture;
}

/** Shelves of skulls. */
export function niche(width: number, seed: number): Picture {
  const picture = new Picture(width, 29).box(0, 0, width, 29, VOID);
  for (const y of [3, 12, 21]) {
    for (let x = 1; x < width - 5; x += 7)
      if (hash(x, y, seed) < 0.85) picture.put(SKULL, x, y + Math.round(hash(y, x)), 0.45 + hash(x, y, 2) * 0.4);
    picture.box(0, y + 7, width, 1, BONE[0]);
  }
  return picture;
}

export function stainedGlass(): Picture {
  const paneAt = honeycomb(32, 6, 4, 0.7);
  return new Picture(20, 28).paint((x, y) => {
    const { id, depth } = paneAt(Math.abs(x - 9.5), y);
    return depth < 0.5 || Math.abs(x - 9.5) < 1 ? SOUL[0] : tone(SOUL, 1.25 + hash(id) * 1.5 + y / 40);
  });
}

export function furnace(width: number, height: number): Picture {
  return new Picture(width, height).paint((x, y) => {
    const heat = (y / height) * 3.4 + noise(x / 3, y / 9, 2) * 1.6 - Math.abs(x / width - 0.5) * 2.4 - 0.5;
    if (wrap(x - 2, 7) < 2 && y > height * 0.3) return tone(IRON, wrap(x - 2, 7) ? 0 : 1);
    return tone(FIRE, Math.round(heat * 2) / 2);
  });
}

/** Lava that pours from a spout to the foot of the wall. */
export function lavaFall(ramp: Ramp): Picture[] {
  return [0, 1, 2, 3].map((frame) =>
    new Picture(16, WALL_HEIGHT)
      .paint((x, y) => {
        const inside = (y > 43 ? 8 : 4.5 + y / 30) - Math.abs(x - 7.5);
        const streak = noise(x / 1.5, (y - frame * 8) / 8, 3, 4);
        return y > 14 && inside > 0 && tone(FIRE, inside < 1 ? 1 : 1.75 + Math.round(streak * 3) / 2);
      })
      .put(inked(block(14, 3, 4, ramp, 2.5)), 0, 8),
  );
}
