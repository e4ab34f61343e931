import type { GameMap } from "../../map/index.ts";
import { type NamedPlace, placesOf } from "../../sim/maps/places.ts";
import { quote, suggest } from "../suggest.ts";

/** A `place` is any name in a map, and a `spawn place` one where something is put. */
export type MapIdKind = "door" | "region" | "place" | "spawn place";

/** Which kinds of a map's objects each stands for. */
const OBJECT_KINDS: Record<MapIdKind, readonly NamedPlace["kind"][]> = {
  door: ["door"],
  region: ["region"],
  place: ["point", "path", "region", "door"],
  "spawn place": ["point", "path", "region"],
};

export function isMapIdKind(kind: string): kind is MapIdKind {
  return Object.hasOwn(OBJECT_KINDS, kind);
}

/** The doors and places that content may name. */
export class MapNames {
  readonly byId = new Map<string, GameMap>();
  /** The id of the map of the boss or level that is being parsed. Without one, a name may be any map's. */
  current: string | undefined;

  has(kind: MapIdKind, name: string): boolean {
    return this.#names(kind).includes(name);
  }

  /** Whether an unknown name may be in a map that was not read, whose own problem has been reported. */
  mayBeLost(hasEveryFile: boolean): boolean {
    return this.current === undefined ? !hasEveryFile : !this.byId.has(this.current);
  }

  describeMissing(kind: MapIdKind, name: string): string {
    const what = `${kind === "door" || kind === "region" ? kind : "point, path or region"} ${quote(name)}`;
    if (this.byId.size === 0) return `There is no ${what}, since no boss or level has a map.`;
    const hint = this.has("place", name) ? "That is another kind of object." : suggest(name, this.#names(kind));
    return `${this.current ? `${this.current} has no` : "No map has the"} ${what}. ${hint}`;
  }

  #names(kind: MapIdKind): string[] {
    const maps = [...this.byId.values()].filter(({ id }) => id === (this.current ?? id));
    const names = maps.flatMap((map) => {
      // A place may have a door's name, and then stands for it among the places.
      if (kind === "door") return map.doors.map(({ name }) => name);
      return [...placesOf(map).named].flatMap(([name, place]) => (OBJECT_KINDS[kind].includes(place.kind) ? name : []));
    });
    return [...new Set(names)];
  }
}
