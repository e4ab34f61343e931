import { expect, test } from "vitest";
import { hertzOf, readLine } from "../../scripts/sounds/synth/score.ts";
import { playSong } from "../../scripts/sounds/synth/song.ts";
import { RATE, Sound } from "../../scripts/sounds/synth/sound.ts";
import { pluck, sine } from "../../scripts/sounds/synth/sources.ts";

test("a line follows its chords, and holds a note over the bar", () => {
  const notes = readLine("1 3 . Bb4 | - c", ["Dm", "A"], "C3");
  expect(notes.map(({ pitch, start, length }) => [pitch, start, length])).toEqual([
    [50, 0, 0.25],
    [53, 0.25, 0.25],
    [70, 0.75, 0.75],
    [57, 1.5, 0.5],
    [49, 1.5, 0.5],
    [52, 1.5, 0.5],
  ]);
  expect(() => readLine("1 | 3", ["C", "F", "G"])).toThrow("2 bars do not fit 3");
});

test("a high string is in tune, though its period is no whole number of samples", () => {
  const { samples } = pluck(0.5, hertzOf("D6"), 4000);
  const strengthAt = (cents: number): number => {
    const step = (2 * Math.PI * 1174.66 * 2 ** (cents / 1200)) / RATE;
    const along = (wave: (angle: number) => number) =>
      samples.reduce((sum, value, at) => sum + value * wave(step * at), 0);
    return Math.hypot(along(Math.sin), along(Math.cos));
  };
  expect(strengthAt(0)).toBeGreaterThan(Math.max(strengthAt(-10), strengthAt(10)));
});

test("a song is exactly as long as its bars, and its last note rings on at its start", () => {
  const { samples } = playSong({
    beatsPerMinute: 240,
    beatsPerBar: 4,
    reverbSeconds: 0.2,
    parts: { tone: { instrument: (hertz) => sine(0.5, hertz).hold(0.01, 0.01), decibels: 0 } },
    sections: [{ chords: "Am", lines: { tone: ". . . A4" } }],
  });
  const strength = (from: number, to?: number) => new Sound(samples.subarray(from, to)).strongest(0.01);
  expect(samples).toHaveLength(RATE);
  expect(strength(0, 400) / strength(-400)).toBeCloseTo(1, 1);
});
