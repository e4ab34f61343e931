import { Sound, sampleCount } from "./sound.ts";

/** Decibels for each role, such that `volume: 1` everywhere is a good mix. */
export const LOUDNESS = {
  /** Heard many times a second. */
  constant: -27,
  /** Weapons, small creatures and the page. */
  frequent: -23,
  action: -19,
  /** A boss, or news for the whole party. */
  event: -16,
  music: -27,
} as const;
export type Role = Exclude<keyof typeof LOUDNESS, "music">;

/** Leaves room for the encoder, which overshoots. */
const CEILING = 0.75;
const INAUDIBLE = 0.0012;

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** Scales it so that its loudest stretch of `seconds` has this loudness, to an ear that hears little bass. */
export function atLoudness(sound: Sound, decibels: number, seconds: number): Sound {
  const heard = sound.high(80, 0.5);
  const treble = heard.high(1500, 0.5);
  const strength = Math.hypot(heard.strongest(seconds), 1.2 * treble.strongest(seconds));
  return sound.gain(fromDecibels(decibels) / strength);
}

/** An effect as it is stored: as loud as its role, never clipped, and ending on silence. */
export function finishEffect(sound: Sound, role: Role): Sound {
  const { samples } = atLoudness(sound.high(35).low(7500), LOUDNESS[role], 0.2);
  const end = samples.findLastIndex((sample) => Math.abs(sample) > INAUDIBLE) + sampleCount(0.01);
  const limited = new Sound(samples.subarray(0, end)).map((sample) => CEILING * Math.tanh(sample / CEILING));
  // The encoder smears a blow backwards, so it needs a moment of silence to start from.
  return limited.hold(0.001, 0.03).after(0.012);
}
