import { defineSong } from "../../synth/song.ts";
import { cello, flute, handDrum, harp, horn, pluckedBass, strings, timpani } from "../instruments.ts";

/** A slow ballad in D minor. A flute has the game's tune, and a horn answers it. */
export const title = defineSong({
  beatsPerMinute: 88,
  beatsPerBar: 3,
  reverbSeconds: 2.6,
  parts: {
    flute: { instrument: flute, decibels: 0 },
    horn: { instrument: horn, decibels: 0 },
    cello: { instrument: cello, decibels: -6 },
    harp: { instrument: harp, decibels: -3, lowest: "A2" },
    strings: { instrument: strings, decibels: -9, lowest: "A3" },
    bass: { instrument: pluckedBass, decibels: -6, lowest: "C2", wet: 0.3 },
    timpani: { instrument: timpani, decibels: -7, lowest: "D2" },
    drum: { instrument: handDrum, decibels: -16 },
  },
  sections: [
    {
      chords: "Dm Bb F C Gm Dm Bb A",
      lines: {
        flute: `D5 - - A4 D5 E5 | F5 - D5 | C5 - - A4 C5 F5 | E5 - - - - . |
                D5 - - Bb4 D5 G5 | F5 E5 D5 | D5 - - C5 Bb4 D5 | C#5 - - - - .`,
        cello: ". | . | . | G3 A3 C4 | Bb3 | A3 - F3 | F3 - G3 | A3 G3 E3",
        harp: "1 5 8 10 12 10",
        strings: "c",
        bass: "1",
        timpani: "x | . | . | . | o | . | . | . . . o o o",
        drum: "x . . . o .",
      },
    },
    {
      chords: "Bb C F Dm Gm Bb Asus A",
      lines: {
        horn: `F4 - - D4 F4 Bb4 | G4 - E4 | A4 - - F4 A4 C5 | D5 - A4 |
               Bb4 - - A4 G4 Bb4 | F4 - - G4 F4 D4 | E4 - D4 | C#4 E4 .`,
        flute: ". | . . C5 D5 E5 G5 | F5 | - . . A5 G5 F5 | D5 | - - F5 | A5 | - E5 C#5",
        cello: "D3 | E3 - G3 | F3 - A3 | F3 | G3 - Bb3 | Bb3 | A3 | - G3 E3",
        harp: "1 5 8 10 12 10 8 10 12 10 8 5",
        strings: "c",
        bass: "1 - 5",
        timpani: "x | o",
        drum: "x . o o x .",
      },
    },
  ],
});
