import { ARCANE, BONE, GOLD, type Ramp, SOUL, WATER } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { BASALT, mix, ROCK, tone } from "../paint/colours.ts";
import { hash, noise } from "../paint/noise.ts";
import { inked, lump, stack } from "../paint/solids.ts";
import { Prop } from "./prop.ts";

function mushroom(width: number, height: number, ramp: Ramp): Picture {
  const cap = lump(width, Math.ceil(width * 0.55), ramp, width, 0.05);
  for (let spot = 0; spot < width / 3; spot++) {
    const [x, y] = [Math.floor(hash(spot, width) * width), Math.floor(hash(spot, height) * (cap.height - 3))];
    if (cap.alphaAt(x - 1, y) && cap.alphaAt(x + 2, y)) cap.box(x, y, 2, width > 14 ? 2 : 1, ramp[4]);
  }
  const gills = new Picture(width - 2, 4).oval((width - 3) / 2, 1, (width - 2) / 2, 2.4, ramp[3]);
  const thickness = Math.max(2, Math.round(width / 5));
  const stem = new Picture(thickness + 4, height).paint((x, y) => {
    const across = (x - 2 - Math.round(Math.sin((y / height) * 3 + width))) / thickness;
    return across >= 0 && across < 1 && mix(tone(BONE, 2.25 - across * 2), ramp[2], 0.55 - (0.3 * y) / height);
  });
  return stack([stem, 0, 0], [gills, 0, height - 2], [cap, 0, height]);
}

function mushrooms(size: number, ramp: Ramp): Prop {
  const one = (share: number): Picture =>
    inked(mushroom(Math.round(size * share), Math.round(size * share * 0.7), ramp));
  const aside = Math.round(size * 0.45);
  return new Prop(stack([one(1), 0, 2], [one(0.55), -aside, 0], [one(0.42), aside, 0]));
}

function shard(width: number, height: number, lean: number, ramp: Ramp): Picture {
  const reach = Math.ceil(Math.abs(lean) * height);
  const picture = new Picture(width + 2 * reach, height);
  return picture.paint((x, y) => {
    const across = (x + 0.5 - picture.width / 2 - lean * (height - y)) / (width / 2);
    if (Math.abs(across) > Math.min(1, (y + 0.5) / (width * 0.8))) return undefined;
    const facet = Math.abs(across + 0.2) < 0.18 ? 4 : across < 0 ? 3 : across < 0.55 ? 2.25 : 1.5;
    return tone(ramp, facet + (y < width * 0.8 ? 0.5 : 0) - Math.floor((y / height) * 3) / 2);
  });
}

function crystals(size: number, ramp: Ramp): Prop {
  const one = (share: number, lean: number): Picture =>
    inked(shard(Math.round(3 + size * share * 0.2), Math.round(size * share), lean, ramp), ramp[0]);
  const aside = Math.round(size / 6);
  const base = lump(Math.round(size * 0.8), Math.round(size / 4), ROCK, size);
  return new Prop(stack([one(0.7, -0.35), -aside, 2], [one(1, 0.05), 0, 2], [one(0.55, 0.45), aside, 1], [base, 0, 0]));
}

function spire(width: number, height: number, ramp: Ramp): Picture {
  return new Picture(width, height).paint((x, y) => {
    const half = (width / 2) * (0.12 + 0.88 * (y / height) ** 1.3) + noise(0, y / 3, width) - 0.5;
    const across = (x + 0.5 - width / 2) / half;
    const isInside = Math.abs(across) < 1 && y < height - across ** 2 * 3;
    return isInside && tone(ramp, Math.round(4.8 - across * 2 - (y % 6 === 0 ? 1 : 0)) / 2);
  });
}

function spires(ramp: Ramp): Prop {
  return new Prop(
    stack([spire(14, 30, ramp), 0, 2], [inked(spire(10, 17, ramp)), -7, 0], [inked(spire(8, 11, ramp)), 7, 0]),
  );
}

function gold(width: number, height: number): Prop {
  const topAt = (x: number): number =>
    height * (0.8 - 0.75 * Math.sin((Math.PI * (x + 0.5)) / width) ** 1.3) + noise(x / 9, 0, height) * 4;
  const heap = new Picture(width, height).paint((x, y) => {
    const across = (2 * x + 1) / width - 1;
    if (y < topAt(x) + noise(x / 3, 0, width) * 2 || y > height * (0.8 + 0.2 * Math.sqrt(1 - across ** 2)))
      return undefined;
    const coin = hash((x + (y % 2)) >> 1, y, width);
    const glint = coin > 0.95 ? 1.75 : coin > 0.7 ? 0.5 : coin < 0.2 ? -0.75 : 0;
    return tone(GOLD, Math.round((2.6 - across * 1.1 - (y / height) * 1.5) * 2) / 2 + glint);
  });
  for (const [at, ramp] of [WATER, SOUL, ARCANE].entries()) {
    const [x, y] = [Math.round(width * (0.3 + at * 0.18)), Math.round(height * (0.5 + hash(at, width) * 0.3))];
    heap.box(x, y, 3, 2, ramp[2]).dot(x, y, ramp[4]);
  }
  return new Prop(heap, { width: width * 0.7, depth: height * 0.4, isRound: true });
}

export const TALL_MUSHROOMS: Prop = mushrooms(28, SOUL);
export const MUSHROOMS: Prop = mushrooms(14, SOUL);
export const VIOLET_MUSHROOMS: Prop = mushrooms(17, ARCANE);
export const TALL_CRYSTALS: Prop = crystals(36, ARCANE);
export const CRYSTALS: Prop = crystals(19, ARCANE);
export const BLUE_CRYSTALS: Prop = crystals(26, WATER);
export const STALAGMITES: Prop = spires(ROCK);
export const BOULDERS: Prop = new Prop(stack([lump(20, 15, ROCK, 1), -2, 2], [inked(lump(11, 8, ROCK, 2)), 6, 0]));
export const CRAGS: Prop = spires(BASALT);
export const GREAT_HEAP: Prop = gold(60, 30);
export const HEAP: Prop = gold(38, 19);
