import type { Effects } from "../game.ts";
import { wobble } from "../synth/curve.ts";
import { hertzOf } from "../synth/score.ts";
import { phrase } from "../synth/song.ts";
import { mix } from "../synth/sound.ts";
import { flutter, fm, METAL, noise, pluck, ring, saw, scatter, sine, snap, thump, whoosh } from "../synth/sources.ts";
import { chime } from "./instruments.ts";
import { fire, knock, links, rubble, shards } from "./materials.ts";

export const props: Effects = {
  chain: {
    role: "action",
    layers: () => [
      links(0.55, 18).level(1),
      ring(0.25, 330, METAL).level(0.6),
      whoosh(0.45, [300, 900, 350]).level(0.6),
    ],
  },
  cage: {
    role: "action",
    layers: () => [
      links(0.12, 4).level(0.35),
      mix(
        snap(1800, 0.05).level(0.8),
        ring(0.9, 196, METAL).level(1),
        ring(0.6, 523, METAL).level(0.6),
        thump(0.25, 70).level(0.9),
      ).after(0.1),
      ring(0.2, 720, METAL).level(0.45).after(0.27),
    ],
  },
  ballista: {
    role: "event",
    layers: () => [
      knock(640).level(0.5),
      mix(knock(170).level(1), thump(0.35, 60).level(0.9), pluck(0.7, 55, 1500).strike().drive(1.3).level(1)).after(
        0.05,
      ),
      whoosh(0.65, [2400, 1000, 400], 0.15).level(0.7).after(0.06),
    ],
  },
  lever: {
    role: "action",
    layers: () => [
      ...[0, 1, 2, 3].map((tooth) =>
        knock(620 + tooth * 70)
          .level(0.5)
          .after(tooth * 0.055),
      ),
      saw(0.24, [55, 95]).band([700, 1000], 7).swell(0.6).level(0.3),
      mix(knock(210).level(1), ring(0.3, 350, METAL).level(0.6), thump(0.18, 80).level(0.8)).after(0.26),
    ],
  },
  brazier: {
    role: "action",
    layers: () => [
      snap(2600).level(0.4),
      sine(0.3, [60, 130, 70]).swell(0.3).level(0.7),
      fire(1, [350, 2400, 1100, 700, 500]).strike(0.14, 2).level(1),
    ],
  },
  shatter: {
    role: "action",
    layers: () => [
      snap(2600, 0.09).level(1),
      thump(0.15, 120).level(0.7),
      ring(0.25, 760, METAL).level(0.5),
      shards(0.6, 24).level(0.75),
    ],
  },
  rune: {
    role: "action",
    layers: () => [
      thump(0.25, hertzOf("D2")).level(0.6),
      ...["D3", "A3", "D4"].map((note) =>
        fm(1, hertzOf(note), 2, [0.3, 2, 0.3])
          .gain(wobble(1, 7, 0.25))
          .swell(0.25)
          .level(0.6),
      ),
      phrase(chime, 0.24, "A4 D5 A5").level(0.7).after(0.1),
    ],
  },
  potion: {
    role: "action",
    layers: () => [
      mix(sine(0.05, [380, 900]).strike().level(1), snap(1500, 0.015).level(0.4)),
      scatter(0.36, 4, (share) => sine(0.09, [190 + 130 * share, 400 + 350 * share]).swell(0.25))
        .level(0.9)
        .after(0.1),
      phrase(chime, 0.14, "A5 D6").strike().level(0.4).after(0.42),
    ],
  },
  door: {
    role: "action",
    layers: () => [
      knock(190).level(0.7),
      noise(0.85).band([260, 420, 300], 1.5).low(1200).gain(flutter(40, 0.8)).hold(0.08, 0.15).level(0.7),
      links(0.75, 16).level(0.3),
      mix(thump(0.35, 60).level(1), ring(0.45, 165, METAL).level(0.7), rubble(0.25, 6).level(0.35)).after(0.75),
    ],
  },
};
