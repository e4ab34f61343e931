import seedrandom from "seedrandom";

/** Returns a uniform number in [0, 1). */
export type Rng = () => number;

const STREAMS = ["levels", "terrain", "spawns", "affixes", "mechanics", "upgrades"] as const;
type Stream = (typeof STREAMS)[number];

/** Spelt out, since a studio that reads our types does not have those of `seedrandom`. */
type AleaState = Record<"c" | "s0" | "s1" | "s2", number>;

/** One stream per concern, so that a change to terrain leaves a seed's affix rolls as they were. */
export type RandomStreams = Record<Stream, Rng & { state(): AleaState }>;
export type RandomState = Record<Stream, AleaState>;

export function createRandomStreams(seed: string, saved?: RandomState): RandomStreams {
  return forEachStream((name) => seedrandom.alea(`${name}:${seed}`, { state: saved?.[name] ?? true }));
}

export function saveRandomStreams(streams: RandomStreams): RandomState {
  return forEachStream((name) => streams[name].state());
}

function forEachStream<T>(make: (name: Stream) => T): Record<Stream, T> {
  return Object.fromEntries(STREAMS.map((name) => [name, make(name)])) as Record<Stream, T>;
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
