import { atLoudness, LOUDNESS } from "./loudness.ts";
import { hertzOf, readLine } from "./score.ts";
import { addInto, mix, Sound } from "./sound.ts";
import { between } from "./sources.ts";
import { reflections } from "./space.ts";

/** Plays one note that is held for `seconds`. It may ring on after that. */
export type Instrument = (hertz: number, seconds: number) => Sound;

interface Part {
  instrument: Instrument;
  /** At its loudest, against the other parts. */
  decibels: number;
  /** The foot of the octave in which it plays chords and their roots. */
  lowest?: string;
  /** How much of it goes to the reverb, where 1 is usual. */
  wet?: number;
}

export interface Song<Name extends string = string> {
  beatsPerMinute: number;
  beatsPerBar: number;
  reverbSeconds: number;
  parts: Record<Name, Part>;
  /** A chord for each bar, and a line (see `score.ts`) for each part that plays. */
  sections: readonly { chords: string; lines: Partial<Record<NoInfer<Name>, string>> }[];
}

/** Lets the compiler refuse a line for a part that the song lacks. */
export function defineSong<Name extends string>(song: Song<Name>): Song {
  return song;
}

/** One bar of named notes, for a jingle. */
export function phrase(instrument: Instrument, seconds: number, line: string): Sound {
  const notes = readLine(line, ["C"]);
  return mix(
    ...notes.map((note) => instrument(hertzOf(note.pitch), note.length * seconds).after(note.start * seconds)),
  );
}

function playPart(song: Song, name: string, part: Part, loop: Sound, barSeconds: number): Sound {
  const track = loop.samples.slice();
  const played = new Map<string, Sound>();
  let firstBar = 0;
  for (const section of song.sections) {
    const chords = section.chords.split(" ");
    for (const { pitch, start, length, force } of readLine(section.lines[name] ?? ".", chords, part.lowest)) {
      const key = `${pitch} ${length}`;
      const note = played.get(key) ?? part.instrument(hertzOf(pitch), length * barSeconds).level(1);
      played.set(key, note);
      // No player is exactly even.
      addInto(track, note, (firstBar + start) * barSeconds + between(0, 0.004), force * between(0.88, 1));
    }
    firstBar += chords.length;
  }
  return atLoudness(new Sound(track), part.decibels, 0.4);
}

/** The song as a loop: whatever rings past its end is heard at its start. */
export function playSong(song: Song): Sound {
  const barSeconds = (60 * song.beatsPerBar) / song.beatsPerMinute;
  const bars = song.sections.flatMap((section) => section.chords.split(" ")).length;
  const loop = Sound.silence(bars * barSeconds);
  const [dry, sent] = [loop.samples.slice(), loop.samples.slice()];
  for (const [name, part] of Object.entries(song.parts)) {
    const track = playPart(song, name, part, loop, barSeconds);
    addInto(dry, track, 0, 1);
    addInto(sent, track, 0, part.wet ?? 1);
  }
  const room = reflections(new Sound(sent), song.reverbSeconds);
  const wet = (0.5 * new Sound(sent).strongest(loop.seconds)) / room.strongest(loop.seconds);
  addInto(loop.samples, mix(new Sound(dry), room.gain(wet)).high(35), 0, 1);
  // Encoders and resamplers take a file to have silence round it, and would tick. The first beat hides so short a dip.
  return atLoudness(loop, LOUDNESS.music, loop.seconds).hold(0.003, 0.003);
}
