import seedrandom from "seedrandom";

/** Returns a uniform number in [0, 1). */
export type Rng = () => number;

/** One stream per concern, so that a change to terrain leaves a seed's affix rolls as they were. */
export type RandomStreams = Record<"levels" | "terrain" | "spawns" | "affixes" | "mechanics", Rng>;

export function createRandomStreams(seed: string): RandomStreams {
  const stream = (name: string): Rng => seedrandom.alea(`${name}:${seed}`);
  return {
    levels: stream("levels"),
    terrain: stream("terrain"),
    spawns: stream("spawns"),
    affixes: stream("affixes"),
    mechanics: stream("mechanics"),
  };
}

export function between(rng: Rng, min: number, max: number): number {
  return min + rng() * (max - min);
}

export function pick<T>(rng: Rng, items: readonly T[]): T {
  const item = items[Math.floor(rng() * items.length)];
  if (item === undefined) throw new RangeError("Cannot pick from an empty list.");
  return item;
}

/** Up to `count` different items, by a partial Fisher-Yates shuffle of a copy. */
export function sample<T>(rng: Rng, items: readonly T[], count: number): T[] {
  const shuffled = [...items];
  const size = Math.min(count, shuffled.length);
  for (let place = 0; place < size; place++) {
    const drawn = place + Math.floor(rng() * (shuffled.length - place));
    [shuffled[place], shuffled[drawn]] = [shuffled[drawn] as T, shuffled[place] as T];
  }
  return shuffled.slice(0, size);
}
