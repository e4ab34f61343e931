import { type Game, gameSchema, spriteScale } from "./format/game.ts";
import type { EntryParser } from "./parser.ts";

/** Each key is parsed alone, since they may come from different files. It comes first, for its `spriteScale`. */
export function parseGame(parser: EntryParser): Game {
  const { linker } = parser.vocabulary;
  const entries = parser.entriesOf("game");
  const schema = linker.onDemand(() => gameSchema(linker));
  linker.spriteScale = spriteScale.safeParse(entries.find(({ id }) => id === "spriteScale")?.data).data;
  const parts = entries.flatMap(
    (entry) => parser.parse({ ...entry, path: ["game"] }, schema, { [entry.id]: entry.data })?.value ?? [],
  );
  const merged = (key: keyof Game): object =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part[key])).filter(([, value]) => value !== undefined));
  return { theme: merged("theme"), assets: merged("assets") };
}
