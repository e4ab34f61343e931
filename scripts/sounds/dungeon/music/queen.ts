import { defineSong } from "../../synth/song.ts";
import { bell, cello, choir, harpsichord, organ, pluckedBass, shaker, snare, timpani } from "../instruments.ts";

/** A waltz for the dead, in G minor: an organ over a harpsichord, and then the choir takes the tune. */
export const queen = defineSong({
  beatsPerMinute: 176,
  beatsPerBar: 3,
  reverbSeconds: 2.6,
  parts: {
    organ: { instrument: organ, decibels: -1 },
    voice: { instrument: choir, decibels: 1, wet: 1.4 },
    cello: { instrument: cello, decibels: -6 },
    harpsichord: { instrument: harpsichord, decibels: -4, lowest: "G3", wet: 0.6 },
    pipes: { instrument: organ, decibels: -9, lowest: "F3" },
    bass: { instrument: pluckedBass, decibels: -3, lowest: "C2", wet: 0.2 },
    bell: { instrument: bell, decibels: -7, lowest: "G3" },
    timpani: { instrument: timpani, decibels: -5, lowest: "D2", wet: 0.5 },
    snare: { instrument: snare, decibels: -15 },
    shaker: { instrument: shaker, decibels: -19 },
  },
  sections: [
    {
      chords: "Gm Gm Cm D Gm Eb Adim D Gm Gm Cm Ab Gm D Gm Gm",
      lines: {
        organ: `D5 - - C#5 D5 . | G5 D5 Bb4 | C5 - - Bb4 C5 Eb5 | D5 A4 F#4 |
                G4 A4 Bb4 C5 D5 . | Eb5 - G5 | Eb5 D5 C5 Bb4 A4 C5 | D5 - . |
                D5 - - C#5 D5 . | G5 D5 Bb4 | Eb5 - - D5 Eb5 G5 | Ab5 Eb5 C5 |
                Bb4 C5 D5 - Bb4 - | A4 Bb4 C5 - F#4 - | G4 | .`,
        cello: `. | . | . | . | Bb3 | G3 | A3 | F#3 G3 A3 |
                Bb3 | - A3 G3 | G3 | Ab3 | G3 | F#3 - A3 | Bb3 A3 G3 | D3 G3 Bb3`,
        harpsichord: ". . c . c .",
        bass: "1 - . | 1 - 5",
        bell: "x | . | . | . | . | . | . | .",
        timpani: "x | . | o | o . o",
        shaker: ". x x",
      },
    },
    {
      chords: "Eb Eb Bb Bb Cm Gm D D Eb Cm Gm Eb Ab Ab Dsus D",
      lines: {
        voice: `G4 - Bb4 | Eb5 | D5 - C5 | Bb4 - F4 | G4 - C5 | Bb4 - G4 | A4 | - - . |
                Bb4 - Eb5 | G5 - Eb5 | D5 - Bb4 | Eb5 - Bb4 | C5 | Eb5 - C5 | A4 - G4 | F#4 - A4`,
        harpsichord: "1 5 8 5 3 5 | 10 8 5 3 5 8",
        pipes: "c",
        bass: "1 - 1 | 1 5 8",
        bell: "x | . | . | .",
        timpani: "x | o . o",
        snare: ". . x . x . | . . x o x o",
        shaker: "o o x o x o",
      },
    },
  ],
});
