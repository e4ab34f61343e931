import type { Effects } from "../game.ts";
import { hertzOf } from "../synth/score.ts";
import { phrase } from "../synth/song.ts";
import { mix } from "../synth/sound.ts";
import { boom, noise, rasp, ring, SKIN, saws, say, sine, snap, thump, whoosh } from "../synth/sources.ts";
import { bell, cello, chime, choir, cymbal, harp, horn, strings, timpani, warDrum } from "./instruments.ts";
import { knock, links, rubble } from "./materials.ts";

/** Those of `game.sounds`, but for `heal` and `door`, which a hero and a prop have. */
export const events: Effects = {
  hit: { role: "constant", layers: () => [snap(1300, 0.05).low(3000).level(0.9), thump(0.08, 150).level(1)] },
  kill: {
    role: "frequent",
    layers: () => [rubble(0.07, 4).level(0.8), thump(0.16, 95).level(1), whoosh(0.3, [1300, 350], 0.12).level(0.6)],
  },
  hurt: {
    role: "action",
    layers: () => [
      snap(1200, 0.05).level(0.7),
      thump(0.15, 90).level(1),
      say(rasp(0.17, [215, 145], 0.3), ["a", "u"])
        .strike(0.015, 1.2)
        .level(1)
        .after(0.015),
    ],
  },
  down: {
    role: "event",
    layers: () => [
      say(rasp(0.45, [205, 180, 100], 0.35), ["a", "o", "u"])
        .strike(0.02, 1)
        .level(0.9),
      thump(0.2, 85).level(0.8),
      mix(
        thump(0.35, 60).level(1),
        links(0.25, 6).level(0.3),
        bell(hertzOf("D3"), 1).strike(0.002, 2).level(0.8),
      ).after(0.28),
    ],
  },
  revive: {
    role: "action",
    layers: () => [
      phrase(harp, 0.36, "A3 D4 A4 D5").strike(0.002, 2).level(1),
      mix(choir(hertzOf("D4"), 0.6), choir(hertzOf("A4"), 0.6))
        .swell(0.45)
        .level(0.7),
      chime(hertzOf("A5"), 1).level(0.5).after(0.36),
    ],
  },
  dash: { role: "frequent", layers: () => [snap(600, 0.04).level(0.5), whoosh(0.26, [380, 1300, 480], 0.3).level(1)] },
  shot: {
    role: "constant",
    layers: () => [whoosh(0.14, [1500, 520], 0.15).level(1), sine(0.1, [430, 200]).strike(0.005).level(0.7)],
  },
  warning: {
    role: "frequent",
    layers: () => [
      ring(0.2, hertzOf("A2"), SKIN).level(0.7),
      mix(saws(0.42, hertzOf("A3")), saws(0.42, hertzOf("Bb3")))
        .low([450, 1700, 900], 1.5)
        .swell(0.45)
        .level(1),
    ],
  },
  blast: {
    role: "action",
    layers: () => [snap(1200, 0.04).level(0.6), boom(0.5, 2000).level(1), rubble(0.3, 7).level(0.18).after(0.06)],
  },
  ping: {
    role: "action",
    layers: () => [phrase(chime, 0.18, "D5 A5").strike(0.002, 2).level(1), knock(880).level(0.25)],
  },
  upgrade: {
    role: "action",
    layers: () => [
      phrase(harp, 0.3, "D4 A4 D5 E5").level(1),
      phrase(chime, 0.2, "A5 D6").level(0.7).after(0.3),
      whoosh(0.6, [900, 4000], 0.5).level(0.15),
    ],
  },
  level: {
    role: "event",
    layers: () => [
      phrase(warDrum, 1.2, "D2 . D2 . . . . .").level(0.9),
      phrase(horn, 1.2, "D3 - A3 - - - - -").level(0.9),
      phrase(horn, 1.2, "A3 - D4 - - - - -").level(1),
    ],
  },
  cleared: {
    role: "event",
    layers: () => [
      phrase(horn, 1.2, "A4 G4 A4 D5 - - - - -").level(1),
      phrase(horn, 1.2, "E4 E4 E4 F#4 - - - - -").level(0.6),
      phrase(timpani, 1.2, "A2 . . D2 . . . . .").level(0.7),
      phrase(harp, 0.4, "D4 F#4 A4 D5 F#5 A5").level(0.5).after(0.4),
    ],
  },
  // The title's tune, at last in the major.
  victory: {
    role: "event",
    layers: () => [
      phrase(horn, 3.2, "D4 - - A3 D4 E4 F#4 - G4 - B4 - A4 - C#5 - D5 - - - - - - -").level(1),
      phrase(horn, 3.2, "A3 - - - - - D4 - D4 - G4 - E4 - A4 - F#4 - - - - - - -").level(0.6),
      phrase(strings, 3.2, "D3 - G2 A2 D3 -").level(0.55),
      phrase(timpani, 3.2, "D2 . . D2 G2 . A2 A2 D2 . . .").level(0.7),
      mix(
        cymbal(0, 0).level(0.2),
        phrase(harp, 0.5, "D4 F#4 A4 D5 F#5 A5 D6").level(0.45),
        choir(hertzOf("A4"), 1).level(0.4),
      ).after(2.13),
    ],
  },
  defeat: {
    role: "event",
    layers: () => [
      phrase(cello, 2.8, "A3 - G3 F3 E3 - D3 - - -").level(1),
      phrase(choir, 2.8, "F4 D4 C#4 D4 -").level(0.6),
      phrase(strings, 2.8, "D2 Bb2 A2 D2 -").level(0.6),
      mix(bell(hertzOf("D3"), 1).level(0.8), noise(1.2).low(150).strike(0.01).level(0.5)).after(1.68),
    ],
  },
  countdown: {
    role: "action",
    layers: () => [knock(440).level(0.6), thump(0.2, 110).level(0.8), ring(0.35, hertzOf("A4"), [1, 2, 3]).level(0.8)],
  },
  click: { role: "constant", layers: () => [knock(720).level(1), thump(0.04, 220).level(0.4)] },
};
