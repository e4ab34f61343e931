import { type Curve, settle, TURN, times, wobble } from "../synth/curve.ts";
import type { Instrument } from "../synth/song.ts";
import { mix } from "../synth/sound.ts";
import { METAL, noise, pluck, pulse, ring, SKIN, saw, saws, say, sine, snap, thump } from "../synth/sources.ts";

/** Vibrato that creeps in, as a player's does. */
function sung(hertz: number): Curve {
  return (time) => hertz * (1 + 0.006 * Math.min(1, time / 0.5) ** 2 * Math.sin(TURN * 5.2 * time));
}

export const harp: Instrument = (hertz) => pluck(1.7, hertz, 1500 + hertz * 4).strike(0.003, 2);

export const lute: Instrument = (hertz, seconds) => pluck(seconds + 0.45, hertz, 2600).strike(0.002, 2.5);

export const harpsichord: Instrument = (hertz, seconds) =>
  mix(pluck(seconds + 0.25, hertz, 5000), pluck(seconds + 0.25, hertz * 2, 5000).gain(0.5))
    .high(hertz * 1.5)
    .strike(0.002, 1);

export const pluckedBass: Instrument = (hertz, seconds) =>
  pluck(seconds + 0.25, hertz, 900)
    .strike(0.005, 1.5)
    .drive(0.7);

export const strings: Instrument = (hertz, seconds) =>
  saws(seconds + 0.4, wobble(hertz, 4.6 + (hertz % 1), 0.002))
    .low(2600)
    .hold(0.25, 0.5);

export const shortStrings: Instrument = (hertz, seconds) =>
  saws(seconds + 0.08, hertz)
    .low(settle(3400, 1200, 0.15))
    .strike(0.01, 1.2);

export const cello: Instrument = (hertz, seconds) => {
  const bowed = saw(seconds + 0.15, sung(hertz));
  return mix(bowed.low(hertz * 5), bowed.band(1100, 2).gain(0.4)).hold(0.07, 0.22);
};

export const horn: Instrument = (hertz, seconds) =>
  saws(seconds + 0.09, sung(hertz), 0.002)
    .low((time) => hertz + (1 - Math.exp(-time / 0.035)) * (950 + hertz * 1.5) * (1 + 0.7 * Math.exp(-time / 0.25)))
    .hold(0.025, 0.14);

export const flute: Instrument = (hertz, seconds) => {
  const length = seconds + 0.1;
  const overtones = [1, 0.3, 0.13, 0.04].map((gain, index) => sine(length, times(sung(hertz), index + 1)).gain(gain));
  const breath = noise(length).band(hertz * 2, 4);
  return mix(...overtones, breath.gain(settle(0.7, 0.15, 0.12))).hold(0.05, 0.16);
};

export const reed: Instrument = (hertz, seconds) => {
  const buzz = pulse(seconds + 0.06, sung(hertz), 0.36);
  return mix(buzz.low(1500), buzz.band(1200, 2).gain(0.5)).hold(0.03, 0.11);
};

export const choir: Instrument = (hertz, seconds) => {
  const throats = saws(seconds + 0.35, wobble(hertz, 4.8 + (hertz % 1), 0.005), 0.005);
  return mix(say(throats, ["o", "a", "a", "o"], 0.92), throats.low(hertz).gain(0.15)).hold(0.16, 0.45);
};

export const organ: Instrument = (hertz, seconds) => {
  const pipes = [1, 2, 3, 4, 6, 8].filter((ratio) => hertz * ratio < 5000);
  return mix(...pipes.map((ratio) => sine(seconds + 0.05, hertz * ratio).gain(1 / ratio ** 0.9))).hold(0.02, 0.09);
};

export const chime: Instrument = (hertz) => ring(1.1, hertz, [1, 2, 3.01, 4.17]);

export const bell: Instrument = (hertz) => ring(2.6, hertz, [1, 2, 2.38, 3, 4.02, 5.4]);

export const timpani: Instrument = (hertz) =>
  mix(ring(1, hertz, [1, 1.5, 2, 2.44]).level(1), snap(350, 0.08).level(0.5));

export const warDrum: Instrument = () =>
  mix(thump(0.32, 55).level(1), ring(0.3, 110, SKIN).level(0.8), snap(700, 0.09).level(0.5));

export const handDrum: Instrument = () => mix(ring(0.16, 196, SKIN).level(1), snap(1500).level(0.35));

export const snare: Instrument = () =>
  mix(noise(0.2).band(2600, 0.6).strike().level(1), ring(0.1, 185, SKIN).level(0.8));

export const shaker: Instrument = () => noise(0.08).band(5500, 1.5).strike(0.012);

export const cymbal: Instrument = () => noise(1.8).band([5000, 3600], 0.9).strike(0.004);

export const anvil: Instrument = () => mix(ring(0.5, 880, METAL).level(1), snap(2800).level(0.5));
