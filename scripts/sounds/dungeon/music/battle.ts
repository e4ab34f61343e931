import { defineSong } from "../../synth/song.ts";
import { cello, cymbal, flute, horn, pluckedBass, shortStrings, snare, strings, warDrum } from "../instruments.ts";

/** A gallop in E minor, with three notes to the beat. */
export const battle = defineSong({
  beatsPerMinute: 126,
  beatsPerBar: 4,
  reverbSeconds: 1.7,
  parts: {
    horn: { instrument: horn, decibels: 0 },
    flute: { instrument: flute, decibels: -5 },
    cello: { instrument: cello, decibels: -6 },
    gallop: { instrument: shortStrings, decibels: -5, lowest: "A2", wet: 0.6 },
    strings: { instrument: strings, decibels: -9, lowest: "B3" },
    bass: { instrument: pluckedBass, decibels: -4, lowest: "C2", wet: 0.2 },
    warDrum: { instrument: warDrum, decibels: -4, wet: 0.5 },
    snare: { instrument: snare, decibels: -11, wet: 0.7 },
    cymbal: { instrument: cymbal, decibels: -13 },
  },
  sections: [
    {
      chords: "Em Em C D Em G Am B",
      lines: {
        horn: `E4 - - - - B3 E4 - F#4 G4 - A4 | B4 - - - - - G4 - - E4 - . | C5 - - - - B4 G4 - - E4 - G4 |
               F#4 - - - - - D4 - - - - . | E4 - - - - B3 E4 - F#4 G4 - A4 | B4 - - - - - D5 - - B4 - . |
               C5 - B4 A4 - - E4 - - A4 - G4 | F#4 - - .`,
        flute: `. | . . . E5 F#5 G5 B5 - - G5 - - | E5 - . . | . . . D5 E5 F#5 A5 - - F#5 - - |
                G5 - . . | . | . | . . . B4 C5 B4 D#5 - - F#5 - -`,
        gallop: "1 . 1 5 . 1 8 . 1 5 1 5",
        bass: "1 - 1 1 - . 1 - 1 5 - .",
        warDrum: "x . . . . o x . . . . . | x . . . . o x . o x . .",
        snare: ". . . x . o . . . x o o",
        cymbal: "x | . | . | . | . | . | . | .",
      },
    },
    {
      chords: "C D Bm Em Am C Bsus B",
      lines: {
        horn: `G4 - - C5 - - E5 - - - - D5 | D5 - - - - - A4 - - - - . | F#4 - - B4 - - D5 - - - - C5 |
               B4 - - - - - G4 - - - - . | A4 - B4 C5 - - E5 - - C5 - - | G4 - A4 G4 - - E4 - - G4 - - |
               F#4 - E4 F#4 | D#4 F#4 B4 .`,
        cello: "E3 G3 | F#3 - A3 F#3 | D3 F#3 | G3 - B3 G3 | E3 A3 | G3 E3 | B3 | - A3 F#3 D#3",
        gallop: "1 5 8 10 8 5 1 5 8 10 8 5",
        strings: "c",
        bass: "1 - 1 1 - 1 5 - 5 8 - 5",
        warDrum: "x . o x . . x . o x . .",
        snare: ". . . x . o . . o x . o | . . . x . o . . o x . o | . . . x . o . . o x . o | x o o x o o x o o x x x",
        cymbal: "x | . | . | .",
      },
    },
  ],
});
