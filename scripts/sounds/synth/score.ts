/**
 * Music as text. Bars are parted by `|`, and the words of a bar share it equally:
 *
 *   F#4      that note                      -     goes on with the last
 *   1 3 5    a note of the bar's chord      .     rests
 *   8 10 12  the same, an octave up         c     the whole chord
 *   x o      the root, hard or soft, which is also how a drum is hit
 */
export interface Note {
  /** As in MIDI: 69 is A4. */
  pitch: number;
  /** In bars, as is `length`. */
  start: number;
  length: number;
  force: number;
}

const LETTERS = "C.D.EF.G.A.B";
const CHORDS: Readonly<Record<string, readonly number[]>> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  sus: [0, 5, 7],
  maj7: [0, 4, 7, 11],
  m7: [0, 3, 7, 10],
};
const DEGREES = ["1", "3", "5", "8", "10", "12"];

/** Parts `Bbm` or `Bb3` into the semitones above C, and the rest. */
function splitName(name: string): [number, string] {
  const [, letter, sign, rest = ""] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note or a chord.`);
  return [LETTERS.indexOf(letter) + Number(sign === "#") - Number(sign === "b"), rest];
}

function pitchOf(name: string): number {
  const [semitones, octave] = splitName(name);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${name}" needs an octave, as in A4.`);
  return semitones + 12 * (Number(octave) + 1);
}

export function hertzOf(note: number | string): number {
  return 440 * 2 ** (((typeof note === "string" ? pitchOf(note) : note) - 69) / 12);
}

function pitchesOf(word: string, chord: string, lowest: string): number[] {
  if (/^[A-G]/.test(word)) return [pitchOf(word)];
  const [root, kind] = splitName(chord);
  const steps = CHORDS[kind];
  if (!steps) throw new Error(`"${chord}" is not a known chord.`);
  const floor = pitchOf(lowest);
  const fold = (semitones: number): number => floor + ((semitones + 120 - floor) % 12);
  // Kept within one octave, each voice moves little from one chord to the next.
  if (word === "c") return steps.map((step) => fold(root + step));
  const degree = word === "x" || word === "o" ? 0 : DEGREES.indexOf(word);
  if (degree < 0) throw new Error(`"${word}" means nothing in a score.`);
  return [fold(root) + (steps[degree % 3] ?? 0) + (degree < 3 ? 0 : 12)];
}

/** The notes of `line`, which repeats for as long as there are chords. Roots lie in the octave from `lowest`. */
export function readLine(line: string, chords: readonly string[], lowest = "C3"): Note[] {
  const bars = line.split("|").map((bar) => bar.trim().split(/\s+/));
  if (chords.length % bars.length > 0) throw new Error(`${bars.length} bars do not fit ${chords.length}: ${line}`);
  const notes: Note[] = [];
  let sounding: Note[] = [];
  for (const [bar, chord] of chords.entries()) {
    const words = bars[bar % bars.length] ?? [];
    const length = 1 / words.length;
    for (const [index, word] of words.entries()) {
      if (word === "-") {
        for (const note of sounding) note.length += length;
        continue;
      }
      const force = (word === "o" ? 0.45 : 1) * (index === 0 ? 1 : 0.85);
      const pitches = word === "." ? [] : pitchesOf(word, chord, lowest);
      sounding = pitches.map((pitch) => ({ pitch, start: bar + index * length, length, force }));
      notes.push(...sounding);
    }
  }
  return notes;
}
