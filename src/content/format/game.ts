import { z } from "zod";
import { COLOR_NAMES, FONTS, GAME_SOUNDS, type GameAssets, type Theme, WORDS } from "../../assets/index.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { colour, soundSchema, spriteSchema } from "./assets.ts";
import { basicParams as p } from "./basic-params.ts";
import type { Linker } from "./linker.ts";

export interface Game {
  theme: Theme;
  assets: GameAssets;
}

const MAX_WORD_LENGTH = 24;

export const spriteScale: Param<number> = p.number(undefined, { min: 0.001, max: 1000 });

export function gameSchema(linker: Linker): Param<Game> {
  const each = <T>(keys: readonly string[], value: Param<T>): Param<Record<string, T>> =>
    z.strictObject(Object.fromEntries(keys.map((key) => [key, value.optional()]))) as Param<Record<string, T>>;
  return z
    .strictObject({
      title: p.text(),
      tagline: p.text(),
      mode: linker.reference("run").describe("The run that the menu offers first."),
      ship: linker.reference("ship").describe("The ship that the menu offers first."),
      standalone: p.flag().describe("Leaves the built-in pack out."),
      font: p.choice(FONTS),
      colors: each(COLOR_NAMES, colour),
      words: each(WORDS, z.string().trim().min(1).max(MAX_WORD_LENGTH)).describe("What players read in their place."),
      pixelArt: p.flag().describe("Enlarges images without smoothing."),
      zoom: p.number(undefined, { min: 0.5, max: 2 }).describe("How much nearer the camera is."),
      spriteScale: spriteScale.describe("Units to a pixel, for every sprite with no `scale`."),
      logo: spriteSchema(linker),
      dashIcon: spriteSchema(linker),
      backdrop: spriteSchema(linker),
      music: soundSchema(linker),
      sounds: each(GAME_SOUNDS, soundSchema(linker)),
    })
    .partial()
    .transform(
      ({ logo, dashIcon, backdrop, music, sounds, standalone: _standalone, spriteScale: _scale, ...theme }) => ({
        theme,
        assets: { logo, dashIcon, backdrop, music, sounds },
      }),
    );
}
