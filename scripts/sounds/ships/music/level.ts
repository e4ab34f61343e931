import { defineSong } from "../../synth/song.ts";
import { bass, blip, crash, echoed, glass, hat, kick, lead, pad, snare } from "../instruments.ts";

const BEATS_PER_MINUTE = 126;
const ECHO_SECONDS = 45 / BEATS_PER_MINUTE;

/** Cruising in A minor, with the bright F sharp of the Dorian mode in its first half. */
export const level = defineSong({
  beatsPerMinute: BEATS_PER_MINUTE,
  beatsPerBar: 4,
  reverbSeconds: 1.8,
  parts: {
    lead: { instrument: echoed(lead, ECHO_SECONDS), decibels: -1 },
    glass: { instrument: glass, decibels: -6 },
    blip: { instrument: blip, decibels: -7, lowest: "E3" },
    pad: { instrument: pad, decibels: -8, lowest: "G3" },
    bass: { instrument: bass, decibels: -4, lowest: "C2", wet: 0 },
    kick: { instrument: kick, decibels: -5, wet: 0.1 },
    snare: { instrument: snare, decibels: -10 },
    hat: { instrument: hat, decibels: -18, wet: 0.3 },
    crash: { instrument: crash, decibels: -14 },
  },
  sections: [
    {
      chords: "Am Am C D Am Am G Em",
      lines: {
        lead: `A4 - . E4 A4 B4 C5 E5 | - - D5 C5 A4 - . . | G4 - . E4 G4 A4 C5 E5 | D5 - - . |
               A4 - . E4 A4 B4 C5 E5 | - - G5 E5 C5 - . . | D5 - - B4 - - G4 A4 | B4 - - .`,
        glass:
          ". | . . . . . . A5 E5 | G5 . | . . . . F#5 A5 F#5 D5 | E5 . | . . . . . . A5 C6 | B5 G5 | . . . . G5 E5 D5 B4",
        blip: "1 . 5 8 . 5 10 . 8 . 5 8 . 5 3 5",
        bass: "1 1 8 1 1 8 1 8",
        kick: "x x x x",
        snare: ". x . x",
        hat: ". x . x . x . x",
        crash: "x | . | . | . | . | . | . | .",
      },
    },
    {
      chords: "F G Am C Dm F G E",
      lines: {
        lead: `F5 - - E5 - - C5 - | D5 - - B4 - - D5 - | E5 - - - - . C5 D5 | E5 - - G5 - - E5 - |
               F5 - - E5 - - D5 - | C5 - - A4 - - C5 - | B4 - - D5 - - G5 - | E5 - B4 G#4`,
        glass: "A4 | G4 | C5 A4 | G4 C5 | A4 | F4 | G4 B4 | G#4 E4",
        blip: "1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5",
        pad: "c",
        bass: "1 - 1 1 8 - 1 1 1 - 1 1 8 - 5 5",
        kick: "x x x x",
        snare: ". x . x | . x . x | . x . x | . . . . x . . . . . o o x o x x",
        hat: "o o x o o o x o o o x o o o x o",
        crash: "x | . | . | .",
      },
    },
  ],
});
