import { quote } from "../suggest.ts";
import { MAX_FRAMES } from "./limits.ts";
import type { ExportedSheet, Tag } from "./sheet-format.ts";

type Named = Map<string, number[]>;

const EXTENSION = /\.(?:png|jpe?g|gif|webp|bmp|tga|psd|svg|ase|aseprite)$/i;
/** `move_01`, `move/2`, `move (3)`. Bounded, since a name may be any length. */
const FINAL_NUMBER = /[ _\-/.#(]{0,4}(\d{1,9})\)?$/;

/** How a name is compared. */
export function folded(name: string): string {
  return name.trim().normalize("NFC").toLowerCase();
}

/** A sheet's animations and single frames by name, or what is wrong with them. */
export function animationsIn(sheet: ExportedSheet): { animations: Named; frameNames: Named } | string {
  const names = sheet.textures.flatMap(({ frames }) => frames.map(({ filename }) => filename));
  const stray = sheet.tags.find(({ from, to }) => from > to || to >= names.length);
  if (stray) {
    const advice = "Export all its frames, without Ignore Empty or a split by layers or tags.";
    return `has the tag ${quote(stray.name)} on frames that it lacks. ${advice}`;
  }
  if (sheet.tags.reduce((sum, { from, to }) => sum + to - from + 1, 0) > MAX_FRAMES)
    return `has tags that together pass the limit of ${MAX_FRAMES.toLocaleString("en-US")} frames. Split it.`;
  const indexes = new Map(names.map((name, index) => [name, index]));
  const lost = Object.values(sheet.animations)
    .flat()
    .find((name) => !indexes.has(name));
  if (lost !== undefined) return `animates the frame ${quote(lost)}, which it lacks. Export it without Multipack.`;

  const listed = Object.entries(sheet.animations).map(([name, frames]): [string, number[]] => [
    name,
    frames.map((frame) => indexes.get(frame) as number),
  ]);
  const bare = names.map((name) => name.replace(EXTENSION, ""));
  const series = numbered(bare);
  // Aseprite numbers its frames, so their order survives a tool that sorts keys.
  const [order = []] = series.size === 1 ? series.values() : [];
  const tagged = sheet.tags.map((tag): [string, number[]] => [tag.name, framesOf(tag).map((at) => order[at] ?? at)]);
  return {
    animations: firstOfEach(tagged.length > 0 ? tagged : [...listed, ...series]),
    frameNames: firstOfEach([bare, names].flatMap((list) => list.map((name, index) => [name, [index]] as const))),
  };
}

function framesOf({ from, to, direction }: Tag): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const out = direction.endsWith("reverse") ? forward.toReversed() : forward;
  return direction.startsWith("pingpong") ? [...out, ...out.slice(1, -1).reverse()] : out;
}

/** Frames that differ only in a final number, in the order of that. One with no number is an animation by itself. */
function numbered(names: readonly string[]): Named {
  const parts = names.map((name, index) => ({ name, index, number: Number(FINAL_NUMBER.exec(name)?.[1] ?? 0) }));
  const groups: Named = new Map(names.map((name) => [name.replace(FINAL_NUMBER, ""), []]));
  for (const { name, index } of parts.sort((a, b) => a.number - b.number))
    groups.get(name.replace(FINAL_NUMBER, ""))?.push(index);
  return groups;
}

function firstOfEach(entries: readonly (readonly [string, readonly number[]])[]): Named {
  const named: Named = new Map();
  for (const [name, frames] of entries) if (!named.has(folded(name))) named.set(folded(name), [...frames]);
  return named;
}
