import seedrandom from "seedrandom";
import { type Curve, reader, settle, TURN, times } from "./curve.ts";
import { mix, RATE, Sound } from "./sound.ts";

let random = seedrandom.alea("");

/** Each file starts from its own seed, so that changing one sound leaves the bytes of the others alone. */
export function reseed(seed: string): void {
  random = seedrandom.alea(seed);
}

export function between(least: number, most: number): number {
  return least + random() * (most - least);
}

export function noise(seconds: number): Sound {
  return Sound.silence(seconds).map(() => between(-1, 1));
}

/** A gain that strays about `hertz` times a second, for fire and rough throats. */
export function flutter(hertz: number, depth: number): Curve {
  let [from, to, step] = [random(), random(), 0];
  return (time) => {
    if (time * hertz >= step + 1) [from, to, step] = [to, random(), step + 1];
    return 1 + depth * (2 * (from + (to - from) * (time * hertz - step)) - 1);
  };
}

function oscillate(seconds: number, hertz: Curve, wave: (turns: number, step: number, share: number) => number): Sound {
  const read = reader(hertz);
  let turns = 0;
  return Sound.silence(seconds).map((_, time, share) => {
    const step = read(time, share) / RATE;
    turns += step;
    return wave(turns, step, share);
  });
}

/** A ramp with its jump rounded off, which would otherwise alias. */
function ramp(phase: number, step: number): number {
  if (phase < step) return 2 * phase - 1 + (1 - phase / step) ** 2;
  if (phase > 1 - step) return 2 * phase - 1 - (1 + (phase - 1) / step) ** 2;
  return 2 * phase - 1;
}

export function sine(seconds: number, hertz: Curve): Sound {
  return oscillate(seconds, hertz, (turns) => Math.sin(TURN * turns));
}

export function saw(seconds: number, hertz: Curve): Sound {
  const start = random();
  return oscillate(seconds, hertz, (turns, step) => ramp((start + turns) % 1, step));
}

export function pulse(seconds: number, hertz: Curve, width = 0.5): Sound {
  return oscillate(seconds, hertz, (turns, step) => ramp(turns % 1, step) - ramp((turns + width) % 1, step));
}

/** Three saws a little apart: a section of players. */
export function saws(seconds: number, hertz: Curve, spread = 0.004): Sound {
  const beside = [1 - spread, 1 + spread * 0.9].map((factor) => saw(seconds, times(hertz, factor)).gain(0.5));
  return mix(saw(seconds, hertz), ...beside);
}

/** A sine bent by another at `ratio` times its pitch. A whole ratio is a tone, and any other is metal. */
export function fm(seconds: number, hertz: Curve, ratio: number, depth: Curve): Sound {
  const read = reader(depth);
  return oscillate(seconds, hertz, (turns, _, share) =>
    Math.sin(TURN * turns + read(share * seconds, share) * Math.sin(TURN * turns * ratio)),
  );
}

/** A plucked string (Karplus-Strong): a burst of noise going round a delay of one period. */
export function pluck(seconds: number, hertz: number, brightHertz: number): Sound {
  // Averaging delays by half a sample, and an all-pass filter makes up the fraction that keeps it in tune.
  const period = RATE / hertz - 0.5;
  const length = Math.floor(period - 0.5);
  const tuning = (1 - (period - length)) / (1 + (period - length));
  const shape = noise(length / RATE).map((grain, _, share) => 0.5 * grain + Math.min(share / 0.2, (1 - share) / 0.8));
  const mean = shape.samples.reduce((sum, sample) => sum + sample) / length;
  const string = shape.samples.map((sample) => sample - mean);
  let [at, last, lastAverage, tuned] = [0, 0, 0, 0];
  const ringing = Sound.silence(seconds).map(() => {
    const sample = string[at] ?? 0;
    const average = (sample + last) / 2;
    tuned = tuning * (average - tuned) + lastAverage;
    string[at] = tuned;
    [at, last, lastAverage] = [(at + 1) % length, sample, average];
    return sample;
  });
  return ringing.low(brightHertz).level(1);
}

/** The pitches at which things ring, as multiples of their lowest. */
export const METAL = [1, 1.47, 2.09, 2.56, 3.39, 4.18];
export const WOOD = [1, 2.57, 4.2];
export const GLASS = [1, 2.32, 4.25];
export const SKIN = [1, 1.59, 2.14, 2.65];

/** Something struck. Its higher pitches are weaker and die sooner. */
export function ring(seconds: number, hertz: number, material: readonly number[]): Sound {
  const audible = material.filter((ratio) => ratio * hertz < RATE * 0.4);
  const partial = (ratio: number, index: number): Sound =>
    sine(seconds / (1 + index * 0.3), ratio * hertz)
      .strike(0.001)
      .gain((index % 2 ? -1 : 1) / (1 + index * 0.7));
  return mix(...audible.map(partial));
}

/** The weight of a blow: a sine that falls to `hertz`. */
export function thump(seconds: number, hertz: number): Sound {
  return sine(seconds, settle(hertz * 2.8, hertz, Math.min(0.06, seconds / 4)))
    .strike()
    .drive(1.2);
}

/** The first instant of a blow. */
export function snap(hertz: number, seconds = 0.03): Sound {
  return noise(seconds).band(hertz).strike(0.0007);
}

/** Air going past. */
export function whoosh(seconds: number, hertz: Curve, peak = 0.4): Sound {
  return noise(seconds).band(hertz, 1.8).low(times(hertz, 3)).swell(peak);
}

/** A blast whose roar darkens as it dies. */
export function boom(seconds: number, brightHertz: number): Sound {
  const roar = noise(seconds)
    .low(settle(brightHertz, 220, seconds * 0.7))
    .gain(flutter(45, 0.6));
  return mix(roar.strike(0.003, 3).drive(0.9).level(1), thump(seconds * 0.6, 52).level(0.7));
}

/** Many small sounds, which thin out and weaken: debris, sparks, links of a chain. */
export function scatter(seconds: number, count: number, grain: (share: number) => Sound): Sound {
  const grains = Array.from({ length: count }, (_, index) => {
    const share = index === 0 ? 0 : ((index + between(-0.45, 0.45)) / count) ** 1.4;
    return grain(share)
      .level(between(0.55, 1) * (1 - 0.8 * share))
      .after(share * seconds);
  });
  return mix(...grains);
}

const FORMANTS = {
  a: [730, 1090, 2440],
  e: [530, 1840, 2480],
  i: [300, 2200, 2950],
  o: [500, 840, 2410],
  u: [320, 800, 2240],
} as const;
export type Vowel = keyof typeof FORMANTS;

/** Makes a buzz say `vowels`, one after another, through a throat `size` times as large as a man's. */
export function say(buzz: Sound, vowels: readonly Vowel[], size = 1): Sound {
  const formants = ([0, 1, 2] as const).map((index) => {
    const path = vowels.map((vowel) => FORMANTS[vowel][index] / size);
    return buzz.band(path, 5 + 2 * index).gain([1, -0.8, 0.45][index] ?? 0);
  });
  return mix(...formants);
}

/** A rough throat: a saw that cannot hold its pitch, another an octave under it, and breath. */
export function rasp(seconds: number, hertz: Curve, roughness: number): Sound {
  const [read, stray] = [reader(hertz), reader(flutter(70, 0.12 * roughness))];
  const cords = saw(seconds, (time, share) => read(time, share) * stray(time, share));
  const under = saw(seconds, times(hertz, 0.5)).gain(0.6 * roughness);
  return mix(cords, under, noise(seconds).gain(0.7 * roughness)).gain(flutter(55, 0.8 * roughness));
}
