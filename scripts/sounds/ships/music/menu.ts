import { defineSong } from "../../synth/song.ts";
import { blip, deepBass, echoed, glass, hat, kick, lead, pad } from "../instruments.ts";

const BEATS_PER_MINUTE = 72;
const ECHO_SECONDS = 45 / BEATS_PER_MINUTE;

/** Adrift in A minor. */
export const menu = defineSong({
  beatsPerMinute: BEATS_PER_MINUTE,
  beatsPerBar: 4,
  reverbSeconds: 3.5,
  parts: {
    glass: { instrument: echoed(glass, ECHO_SECONDS), decibels: 0 },
    lead: { instrument: lead, decibels: -8, wet: 2 },
    blip: { instrument: blip, decibels: -9, lowest: "E3" },
    pad: { instrument: pad, decibels: -5, lowest: "F3" },
    bass: { instrument: deepBass, decibels: -7, lowest: "C2", wet: 0 },
    kick: { instrument: kick, decibels: -11, wet: 0.3 },
    hat: { instrument: hat, decibels: -23 },
  },
  sections: [
    {
      chords: "Am7 Fmaj7 C G",
      lines: {
        glass: "E5 - - A4 - B4 C5 E5 | A5 - - - E5 - - . | G5 - - E5 - D5 C5 E5 | D5 - - .",
        blip: "1 5 8 5 10 5 8 5",
        pad: "c",
        bass: "1",
        kick: "x . . o . . . .",
        hat: ". x",
      },
    },
    {
      chords: "Dm7 Fmaj7 Am Em7",
      lines: {
        glass: "F5 - - D5 - E5 F5 A5 | C6 - - A5 - G5 E5 - | A5 - - E5 - - C5 - | B4 - D5 .",
        lead: "A4 - - F4 | A4 C5 | - - B4 A4 | G4 - E4 .",
        blip: "1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5",
        pad: "c",
        bass: "1 - - 5",
        kick: "x . . o x . . .",
        hat: "o o x o o o x o",
      },
    },
  ],
});
