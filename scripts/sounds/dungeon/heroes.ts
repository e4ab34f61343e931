import type { Effects } from "../game.ts";
import { settle, wobble } from "../synth/curve.ts";
import { hertzOf } from "../synth/score.ts";
import { phrase } from "../synth/song.ts";
import { mix } from "../synth/sound.ts";
import {
  between,
  boom,
  fm,
  METAL,
  noise,
  pluck,
  rasp,
  ring,
  say,
  scatter,
  sine,
  snap,
  thump,
  whoosh,
} from "../synth/sources.ts";
import { bell, chime, choir, harp } from "./instruments.ts";
import { fire, knock, links, rubble, shards } from "./materials.ts";

/** Pitched sounds keep to D, E, G and A where they can, which are in the key of every piece of music. */
export const heroes: Effects = {
  sword: {
    role: "frequent",
    layers: () => [
      whoosh(0.2, [600, 2300, 700], 0.35).level(1),
      whoosh(0.16, [220, 420, 200]).level(0.5),
      ring(0.2, 1480, METAL).level(0.14).after(0.06),
    ],
  },
  block: {
    role: "action",
    layers: () => [snap(2400).level(0.7), ring(0.45, 410, METAL).level(1), thump(0.14, 110).level(0.8)],
  },
  charge: {
    role: "action",
    layers: () => [
      thump(0.15, 85).level(0.8),
      whoosh(0.55, [250, 700, 1400, 500], 0.5).level(1),
      scatter(0.4, 4, () => thump(0.09, 95)).level(0.6),
      links(0.4, 7).level(0.2),
    ],
  },
  shout: {
    role: "action",
    layers: () => [
      say(noise(0.12), ["a"]).swell(0.6).level(0.35),
      say(rasp(0.55, [150, 205, 200, 185, 125], 0.35), ["e", "a", "a", "a", "o"], 1.05)
        .hold(0.04, 0.25)
        .drive(0.8)
        .level(1)
        .after(0.04),
      thump(0.25, 70).level(0.5),
    ],
  },
  bow: {
    role: "frequent",
    layers: () => [
      knock(420).level(0.5),
      pluck(0.2, 147, 1700).strike().level(1),
      whoosh(0.17, [2600, 1200], 0.2).level(0.4),
    ],
  },
  power_shot: {
    role: "action",
    layers: () => [
      snap(2000).level(0.7),
      pluck(0.45, 98, 2400).strike().drive(1).level(1),
      thump(0.2, 75).level(0.6),
      whoosh(0.5, [3200, 1400, 600], 0.12).level(0.8),
      sine(0.4, [1900, 1000]).swell(0.15).level(0.12),
    ],
  },
  arrow_hit: {
    role: "constant",
    layers: () => [
      knock(290).level(1),
      pluck(0.13, 82, 900)
        .gain(wobble(1, 38, 0.7))
        .strike()
        .level(0.45),
    ],
  },
  volley: {
    role: "action",
    layers: () => [
      scatter(0.22, 5, () => pluck(0.18, between(125, 185), 1900).strike()).level(1),
      scatter(0.45, 8, () => whoosh(0.28, [between(2200, 3200), 1100]))
        .level(0.7)
        .after(0.08),
    ],
  },
  trap: {
    role: "action",
    layers: () => [
      knock(900).level(0.4),
      mix(snap(2200, 0.05).level(1), ring(0.2, 620, METAL).level(0.8), thump(0.12, 120).level(0.8)).after(0.06),
      fm(0.3, wobble([210, 260], 26, 0.1), 2.4, 1.5)
        .strike()
        .level(0.3)
        .after(0.08),
      rubble(0.25, 9).level(0.3).after(0.1),
    ],
  },
  firebolt: {
    role: "frequent",
    layers: () => [
      fire(0.32, [2400, 1000, 450]).strike(0.025, 2).level(1),
      sine(0.16, [340, 130]).strike(0.008).level(0.6),
    ],
  },
  explosion: {
    role: "event",
    layers: () => [
      snap(1600, 0.05).level(0.6),
      boom(1.1, 3000).level(1),
      fire(0.9, [1400, 400]).swell(0.15).level(0.3),
      rubble(0.7, 14).level(0.15).after(0.15),
    ],
  },
  frost: {
    role: "action",
    layers: () => [
      snap(3000, 0.04).level(0.7),
      thump(0.18, 110).level(0.6),
      whoosh(0.7, [3000, 1500, 800], 0.1).level(0.9),
      shards(0.5, 14).level(0.5),
      phrase(chime, 0.15, "A5 E5 D5").level(0.4),
    ],
  },
  blink: {
    role: "action",
    layers: () => [
      fm(0.16, [260, 1300], 2, [2, 0.4]).swell(0.8).level(0.8),
      whoosh(0.18, [600, 3000], 0.8).level(0.6),
      sine(0.09, [800, 260]).strike().level(1).after(0.16),
      phrase(chime, 0.1, "A5 D6").strike().level(0.45).after(0.16),
    ],
  },
  smite: {
    role: "frequent",
    layers: () => [
      ring(0.3, hertzOf("D5"), [1, 1.5, 2, 3]).level(1),
      whoosh(0.2, [2200, 800], 0.15).level(0.6),
      thump(0.1, 147).level(0.5),
    ],
  },
  heal: {
    role: "frequent",
    layers: () => [
      phrase(harp, 0.28, "D5 E5 A5 D6").strike().level(1),
      sine(0.6, hertzOf("A4")).swell(0.3).level(0.4),
      whoosh(0.55, [1200, 3200]).level(0.12),
    ],
  },
  ward: {
    role: "action",
    layers: () => [
      sine(0.2, settle(110, hertzOf("D4"), 0.12))
        .strike(0.02, 1)
        .level(0.8),
      ...["D4", "A4", "E5"].map((note, index) =>
        fm(0.8, hertzOf(note), 2, [1.4, 0.2])
          .gain(wobble(1, 9 + index, 0.3))
          .swell(0.2)
          .level(0.55),
      ),
      whoosh(0.35, [500, 2200]).level(0.35),
    ],
  },
  resurrect: {
    role: "event",
    layers: () => [
      phrase(harp, 0.6, "D4 G4 A4 D5 E5 G5 A5 D6").level(0.8),
      mix(...["D4", "A4", "D5", "E5"].map((note) => choir(hertzOf(note), 1.3)))
        .swell(0.5)
        .level(1),
      bell(hertzOf("D5"), 1).strike().level(0.6).after(0.6),
    ],
  },
};
