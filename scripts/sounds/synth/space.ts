import { mix, Sound, sampleCount } from "./sound.ts";

/** No two share a factor, so that their echoes never line up into a pitch. */
const WALL_SAMPLES = [521, 647, 769, 907, 1061, 1229, 1427, 1657];
const SMEAR_SAMPLES = [113, 163, 241];

function smear(sound: Sound, length: number): Sound {
  const line = new Float32Array(length);
  let at = 0;
  return sound.map((sample) => {
    const delayed = line[at] ?? 0;
    const fed = sample + 0.6 * delayed;
    line[at] = fed;
    at = (at + 1) % length;
    return delayed - 0.6 * fed;
  });
}

/** A room's answer alone, 60 dB down after `seconds`: eight delays that feed one another. */
export function reflections(sound: Sound, seconds: number): Sound {
  const walls = WALL_SAMPLES.map((length) => ({
    line: new Float32Array(length),
    keep: 0.001 ** (length / sampleCount(seconds)),
    dulled: 0,
  }));
  const fed = SMEAR_SAMPLES.reduce(smear, mix(sound, Sound.silence(sound.seconds + seconds)).high(180));
  let at = 0;
  return fed.map((sample) => {
    let [sum, heard] = [0, 0];
    for (const wall of walls) {
      wall.dulled += 0.7 * ((wall.line[at % wall.line.length] ?? 0) * wall.keep - wall.dulled);
      sum += wall.dulled;
      heard = wall.dulled - heard;
    }
    for (const wall of walls) wall.line[at % wall.line.length] = sample + wall.dulled - sum / 4;
    at++;
    return heard;
  });
}

/** The sound in a room, whose answer is `wet` times as strong as it is. */
export function reverb(sound: Sound, seconds: number, wet: number): Sound {
  const answer = reflections(sound, seconds);
  return mix(sound, answer.gain((wet * sound.strongest(seconds)) / answer.strongest(seconds)));
}

/** Three repeats, each darker and `keep` times as strong as the last. */
export function echo(sound: Sound, seconds: number, keep: number): Sound {
  const repeat = (turn: number): Sound =>
    sound
      .low(4500 / turn)
      .gain(keep ** turn)
      .after(seconds * turn);
  return mix(sound, repeat(1), repeat(2), repeat(3));
}
