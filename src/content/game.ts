import { type Game, gameSchema, spriteScale } from "./format/game.ts";
import type { EntryParser } from "./parser.ts";

const TOO_LIGHT = "The browser game draws pale shots and labels, which will be hard to see on this. Use a dark colour.";

/** Call it before any other section is parsed, for its `spriteScale`. */
export function parseGame(parser: EntryParser): Game {
  const { linker } = parser.vocabulary;
  const schema = linker.onDemand(() => gameSchema(linker));
  linker.spriteScale = spriteScale.safeParse(
    parser.entriesOf("game").find(({ id }) => id === "spriteScale")?.data,
  ).data;
  const parts = parser.keys("game", schema);
  for (const { entry, value } of parts) {
    for (const name of ["background", "panel"] as const)
      if (isLight(value.theme.colors?.[name])) parser.warn(entry, [name], TOO_LIGHT);
  }
  const merged = (key: keyof Game): object =>
    Object.fromEntries(parts.flatMap(({ value }) => Object.entries(value[key])).filter(([, set]) => set !== undefined));
  return { theme: merged("theme"), assets: merged("assets") };
}

/** By its green, which is most of how bright a colour looks. */
function isLight(colour = "#000"): boolean {
  return Number.parseInt(colour.charAt(colour.length === 4 ? 2 : 3), 16) >= 9;
}
