import { type NamedPlace, placesOf } from "../../sim/maps/places.ts";
import type { World } from "../../sim/world.ts";
import { type Compiler, findName, idOf } from "./names.ts";
import type { Typed } from "./types.ts";

/** Whether `map` means the map here, and nothing that the pack has named so. */
export function isMapName({ linker, site }: Pick<Compiler, "linker" | "site">): boolean {
  return findName({ linker, site, uses: new Set() }, "map") === undefined;
}

/** `map.name`: a region is an area, and all else its points. In a map that lacks it, it is nothing. */
export function compilePlace(compiler: Compiler, written: string): Omit<Typed, "text"> {
  const name = idOf(compiler, "place", written);
  const named = ({ map }: World): NamedPlace | undefined => map && placesOf(map.kind).named.get(name);
  if (compiler.linker.has("region", name)) return { type: "area", run: ({ world }) => named(world)?.area };
  return { type: "points", run: ({ world }) => named(world)?.points ?? [] };
}

/** The name in a placement that is no more than `map.name` or `map['name']`. */
export function placeNameIn(written: unknown): string | undefined {
  const [, bare, , quoted] =
    /^\s*map(?:\.([\p{L}\p{M}\p{N}_]+)|\[(['"])([^'"\\]*)\2\])\s*$/u.exec(String(written)) ?? [];
  return typeof written === "string" ? (bare ?? quoted) : undefined;
}
