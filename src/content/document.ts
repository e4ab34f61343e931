import type { GameMap } from "../map/index.ts";
import type { Problem } from "./problem.ts";

export type FieldPath = readonly PropertyKey[];

export interface Position {
  line: number;
  column: number;
}

/** One content file as plain data, before anything in it is checked. */
export interface ContentDocument {
  /** As the user would type it. */
  file: string;
  data: unknown;
  /** What is probably a mistake in how the file is written, though it can be read. */
  warnings?: readonly Problem[];
  /** Where a field is written; for one that is missing, where its nearest parent is. */
  locate?(path: FieldPath): Position | undefined;
}

/** A map that content names, once it has been read. */
export interface MapSource {
  /** As the user would type it. */
  file: string;
  map: GameMap;
  /** Its art and images. Each is named after a hash of its bytes, with the extension of its type. */
  assets?: ReadonlyMap<string, Uint8Array>;
  warnings?: readonly Problem[];
}
