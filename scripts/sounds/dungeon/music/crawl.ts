import { defineSong } from "../../synth/song.ts";
import { cello, chime, choir, handDrum, lute, pluckedBass, reed, shaker, warDrum } from "../instruments.ts";

/** A wary march in A minor, in which a B flat now and then darkens the way. */
export const crawl = defineSong({
  beatsPerMinute: 112,
  beatsPerBar: 4,
  reverbSeconds: 2.2,
  parts: {
    reed: { instrument: reed, decibels: -1 },
    chime: { instrument: chime, decibels: -6, wet: 2 },
    cello: { instrument: cello, decibels: -6 },
    lute: { instrument: lute, decibels: -4, lowest: "E3" },
    choir: { instrument: choir, decibels: -10, lowest: "G3", wet: 2 },
    bass: { instrument: pluckedBass, decibels: -3, lowest: "D2", wet: 0.2 },
    warDrum: { instrument: warDrum, decibels: -6, wet: 0.6 },
    handDrum: { instrument: handDrum, decibels: -11 },
    shaker: { instrument: shaker, decibels: -21 },
  },
  sections: [
    {
      chords: "Am Am Bb Am Dm Am Bb E",
      lines: {
        reed: `E4 - . A4 C5 . B4 . | A4 - - - E4 - . . | F4 - . Bb4 D5 . C5 Bb4 | A4 - - . |
               F4 - . A4 D5 . E5 F5 | E5 - C5 - A4 - . . | D5 - Bb4 - F4 - A4 - | G#4 - - .`,
        chime: ". | . . . . . . E5 A5 | F5 | . . . . E5 C5 E5 . | . | . . . . . . C6 A5 | F5 | . . . . B4 E5 G#5 B5",
        lute: "1 . 5 8 . 5 3 5",
        bass: "1 - . 1 5 - 1 .",
        warDrum: "x . . o . . . .",
        handDrum: ". . x . . o x . | . . x . . o x o",
        shaker: ". x",
      },
    },
    {
      chords: "F G Em Am Dm F Esus E",
      lines: {
        reed: `C5 - - A4 C5 - F5 - | D5 - - B4 G4 - . . | B4 - - G4 B4 - E5 - | C5 - - B4 A4 - . . |
               A4 - D5 - F5 - E5 D5 | C5 - - - A4 - C5 - | B4 - A4 - | G#4 - E4 .`,
        cello: "A3 | B3 - D4 B3 | G3 | A3 - E3 C3 | F3 | F3 - A3 F3 | E3 | - - D3 B2",
        lute: "1 5 8 5 10 5 8 5",
        choir: "c",
        bass: "1 - . 1 5 - 8 5",
        warDrum: "x . . o x . . .",
        handDrum: ". . x o . o x . | . . . . x . o . . . o . x o x o",
        shaker: "o o x o o o x o",
      },
    },
  ],
});
