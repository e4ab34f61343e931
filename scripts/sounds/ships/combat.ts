import type { Effects } from "../game.ts";
import { settle, wobble } from "../synth/curve.ts";
import { hertzOf } from "../synth/score.ts";
import { phrase } from "../synth/song.ts";
import { mix, type Sound } from "../synth/sound.ts";
import {
  between,
  boom,
  flutter,
  fm,
  METAL,
  noise,
  pulse,
  ring,
  saws,
  scatter,
  sine,
  snap,
  thump,
  whoosh,
} from "../synth/sources.ts";
import { echo } from "../synth/space.ts";
import { glass } from "./instruments.ts";

function sparks(seconds: number, count: number): Sound {
  return scatter(seconds, count, () => fm(0.025, between(700, 1900), 1.41, 2).strike(0.001));
}

/** The ships' weapons and abilities, and the bosses. */
export const combat: Effects = {
  rifle: {
    role: "constant",
    layers: () => [
      snap(2200, 0.015).level(0.4),
      fm(0.17, settle(1500, 290, 0.1), 0.5, [1.6, 0.3])
        .strike(0.001, 3)
        .level(1),
      thump(0.07, 130).level(0.5),
    ],
  },
  scattergun: {
    role: "frequent",
    layers: () => [
      noise(0.24).low([3600, 450]).strike(0.001).drive(0.8).level(1),
      scatter(0.04, 3, () =>
        pulse(0.12, [between(520, 760), 130])
          .low(1800)
          .strike(),
      ).level(0.6),
      thump(0.15, 75).level(0.9),
    ],
  },
  pulser: {
    role: "constant",
    layers: () => [
      fm(0.1, settle(900, 440, 0.05), 2, [0.9, 0.1])
        .strike(0.002, 3)
        .level(1),
      thump(0.05, 220).level(0.35),
    ],
  },
  rail_shot: {
    role: "action",
    layers: () => [
      snap(2600, 0.05).level(0.8),
      echo(
        fm(0.45, settle(2400, 165, 0.2), 1.5, [2.5, 0.8])
          .low(4000)
          .strike(0.001, 3),
        0.09,
        0.3,
      ).level(1),
      thump(0.3, 60).level(0.9),
      whoosh(0.6, [3000, 600], 0.08).level(0.5),
    ],
  },
  overdrive: {
    role: "action",
    layers: () => [
      thump(0.15, 82).level(0.7),
      ...[1, 1.5].map((ratio) =>
        saws(0.75, settle(70 * ratio, 220 * ratio, 0.45), 0.008)
          .low([400, 3000, 1400], 2.5)
          .gain(wobble(1, 17, 0.35))
          .hold(0.08, 0.35)
          .level(1 / ratio),
      ),
      sparks(0.35, 7).level(0.2).after(0.3),
    ],
  },
  challenge: {
    role: "action",
    layers: () => [
      thump(0.3, 55).level(0.9),
      mix(saws(0.7, settle(95, 110, 0.08)), saws(0.7, settle(140, 165, 0.08)))
        .drive(1.5)
        .low([600, 2200, 1300, 400], 2)
        .hold(0.02, 0.35)
        .level(1),
      ring(0.4, 220, METAL).level(0.4),
    ],
  },
  barrier: {
    role: "action",
    layers: () => [
      whoosh(0.25, [400, 2600], 0.7).level(0.5),
      sine(0.25, [90, 330]).swell(0.6).level(0.8),
      ...["E4", "A4", "E5"].map((note, index) =>
        fm(0.65, hertzOf(note), 2, [1.8, 0.2])
          .gain(wobble(1, 12 + index, 0.35))
          .strike(0.02, 2)
          .level(0.7)
          .after(0.14),
      ),
    ],
  },
  repair_field: {
    role: "action",
    layers: () => [
      echo(phrase(glass, 0.36, "A4 D5 E5 A5"), 0.18, 0.35).level(1),
      saws(1.1, hertzOf("A3"))
        .low([300, 1200, 400], 2)
        .gain(wobble(1, 6, 0.4))
        .swell(0.3)
        .level(0.6),
    ],
  },
  snare: {
    role: "action",
    layers: () => [
      snap(1800).level(0.6),
      fm(0.6, wobble([760, 260, 110], 21, 0.14), 0.5, [3, 1])
        .low(2800)
        .strike(0.005, 2)
        .level(1),
      sparks(0.4, 10).level(0.3),
    ],
  },
  beam_charge: {
    role: "action",
    layers: () => [
      fm(1, [110, 220, 660], 2, [0.5, 2])
        .gain(wobble(1, 19, 0.4))
        .swell(0.85)
        .level(1),
      whoosh(1, [300, 2600], 0.85).level(0.45),
    ],
  },
  beam: {
    role: "event",
    layers: () => [
      snap(2000, 0.06).level(0.7),
      thump(0.35, 55).level(0.9),
      mix(saws(1.2, settle(260, 82, 0.12), 0.012), fm(1.2, settle(1400, 330, 0.15), 1.01, 2).gain(0.6))
        .drive(1.4)
        .low(wobble([3200, 1800, 600], 11, 0.25), 2)
        .hold(0.01, 0.7)
        .level(1),
      noise(1.1).band(2200, 2).gain(flutter(80, 0.9)).strike(0.01, 2).level(0.3),
    ],
  },
  phase: {
    role: "event",
    layers: () => [
      whoosh(0.4, [250, 2400], 0.9).level(0.6),
      fm(0.4, [80, 330], 1.41, 2).swell(0.9).level(0.6),
      mix(
        boom(0.8, 1600).level(1),
        mix(saws(1, 55), saws(1, 110), saws(1, 165)).drive(1.2).low([2400, 250], 2).strike(0.005, 2).level(1),
      ).after(0.36),
    ],
  },
  boss_death: {
    role: "event",
    layers: () => [
      ...[0, 0.2, 0.37, 0.6].map((seconds) => boom(0.45, between(1800, 3200)).level(0.7).after(seconds)),
      fm(1.6, wobble([700, 45], 13, 0.06), 1.41, 2)
        .low(2200)
        .swell(0.2)
        .level(0.4),
      mix(snap(1500, 0.08).level(0.8), boom(1.8, 3400).level(1.2), sparks(1.1, 14).level(0.12)).after(0.85),
    ],
  },
};
