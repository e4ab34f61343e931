import { type Colour, FIRE, type Ramp, SOUL } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { VOID } from "../paint/colours.ts";
import { sketch } from "../paint/solids.ts";
import type { Spot } from "../plans/plan.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, type Tile, Tileset } from "../tiled/tileset.ts";

const SIZE = 96;
export const LIGHTS: Tileset = new Tileset("lights", SIZE, SIZE, 4);
export const FLAMES: Tileset = new Tileset("flames", TILE, TILE, 4);

/** `strengthAt` is asked with both numbers from -1 to 1. */
function wash(colour: Colour, strengthAt: (x: number, y: number) => number): Tile {
  const picture = new Picture(SIZE, SIZE);
  for (let y = 0; y < SIZE; y++)
    for (let x = 0; x < SIZE; x++)
      picture.dot(x, y, colour, Math.round(strengthAt((2 * x + 1) / SIZE - 1, (2 * y + 1) / SIZE - 1) * 64) / 64);
  return LIGHTS.add(picture);
}

function glow(colour: Colour, strength: number): Tile {
  return wash(colour, (x, y) => strength * Math.max(0, 1 - Math.hypot(x, y)) ** 1.6);
}

export const FIRELIGHT: Tile = glow(0xff7d1f, 0.36);
export const LAMPLIGHT: Tile = glow(0xff9a3d, 0.16);
export const LAVALIGHT: Tile = glow(0xff4d17, 0.3);
export const SOULLIGHT: Tile = glow(0x14e0a4, 0.25);
export const CRYSTAL_LIGHT: Tile = glow(0xa640ff, 0.28);
export const MOONLIGHT: Tile = glow(0x59a8ff, 0.16);
export const GLOOM: Tile = wash(VOID, (x, y) => 0.3 * (1 + Math.cos(Math.PI * Math.min(1, Math.hypot(x, y)))));
/** Falls from the top left, through bars. */
export const SHAFT: Tile = wash(0xa8d4ff, (x, y) => {
  const across = (x - y * 0.55) / (0.3 + y * 0.14);
  const rays = 0.75 + 0.25 * Math.cos(across * 8);
  const fade = Math.min(1, (y + 1) * 3, (1 - y) * 0.8) * Math.min(1, Math.max(0, 1 - Math.abs(across)) * 2.5);
  return 0.17 * rays * fade;
});

/** Stretches a light over so many tiles round each spot. Props stand in the light, which would make them hazy, but under the gloom. */
export function shine(map: TiledMap, tile: Tile, across: number, down: number, spots: readonly Spot[]): void {
  const [width, height] = [across * TILE, down * TILE];
  for (const [x, y] of spots)
    map.add(tile === GLOOM ? "gloom" : "light", {
      tile,
      x: Math.round(x * TILE - width / 2),
      y: Math.round(y * TILE + height / 2),
      width,
      height,
    });
}

const FLICKER = [
  "...1... ...2... ..12... ..221.. .12321. .23321. 1234321 1344431 .23432.",
  "....1.. ....... ...21.. ..122.. ..2321. .123321 1234321 1344431 .23432.",
  "....... ..1.... ..21... .122.1. .23221. 123321. 1234321 1344431 .23432.",
  "..1.... ....... ...1... ..121.. .1232.. .23331. 1234421 1344431 .23432.",
];

const BLAZE = [
  `.....1..... .....2..... ....12..1.. .1..221.... ...1232.... ..122321.1. ..2333221.. .123343321. 12334443321
   12344444321 .234444432.`,
  `......1.... ..1........ ......21... .....221... ....1232... .1.12332... ..1233321.. .223433321. 12344433321
   12344444321 .234444432.`,
  `........... ....1...1.. ....2...... ...122..... ...2321.1.. ..12332.2.. ..2333222.. .123433321. 12334443221
   12344444321 .234444432.`,
  `...1....... ........... .....1..... ..1..21.... ..2.1221... ..212332... .122333321. .123344321. 12334444321
   12344444321 .234444432.`,
];

function flame(texts: readonly string[], ramp: Ramp): Tile {
  const frames = texts.map((text) => {
    const tongue = sketch(text, ramp);
    return new Picture(TILE, TILE).put(tongue, (TILE - 1 - tongue.width) / 2, TILE - tongue.height);
  });
  return FLAMES.add(frames, { durationMs: 160 });
}

/** A flame, the light that it gives, and how many tiles wide that is. */
export type Fire = readonly [flame: Tile, light: Tile, reach: number];
export const TORCH: Fire = [flame(FLICKER, FIRE), FIRELIGHT, 8];
export const SOUL_FIRE: Fire = [flame(FLICKER, SOUL), SOULLIGHT, 8];
export const CRESSET: Fire = [flame(BLAZE, FIRE), FIRELIGHT, 10];

/** `lift` tiles above each spot. Only the flame is animated, which keeps what is painted again small. */
export function kindle(map: TiledMap, [tile, light, reach]: Fire, spots: readonly Spot[], lift = 0): void {
  for (const [x, ground] of spots) {
    const y = ground - lift;
    map.add("flames", { tile, x: (x - 0.5) * TILE, y: Math.round(y * TILE), width: TILE, height: TILE });
    shine(map, light, reach, reach, [[x, y + 1]]);
    shine(map, light, 3, 3, [[x, y - 0.25]]);
  }
}
