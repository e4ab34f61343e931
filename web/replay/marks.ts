import { type Kinds, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { Playback, type Replay } from "../../src/replay/format/index.ts";
import { word } from "../assets/theme.ts";
import { capitalise } from "../text/format.ts";
import { nameOfCause } from "../text/results.ts";
import { seekPast } from "./replay-scenes.ts";

/** A down is watched from a little before, to see how it came about. */
const LEAD_TICKS = 2 * TICKS_PER_SECOND;
/** What starts between two frames is first seen in the second. */
const FRAME_TICKS = 2;

/** A moment that a viewer can go to. */
export interface Mark {
  kind: "level" | "phase" | "downed";
  tick: number;
  /** Where to watch it from. */
  fromTick: number;
  /** What happened, which for a down goes after the player's name. */
  text: string;
  player?: { seat: number | undefined; name: string };
}

export type MarkGroup = [Mark, ...Mark[]];

/** Each level, phase and down, in order. A boss's first phase is part of its level's mark. */
export async function marksOf(replay: Replay, kinds: Kinds): Promise<Mark[]> {
  const levels = await levelMarks(replay, kinds);
  const marks = [...levels];
  const names = new Map<number | undefined, string>();
  for (const { tick, kind, seat, detail = "" } of replay.timeline) {
    if (kind === "joined") names.set(seat, detail);
    const level = levels.findLast((mark) => mark.tick <= tick);
    if (kind === "phase" && tick !== level?.tick)
      marks.push({ kind, tick, fromTick: tick + FRAME_TICKS, text: `Phase: ${detail}` });
    if (kind !== "downed") continue;
    const player = { seat, name: names.get(seat) || `Seat ${seat}` };
    const text = detail ? `is downed by ${nameOfCause(detail, kinds)}` : "is downed";
    marks.push({ kind, tick, fromTick: Math.max(tick - LEAD_TICKS, level?.fromTick ?? 0), text, player });
  }
  return marks.sort((a, b) => a.tick - b.tick);
}

/** Joins marks up, so that the first of each group is at least `ticksApart` from the first of the next. */
export function groupMarks(marks: readonly Mark[], ticksApart: number): MarkGroup[] {
  const groups: MarkGroup[] = [];
  for (const mark of marks) {
    const group = groups.at(-1);
    if (group && mark.tick - group[0].tick < ticksApart) group.push(mark);
    else groups.push([mark]);
  }
  return groups;
}

/** Only the picture has a level's number: a run need not start at the first. */
async function levelMarks(replay: Replay, { modes, bosses }: Kinds): Promise<Mark[]> {
  const playback = new Playback(replay);
  const marks = new Map<number, Mark>();
  for (const moment of replay.timeline.filter(({ kind }) => kind === "level")) {
    try {
      await seekPast(playback, moment.tick - 1);
    } catch {
      continue; // The viewer tells of a damaged frame when it gets there, and plays all that comes before.
    }
    const { tick, level, boss } = playback.state;
    if (level.number === 0 || marks.has(level.number)) continue;
    const titles = new Set(
      [modes[level.mode ?? -1]?.levelNames?.[level.number - 1], bosses[boss.kind]?.name].filter(Boolean),
    );
    const text = `${capitalise(word("level"))} ${level.number}${titles.size > 0 ? ": " : ""}${[...titles].join(" · ")}`;
    marks.set(level.number, { kind: "level", tick: level.startTick, fromTick: tick, text });
  }
  return [...marks.values()];
}
