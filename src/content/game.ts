import { type Game, gameSchema, spriteScale } from "./format/game.ts";
import type { EntryParser } from "./parser.ts";

const TOO_LIGHT = "The browser game draws pale shots and labels, which will be hard to see on this. Use a dark colour.";

/** Each key is parsed alone, since they may come from different files. It comes first, for its `spriteScale`. */
export function parseGame(parser: EntryParser): Game {
  const { linker } = parser.vocabulary;
  const entries = parser.entriesOf("game");
  const schema = linker.onDemand(() => gameSchema(linker));
  linker.spriteScale = spriteScale.safeParse(entries.find(({ id }) => id === "spriteScale")?.data).data;
  const parts = entries.flatMap(
    (entry) => parser.parse({ ...entry, path: ["game"] }, schema, { [entry.id]: entry.data })?.value ?? [],
  );
  const colors = entries.find(({ id }) => id === "colors");
  for (const name of ["background", "panel"] as const) {
    if (colors && parts.some(({ theme }) => isLight(theme.colors?.[name]))) parser.warn(colors, [name], TOO_LIGHT);
  }
  const merged = (key: keyof Game): object =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part[key])).filter(([, value]) => value !== undefined));
  return { theme: merged("theme"), assets: merged("assets") };
}

/** By its green, which is most of how bright a colour looks. */
function isLight(colour = "#000"): boolean {
  return Number.parseInt(colour.charAt(colour.length === 4 ? 2 : 3), 16) >= 9;
}
