import type { Curve } from "../synth/curve.ts";
import { mix, type Sound } from "../synth/sound.ts";
import { between, flutter, GLASS, METAL, noise, ring, scatter, snap, WOOD } from "../synth/sources.ts";

export function links(seconds: number, count: number): Sound {
  return scatter(seconds, count, () => mix(ring(0.1, between(850, 1600), METAL), snap(3000, 0.012)));
}

export function rubble(seconds: number, count: number): Sound {
  return scatter(seconds, count, () => snap(between(400, 1700), between(0.02, 0.06)));
}

export function shards(seconds: number, count: number): Sound {
  return scatter(seconds, count, () => ring(between(0.08, 0.25), between(1200, 2800), GLASS));
}

export function knock(hertz: number): Sound {
  return mix(ring(0.08, hertz, WOOD).level(1), snap(hertz * 3, 0.02).level(0.5));
}

/** A roar that flickers, with crackling in it. It needs an envelope. */
export function fire(seconds: number, brightHertz: Curve): Sound {
  const crackle = scatter(seconds - 0.02, Math.ceil(seconds * 24), () => snap(between(1500, 3800), 0.008));
  return mix(noise(seconds).low(brightHertz).low(3500).gain(flutter(32, 0.65)).level(1), crackle.level(0.2));
}
