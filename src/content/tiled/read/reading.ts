import type { Pack, PackFile } from "../../files/pack.ts";
import type { Warn } from "../refuse.ts";

/** What the readers of one map's files share. */
export interface Reading {
  pack: Pack;
  warn: Warn;
}

/** Makes a reader read each file only once for a map, however many parts of it name the file. */
export function oncePerMap<T>(read: (file: PackFile, reading: Reading) => T): (file: PackFile, reading: Reading) => T {
  const byMap = new WeakMap<Reading, Map<string, T>>();
  return (file, reading) => {
    const results = byMap.get(reading) ?? new Map<string, T>();
    byMap.set(reading, results);
    if (!results.has(file.id)) results.set(file.id, read(file, reading));
    return results.get(file.id) as T;
  };
}
