import type { Effects } from "../game.ts";
import { wobble } from "../synth/curve.ts";
import { hertzOf } from "../synth/score.ts";
import { mix } from "../synth/sound.ts";
import {
  between,
  boom,
  flutter,
  fm,
  noise,
  rasp,
  saws,
  say,
  scatter,
  sine,
  snap,
  thump,
  whoosh,
} from "../synth/sources.ts";
import { echo } from "../synth/space.ts";
import { fire, knock, rubble } from "./materials.ts";

export const monsters: Effects = {
  bones: {
    role: "frequent",
    layers: () => [
      snap(1800, 0.04).level(0.7),
      thump(0.09, 130).level(0.5),
      scatter(0.38, 12, () => knock(between(480, 1150))).level(1),
    ],
  },
  bat: {
    role: "frequent",
    layers: () => [
      scatter(0.17, 3, () => fm(0.055, [1500, 2100, 1400], 0.5, 0.9).swell(0.3)).level(0.7),
      ...[0, 0.08, 0.16].map((seconds) =>
        whoosh(0.07, [750, 330], 0.3)
          .level(1 - 3 * seconds)
          .after(seconds),
      ),
    ],
  },
  slime: {
    role: "frequent",
    layers: () => [
      noise(0.2).band([450, 1500, 380], 5).gain(flutter(90, 0.9)).strike(0.008, 2).level(0.9),
      sine(0.15, wobble([270, 105], 30, 0.15))
        .strike()
        .level(1),
      scatter(0.22, 5, () => sine(0.05, [between(260, 420), between(600, 950)]).strike(0.004, 2))
        .level(0.6)
        .after(0.05),
    ],
  },
  wraith: {
    role: "frequent",
    layers: () => [
      say(noise(0.75), ["i", "a", "o", "u"]).swell(0.25).level(0.9),
      say(saws(0.75, wobble([390, 440, 270], 6, 0.025), 0.015), ["u", "o", "u"], 0.85)
        .swell(0.35)
        .level(1),
    ],
  },
  imp: {
    role: "frequent",
    layers: () =>
      [560, 610, 520, 440].map((hertz, index) =>
        say(rasp(0.09, [hertz, hertz * 1.1, hertz * 0.8], 0.35), ["e", "a"], 0.8)
          .swell(0.25)
          .level(1 - index * 0.15)
          .after(index * 0.095),
      ),
  },
  chant: {
    role: "action",
    layers: () => [
      ...["D2", "D3", "A3"].map((note) =>
        say(saws(1, wobble(hertzOf(note), 5, 0.006), 0.008), ["u", "o", "a", "u", "e", "o", "u"], 1.1)
          .gain([0.7, 1, 1, 0.35, 1, 0.9, 0.5])
          .hold(0.08, 0.3)
          .level(1),
      ),
      say(noise(0.9), ["a", "i", "o"]).swell(0.5).level(0.25),
    ],
  },
  slam: {
    role: "event",
    layers: () => [
      snap(1100, 0.06).level(0.8),
      thump(0.5, 55).level(1),
      knock(150).level(0.7),
      boom(0.65, 1500).level(0.9),
      rubble(0.55, 13).level(0.25).after(0.08),
    ],
  },
  growl: {
    role: "event",
    layers: () => [
      say(rasp(1, [68, 98, 90, 80, 55], 0.8), ["u", "o", "a", "o", "u"], 1.25)
        .gain(wobble(1, 24, 0.45))
        .hold(0.1, 0.45)
        .drive(0.9)
        .low(2600)
        .level(1),
      rasp(1, [68, 98, 90, 80, 55], 0.4).low(200).swell(0.3).level(0.5),
    ],
  },
  wail: {
    role: "event",
    layers: () => [
      ...[1, 1.19, 0.5].map((ratio, index) => {
        const pitch = [390, 600, 640, 560, 450, 310].map((hertz) => hertz * ratio);
        return say(saws(1.5, wobble(pitch, 5.5 + index, 0.022), 0.008), ["u", "a", "a", "o", "u"], 0.85)
          .swell(0.3)
          .level(index === 0 ? 1 : 0.5);
      }),
      say(noise(1.6), ["i", "a", "u"], 0.9).swell(0.3).level(0.35),
    ],
  },
  soul: {
    role: "frequent",
    layers: () => [
      echo(fm(0.28, wobble([620, 440, 294], 14, 0.03), 1.5, [1.3, 0.2]).strike(0.02, 2), 0.08, 0.35).level(1),
      say(noise(0.35), ["a", "u"]).swell(0.2).level(0.6),
    ],
  },
  roar: {
    role: "event",
    layers: () => [
      mix(
        say(rasp(1.9, [75, 135, 145, 130, 105, 58], 1), ["o", "a", "a", "a", "o", "u"], 1.35).level(1),
        say(rasp(1.9, [170, 310, 345, 300, 240, 130], 0.6), ["u", "e", "a", "a", "o"], 0.95)
          .swell(0.3)
          .level(0.8),
      )
        .gain(wobble(1, 29, 0.35))
        .drive(1)
        .low([1500, 3800, 3000, 900])
        .hold(0.14, 0.9)
        .level(1),
      noise(2).low(130).swell(0.25).level(0.55),
    ],
  },
  breath: {
    role: "event",
    layers: () => [
      thump(0.35, 60).level(0.6),
      fire(1.7, [700, 2800, 2200, 1600, 500]).hold(0.1, 0.8).drive(0.6).level(1),
      say(rasp(1.4, [85, 65], 1), ["a", "o"], 1.4)
        .swell(0.2)
        .level(0.45),
      noise(1.7).low(140).hold(0.1, 0.8).level(0.5),
    ],
  },
  wings: {
    role: "action",
    layers: () =>
      [0, 0.42].flatMap((seconds) => [
        whoosh(0.38, [180, 640, 170], 0.45).gain(flutter(60, 0.35)).level(1).after(seconds),
        sine(0.22, [105, 50])
          .strike(0.025, 2)
          .level(0.7)
          .after(seconds + 0.14),
      ]),
  },
};
