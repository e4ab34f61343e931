import { type Curve, reader } from "./curve.ts";

/** Samples a second. Low, since the files are downloaded by every player. */
export const RATE = 22_050;

export function sampleCount(seconds: number): number {
  return Math.round(seconds * RATE);
}

/** Mono samples. Every method returns a new sound. */
export class Sound {
  readonly samples: Float32Array;

  constructor(samples: Float32Array) {
    this.samples = samples;
  }

  static silence(seconds: number): Sound {
    return new Sound(new Float32Array(sampleCount(seconds)));
  }

  get seconds(): number {
    return this.samples.length / RATE;
  }

  /** Calls `change` for each sample in order, so it may keep state. */
  map(change: (sample: number, seconds: number, share: number) => number): Sound {
    const { length } = this.samples;
    const changed = new Float32Array(length);
    for (let at = 0; at < length; at++) changed[at] = change(this.samples[at] ?? 0, at / RATE, at / length);
    return new Sound(changed);
  }

  gain(curve: Curve): Sound {
    const read = reader(curve);
    return this.map((sample, time, share) => sample * read(time, share));
  }

  /** Sets the strength of its loudest moment, so that layers can be balanced whatever made them. */
  level(strength: number): Sound {
    return this.gain(strength / this.strongest(0.03));
  }

  /** The greatest root mean square of any stretch of this length. */
  strongest(seconds: number): number {
    const width = sampleCount(seconds);
    let [sum, most] = [0, 0];
    for (let at = 0; at < this.samples.length; at++) {
      sum += (this.samples[at] ?? 0) ** 2 - (at < width ? 0 : (this.samples[at - width] ?? 0) ** 2);
      most = Math.max(most, sum);
    }
    return Math.sqrt(most / width);
  }

  /** Rises within `attack` seconds and dies away, like something struck. */
  strike(attack = 0.002, steepness = 4): Sound {
    return this.gain((time, share) => Math.min(1, time / attack) * Math.exp(-steepness * share) * (1 - share));
  }

  /** Grows until the share `peak` of its length, and fades. */
  swell(peak: number): Sound {
    return this.gain((_, share) => (share < peak ? share / peak : (1 - share) / (1 - peak)) ** 2);
  }

  /** Fades in and out, over so many seconds. */
  hold(attack: number, release: number): Sound {
    return this.gain((time) => Math.min(1, time / attack) * Math.min(1, (this.seconds - time) / release) ** 2);
  }

  low(hertz: Curve, resonance = 0.7): Sound {
    return this.filter("low", hertz, resonance);
  }

  band(hertz: Curve, resonance = 1): Sound {
    return this.filter("band", hertz, resonance);
  }

  high(hertz: Curve, resonance = 0.7): Sound {
    return this.filter("high", hertz, resonance);
  }

  /** Overdrives it, which adds the overtones by which a small speaker plays a low sound. */
  drive(amount: number): Sound {
    return this.level(amount).map(Math.tanh);
  }

  after(seconds: number): Sound {
    const samples = new Float32Array(sampleCount(seconds) + this.samples.length);
    samples.set(this.samples, sampleCount(seconds));
    return new Sound(samples);
  }

  /** A state-variable filter, which stays stable while it is swept. */
  private filter(kind: "low" | "band" | "high", hertz: Curve, resonance: number): Sound {
    const read = reader(hertz);
    let [first, second, slope, count] = [0, 0, 0, 0];
    return this.map((sample, time, share) => {
      if (count++ % 8 === 0) slope = Math.tan(Math.PI * Math.min(0.45, read(time, share) / RATE));
      const band = (first + slope * (sample - second)) / (1 + slope * (slope + 1 / resonance));
      const low = second + slope * band;
      first = 2 * band - first;
      second = 2 * low - second;
      if (kind === "low") return low;
      return kind === "band" ? band / resonance : sample - band / resonance - low;
    });
  }
}

export function mix(...layers: readonly Sound[]): Sound {
  const sum = new Float32Array(Math.max(...layers.map((layer) => layer.samples.length)));
  for (const layer of layers) addInto(sum, layer, 0, 1);
  return new Sound(sum);
}

/** What runs past the end of `track` comes round to its start, which is how a loop has no seam. */
export function addInto(track: Float32Array, { samples }: Sound, seconds: number, gain: number): void {
  const start = sampleCount(seconds);
  for (let at = 0; at < samples.length; at++) {
    const place = (start + at) % track.length;
    track[place] = (track[place] ?? 0) + (samples[at] ?? 0) * gain;
  }
}
