import type { Effects } from "../game.ts";
import { settle, wobble } from "../synth/curve.ts";
import { hertzOf } from "../synth/score.ts";
import { phrase } from "../synth/song.ts";
import { mix } from "../synth/sound.ts";
import { boom, flutter, fm, METAL, noise, pulse, ring, saws, sine, snap, thump, whoosh } from "../synth/sources.ts";
import { echo } from "../synth/space.ts";
import { bass, blip, crash, deepBass, glass, kick, lead, pad } from "./instruments.ts";

/** Those of `game.sounds`. */
export const events: Effects = {
  hit: {
    role: "constant",
    layers: () => [snap(1500, 0.04).low(3200).level(0.9), fm(0.07, [420, 190], 1.41, 1.2).strike(0.001).level(1)],
  },
  kill: {
    role: "frequent",
    layers: () => [boom(0.35, 2600).level(1), fm(0.2, [620, 90], 1.41, 1.5).strike().level(0.55)],
  },
  hurt: {
    role: "action",
    layers: () => [
      thump(0.16, 80).level(1),
      snap(1600, 0.06).level(0.7),
      ring(0.22, 390, METAL).level(0.8),
      pulse(0.2, [190, 95], 0.2).gain(flutter(110, 1)).low(2400).strike(0.002, 2).level(0.9),
    ],
  },
  down: {
    role: "event",
    layers: () => [
      boom(0.8, 2800).level(1),
      saws(1.1, [440, 160, 40])
        .low([2600, 300], 3)
        .gain(wobble(1, 12, 0.5))
        .strike(0.02, 1)
        .level(0.9),
    ],
  },
  revive: {
    role: "action",
    layers: () => [
      saws(0.5, settle(55, 220, 0.4))
        .low([250, 2200], 2.5)
        .swell(0.7)
        .level(0.8),
      phrase(glass, 0.24, "A4 E5 A5").level(1).after(0.3),
    ],
  },
  heal: {
    role: "constant",
    layers: () => [
      sine(0.2, settle(520, hertzOf("E5"), 0.06))
        .strike(0.02, 2)
        .level(1),
      sine(0.22, hertzOf("A5")).strike(0.02, 2).level(0.7).after(0.06),
    ],
  },
  dash: {
    role: "frequent",
    layers: () => [
      thump(0.08, 100).level(0.5),
      whoosh(0.3, [450, 1900, 600], 0.25).level(1),
      fm(0.24, [140, 420], 2, 1).swell(0.3).level(0.4),
    ],
  },
  shot: {
    role: "constant",
    layers: () => [pulse(0.14, [470, 150], 0.3).low([2000, 500], 2).strike(0.003, 3).level(1), snap(900).level(0.3)],
  },
  warning: {
    role: "frequent",
    layers: () => [0, 0.13].map((seconds) => fm(0.1, [294, 330], 2, 1.2).hold(0.008, 0.05).level(1).after(seconds)),
  },
  blast: {
    role: "action",
    layers: () => [
      snap(1400, 0.04).level(0.6),
      boom(0.55, 2200).level(1),
      fm(0.3, [300, 55], 0.5, 2).strike().level(0.5),
    ],
  },
  door: {
    role: "action",
    layers: () => [
      noise(0.3).band([2800, 1500]).strike(0.01, 2).level(0.5),
      saws(0.5, [70, 125, 115]).band(520, 2).hold(0.08, 0.1).level(0.7),
      mix(thump(0.22, 70).level(1), ring(0.25, 240, METAL).level(0.7)).after(0.46),
    ],
  },
  ping: {
    role: "action",
    layers: () => [echo(fm(0.3, settle(700, hertzOf("A5"), 0.02), 2, [0.7, 0.05]).strike(), 0.15, 0.35)],
  },
  upgrade: {
    role: "action",
    layers: () => [phrase(blip, 0.28, "A3 E4 A4 D5").level(0.9), phrase(glass, 0.16, "E5 A5").level(1).after(0.28)],
  },
  level: {
    role: "event",
    layers: () => [
      whoosh(0.55, [250, 3000], 0.9).level(0.6),
      saws(0.55, [55, 220]).low([300, 2000], 2).swell(0.9).level(0.6),
      mix(kick(0, 0).level(1), phrase(lead, 0.6, "A3 E4 - -").level(0.9), bass(hertzOf("A2"), 0.6).level(0.6)).after(
        0.5,
      ),
    ],
  },
  cleared: {
    role: "event",
    layers: () => [
      phrase(lead, 0.9, "E4 A4 B4 E5 - - - -").level(1),
      phrase(glass, 0.9, ". . . A4 C#5 E5 A5 .").level(0.6),
      phrase(bass, 0.9, "E2 - - A2 - - - -").level(0.6),
    ],
  },
  victory: {
    role: "event",
    layers: () => [
      phrase(lead, 2.6, "F4 A4 C5 - G4 B4 D5 - E5 - - - - - - -").level(1),
      phrase(pad, 2.6, "A3 B3 C#4 -").level(0.5),
      phrase(bass, 2.6, "F2 F2 G2 G2 A2 - - -").level(0.7),
      phrase(kick, 2.6, "x x x x x . . .").level(0.7),
      mix(crash(0, 0).level(0.2), phrase(glass, 0.65, "A4 C#5 E5 A5").level(0.6)).after(1.3),
    ],
  },
  defeat: {
    role: "event",
    layers: () => [
      phrase(lead, 2.4, "E4 D4 C4 B3 A3 - - -").low([2600, 350]).level(1),
      phrase(pad, 2.4, "F3 G#3 E3 -").low(1200).level(0.5),
      phrase(deepBass, 2.4, "D2 E2 A1 -").level(0.7),
      boom(1.2, 700).level(0.6).after(1.2),
    ],
  },
  countdown: {
    role: "action",
    layers: () => [fm(0.2, hertzOf("E5"), 1, [1, 0.2]).strike(0.003, 2).level(1), thump(0.08, 165).level(0.6)],
  },
  click: {
    role: "constant",
    layers: () => [fm(0.05, [1100, 760], 2, 0.5).strike(0.001).level(1), snap(1800, 0.01).level(0.3)],
  },
};
