import { defineSong } from "../../synth/song.ts";
import { anvil, choir, cymbal, horn, pluckedBass, shortStrings, snare, warDrum } from "../instruments.ts";

/** The forge, in D minor with a snarling E flat. Hammers count 3 + 3 + 2, until the title's tune fights back. */
export const dragon = defineSong({
  beatsPerMinute: 148,
  beatsPerBar: 4,
  reverbSeconds: 1.9,
  parts: {
    horn: { instrument: horn, decibels: 0 },
    lowHorn: { instrument: horn, decibels: -4, lowest: "A2" },
    strings: { instrument: shortStrings, decibels: -5, lowest: "A3", wet: 0.6 },
    choir: { instrument: choir, decibels: -6, lowest: "A3", wet: 1.5 },
    bass: { instrument: pluckedBass, decibels: -3, lowest: "A1", wet: 0.2 },
    warDrum: { instrument: warDrum, decibels: -2, wet: 0.5 },
    snare: { instrument: snare, decibels: -11, wet: 0.7 },
    anvil: { instrument: anvil, decibels: -12 },
    cymbal: { instrument: cymbal, decibels: -12 },
  },
  sections: [
    {
      chords: "Dm Dm Eb Dm Dm Bb Eb A",
      lines: {
        horn: `D4 - - F4 - - A4 - | - - - - G4 F4 D4 . | Eb4 - - G4 - - Bb4 - | A4 - - . |
               D4 - - F4 - - A4 - | D5 - - - C5 Bb4 F4 . | G4 - - Bb4 - - Eb5 - | C#5 - A4 .`,
        lowHorn: "1 - . 1 - . 5 - | 1 - . 1 - . 3 -",
        strings: "8 1 1 5 1 1 3 1",
        bass: "1 - 1 1 - 1 1 8",
        warDrum: "x . . x . . x . | x . . x . . x o",
        snare: ". | . . . . . . . . . . . . o o x o",
        anvil: ". . . x . . x . | . . . x . . . .",
        cymbal: "x | . | . | .",
      },
    },
    {
      chords: "Dm Bb F C Gm Dm Bb A",
      lines: {
        horn: `D5 - - - - A4 D5 E5 | F5 - - D5 | C5 - - - - A4 C5 F5 | E5 - - . |
               D5 - - - - Bb4 D5 G5 | F5 - - E5 - - D5 - | D5 - - C5 - - Bb4 D5 | C#5 - - .`,
        lowHorn: "F3 A3 | Bb3 - - F3 - - Bb3 - | A3 F3 | G3 - - C4 - - G3 - | Bb3 G3 | A3 F3 | F3 | E3 - - A3 - - G3 -",
        strings: "1 3 5 8 5 3 1 3 5 8 5 3 1 3 5 3",
        choir: "c",
        bass: "1 1 8 1 1 8 1 5",
        warDrum: "x . o x . o x .",
        snare: ". . x . . . x o",
        cymbal: "x | . | . | .",
      },
    },
    {
      chords: "Gm Eb Asus A",
      lines: {
        horn: "G4 - . G4 - . Bb4 - | G4 - . G4 - . Eb5 - | D5 - . D5 - . E5 - | C#5 - A4 - G4 - E4 -",
        lowHorn: "1 - . 1 - . 5 -",
        choir: "c",
        bass: "1 - . 1 - . 1 -",
        warDrum: "x . . x . . x . | x . . x . . x . | x . o x . o x o | x o x o x x x x",
        snare: ". | . | o . o o o . o o o . o o x . o o | x o o o x o o o x o x o x x x x",
        anvil: "x . . x . . x .",
      },
    },
  ],
});
