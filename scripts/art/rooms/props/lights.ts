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

export const FIRELIGHT: Tile = glow(0xff8c2e, 0.42);
export const LAMPLIGHT: Tile = glow(0xffa64d, 0.2);
export const LAVALIGHT: Tile = glow(0xff4d17, 0.3);
export const SOULLIGHT: Tile = glow(0x2ee6b0, 0.3);
export const CRYSTAL_LIGHT: Tile = glow(0xb45cff, 0.32);
export const MOONLIGHT: Tile = glow(0x7fbfff, 0.2);
export const GLOOM: Tile = wash(VOID, (x, y) => 0.3 * (1 + Math.cos(Math.PI * Math.min(1, Math.hypot(x, y)))));
/** Falls from the top left, through bars. */
export const SHAFT: Tile = wash(0xa8d4ff, (x, y) => {
  const across = (x - y * 0.55) / (0.3 + y * 0.14);
  const rays = Math.cos(across * 9) > -0.4 ? 1 : 0.4;
  return Math.abs(across) < 1 ? 0.2 * rays * Math.min(1, (y + 1) * 8, (1 - y) * 0.7, (1 - Math.abs(across)) * 4) : 0;
});

/** Stretches a light over so many tiles round each spot. */
export function shine(map: TiledMap, tile: Tile, across: number, down: number, spots: readonly Spot[]): void {
  const [width, height] = [across * TILE, down * TILE];
  for (const [x, y] of spots)
    map.add("light", {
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

function flame(ramp: Ramp): Tile {
  const frames = FLICKER.map((text) => new Picture(TILE, TILE).put(sketch(text, ramp), 4, 7));
  return FLAMES.add(frames, { durationMs: 160 });
}

/** A flame, and the light that it gives. */
export type Fire = readonly [flame: Tile, light: Tile];
export const TORCH: Fire = [flame(FIRE), FIRELIGHT];
export const SOUL_FIRE: Fire = [flame(SOUL), SOULLIGHT];

/** Each spot is the foot of a flame. Only the flame is animated, which keeps what is painted again small. */
export function kindle(map: TiledMap, [tile, light]: Fire, spots: readonly Spot[]): void {
  for (const [x, y] of spots) {
    map.add("flames", { tile, x: (x - 0.5) * TILE, y: Math.round(y * TILE), width: TILE, height: TILE });
    shine(map, light, 8, 8, [[x, y + 1]]);
    shine(map, light, 3, 3, [[x, y - 0.25]]);
  }
}
