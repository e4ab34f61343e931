import { defineSong } from "../../synth/song.ts";
import { bass, blip, crash, echoed, glass, hat, kick, lead, pad, snare } from "../instruments.ts";

const BEATS_PER_MINUTE = 146;
const ECHO_SECONDS = 45 / BEATS_PER_MINUTE;

/** In E minor, pressed from above by an F, over a broken beat. */
export const boss = defineSong({
  beatsPerMinute: BEATS_PER_MINUTE,
  beatsPerBar: 4,
  reverbSeconds: 1.6,
  parts: {
    lead: { instrument: echoed(lead, ECHO_SECONDS), decibels: -1 },
    glass: { instrument: glass, decibels: -7 },
    blip: { instrument: blip, decibels: -6, lowest: "E3" },
    pad: { instrument: pad, decibels: -7, lowest: "G3" },
    bass: { instrument: bass, decibels: -2, lowest: "A1", wet: 0 },
    kick: { instrument: kick, decibels: -4, wet: 0.1 },
    snare: { instrument: snare, decibels: -8 },
    hat: { instrument: hat, decibels: -17, wet: 0.3 },
    crash: { instrument: crash, decibels: -12 },
  },
  sections: [
    {
      chords: "Em Em F Em Em Em F B",
      lines: {
        lead: `E4 . E4 B4 - . G4 A4 | B4 - - E4 - - . . | F4 . F4 C5 - . A4 C5 | B4 - - . |
               E4 . E4 B4 - . G4 B4 | E5 - - B4 - - G4 - | A4 - - C5 - - F5 - | D#5 - B4 .`,
        glass: ". | . . . . . . G5 E5 | F5 . | . . . . B5 G5 F5 E5 | . | . | . | . . . . F#5 A5 B5 .",
        blip: "8 . . 5 . . 8 . . 5 . . 10 . 8 .",
        bass: "1 - 1 1 8 - 1 1 - 1 1 - 8 - 1 1",
        kick: "x . . . . . x . . . x . . . . . | x . . . . . x . . . x . . o . .",
        snare: ". x . x | . . . . x . . o . . . . x . . o",
        hat: "x o x o x o x o",
        crash: "x | . | . | .",
      },
    },
    {
      chords: "Am Em C G Am C F B",
      lines: {
        lead: `C5 - - - - B4 C5 E5 | B4 - G4 - | E5 - - - - D5 E5 G5 | D5 - B4 - |
               C5 - - E5 - - A5 - | G5 - - E5 - - C5 - | F5 - - C5 - - A4 - | B4 - D#5 F#5`,
        glass: "A5 E5 | G5 E5 | G5 C5 | G5 D5 | E5 C5 | E5 G5 | A5 F5 | F#5 B5",
        blip: "1 8 5 10 1 8 5 12 1 8 5 10 12 10 8 5",
        pad: "c",
        bass: "1 1 8 1 1 1 8 1 1 1 8 1 1 8 5 8",
        kick: "x . x . x . x o",
        snare: ". x . x | . x . x | . x . x | . . . . x . . o x . o o x o x x",
        hat: "o o x o o o x o o o x o o o x o",
        crash: "x | . | . | .",
      },
    },
  ],
});
