import { settle, TURN } from "../synth/curve.ts";
import type { Instrument } from "../synth/song.ts";
import { mix } from "../synth/sound.ts";
import { fm, noise, pulse, saw, saws, sine, snap, thump } from "../synth/sources.ts";
import { echo } from "../synth/space.ts";

export const pad: Instrument = (hertz, seconds) =>
  saws(seconds + 0.5, hertz, 0.005)
    .low([900, 2400, 1100], 1.1)
    .hold(0.3, 0.7);

export const lead: Instrument = (hertz, seconds) => {
  const pitch = (time: number): number =>
    hertz * (1 + 0.007 * Math.min(1, time / 0.5) ** 2 * Math.sin(TURN * 5.5 * time));
  return mix(saws(seconds + 0.06, pitch, 0.003), pulse(seconds + 0.06, hertz / 2).gain(0.25))
    .low(settle(4200, 2200, 0.3), 1.1)
    .hold(0.008, 0.1);
};

export const blip: Instrument = (hertz) =>
  pulse(0.22, hertz, 0.3)
    .low(settle(4200, 800, 0.14), 1.6)
    .strike(0.003, 2.5);

export const glass: Instrument = (hertz, seconds) =>
  fm(seconds + 0.6, hertz, 3, settle(1.3, 0.25, 0.5)).strike(0.004, 2.5);

export const bass: Instrument = (hertz, seconds) =>
  saw(seconds, hertz)
    .low(settle(1700, 420, 0.14), 1.5)
    .drive(0.8)
    .hold(0.004, 0.05);

export const deepBass: Instrument = (hertz, seconds) => fm(seconds + 0.1, hertz, 1, [1.6, 0.7]).hold(0.03, 0.3);

export const kick: Instrument = () => mix(thump(0.22, 55).level(1), snap(2200, 0.015).level(0.15));

export const snare: Instrument = () =>
  mix(noise(0.24).band(2400, 0.5).strike().level(1), sine(0.1, [260, 170]).strike().level(0.9));

export const hat: Instrument = () => noise(0.06).band(6500, 1.5).strike(0.001);

export const crash: Instrument = () => noise(1.6).band([5500, 2500], 0.8).strike(0.004);

/** The instrument with an echo, which sounds best three sixteenths of a bar behind. */
export function echoed(instrument: Instrument, delaySeconds: number): Instrument {
  return (hertz, seconds) => echo(instrument(hertz, seconds), delaySeconds, 0.28);
}
