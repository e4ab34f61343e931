import { FIRE, type Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { BASALT, mix, tone, VOID } from "../paint/colours.ts";
import { hash, honeycomb, noise } from "../paint/noise.ts";
import { addTerrain, type Corners, depthAt, solid, within } from "../tiled/terrain.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, type Tileset } from "../tiled/tileset.ts";

export interface Liquid {
  /** Seamless. */
  frames: Picture[];
  /** Slow, since each frame has the browser paint that part of the map again. */
  durationMs: number;
  /** The line where it meets its bank. */
  shore: number;
}

const PHASES = [0, 0.5, 1, 1.5].map((half) => half * Math.PI);
const LAGOON: Ramp = [0x0c2038, 0x103a56, 0x16607a, 0x2a95a3, 0x8fe6dc];

export function water(): Liquid {
  const cellAt = honeycomb(64, 4, 6, 0.8);
  const frames = PHASES.map((phase) =>
    new Picture(64, 64).paint((x, y) => {
      const sway = (along: number): number => Math.sin((along * Math.PI) / 8 + phase);
      const { depth } = cellAt(x + sway(y) * 1.3, y + sway(x) * 0.8);
      const light = noise(x / 16, y / 16, 2, 4);
      return tone(LAGOON, depth < 0.55 ? 1.5 + light * 1.5 : depth < 1.6 ? 1.5 : 1.25);
    }),
  );
  return { frames, durationMs: 420, shore: tone(LAGOON, 3.5) };
}

export function lava(): Liquid {
  const cellAt = honeycomb(96, 5, 8, 0.9);
  const frames = PHASES.map((phase) =>
    new Picture(96, 96).paint((x, y) => {
      const { id, depth } = cellAt(x + noise(x / 6, y / 6, 1, 16) * 4, y + noise(x / 6, y / 6, 2, 16) * 3);
      const heat = noise(x / 32, y / 32, 5, 3);
      const crust = depth + 0.2 - heat ** 1.5 * 4.8 + 0.35 * Math.sin(phase + hash(id) * 6);
      if (crust > 2) return mix(FIRE[0], BASALT[1], crust > 3 ? 0.65 : 0.3);
      if (crust > 0.2) return tone(FIRE, crust > 1.1 ? 0.25 : 0.75);
      return tone(FIRE, crust > -0.9 ? 1.5 : crust > -1.7 ? 2 : 2.75);
    }),
  );
  return { frames, durationMs: 480, shore: tone(FIRE, 2.75) };
}

/** The liquid lies on the floor's layer. Its banks are a terrain above it, and are what stops those who walk. */
export function fillPools(map: TiledMap, tiles: Tileset, liquid: Liquid, ramp: Ramp): void {
  const { plan } = map;
  const surface = tiles.addStamp(liquid.frames, () => ({ durationMs: liquid.durationMs }));
  const banks = addTerrain(tiles, "pool", (corners) => bank(corners, ramp, liquid), solid("low"));
  const isWet = within((x, y) => plan.has("~=#", x, y));
  map.repeat("floor", surface, (x, y) => plan.has("~=", x, y));
  map.fill("pools", (x, y) => plan.has("~", x, y) && banks(isWet, x, y));
}

function bank(corners: Corners, ramp: Ramp, { shore }: Liquid): Picture {
  const depth = (x: number, y: number): number => depthAt(corners, x, y) + (noise(x / 4, y / 4, 8, 4) - 0.5) * 3;
  const cellAt = honeycomb(TILE, 2, 2, 0.6);
  // The far bank shows its face.
  const isFace = (x: number, y: number): boolean => depth(x, y - 5) < 0;
  return new Picture(TILE, TILE)
    .paint((x, y) => depth(x, y) > 0 && (depth(x, y) < 3 || depth(x, y - 8) < 0) && shore, 0.2)
    .paint((x, y) => {
      if (depth(x, y) < 0) {
        const edge = depth(x, y) > -1.3 ? 0.75 : cellAt(x, y).depth < 0.5 ? -0.75 : 0;
        return tone(ramp, (depth(x, y) > -5.5 ? 2.5 : 1.75) + edge);
      }
      if (isFace(x, y)) return mix(mix(ramp[1], VOID, x % 5 === 0 ? 0.6 : 0), shore, isFace(x, y + 2) ? 0 : 0.2);
      return (depth(x, y) < 1.1 || isFace(x, y - 1)) && shore;
    });
}
