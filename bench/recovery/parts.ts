import { spreadOf } from "../../src/statistics.ts";
import { type Figure, one, ratioOf } from "../figure.ts";
import { type Handover, LONG_MINUTES, measureHandovers } from "./handover.ts";
import { JOURNAL_ROOMS, measureJournal, STORES } from "./journal.ts";
import { LOAD, MANY_ROOMS, measureRestores, type Restore } from "./restore.ts";

/** These need PostgreSQL and Redis. */
export const RECOVERY_PARTS: Readonly<Record<string, () => Promise<Figure[]>>> = {
  async handover() {
    const { fresh, long } = await measureHandovers();
    return [...handoverFigures("just begun", fresh), ...handoverFigures(`${LONG_MINUTES} minutes in`, long)];
  },

  async restore() {
    const restores = await measureRestores();
    return [...restoreFigures("1 room", restores.one, 10), ...restoreFigures(`${MANY_ROOMS} rooms`, restores.many, 30)];
  },

  async journal() {
    const costs = await measureJournal();
    return STORES.flatMap((store) => {
      const { withJournal, without, stepsPerSecond } = costs[store];
      return [
        { name: `CPU a room of ${JOURNAL_ROOMS}, ${store}, recording`, unit: "ms/s", ...spreadOf(without) },
        { name: "The same with a journal", unit: "ms/s", ...spreadOf(withJournal) },
        { name: "Steps", unit: "/s", ...spreadOf(stepsPerSecond), atLeast: 29 },
        { name: `With / without, ${store}`, unit: "x", ...ratioOf(withJournal, without), atMost: 1.05 },
      ];
    });
  },
};

function handoverFigures(age: string, rounds: readonly Handover[]): Figure[] {
  const pauses = spreadOf(rounds.map(({ pauseSeconds }) => pauseSeconds));
  return [
    { name: `Pause, ${age}`, unit: "s", ...pauses },
    { name: `Longest pause, ${age}`, unit: "s", ...one(pauses.max), atMost: 3 },
    { name: `From SIGTERM to exit, ${age}`, unit: "s", ...spreadOf(rounds.map(({ exitSeconds }) => exitSeconds)) },
  ];
}

function restoreFigures(rooms: string, restore: Restore, atMost: number): Figure[] {
  const { seconds, ageSeconds, load, ownRooms, ownStepsPerSecond, ownLongestGapMs } = restore;
  return [
    { name: `From SIGKILL to play, ${rooms}`, unit: "s", ...one(seconds), atMost },
    { name: "  How far into the level", unit: "s", ...one(ageSeconds), atLeast: 120 },
    {
      name: `  Survivor's load, from ${ownRooms} rooms of its own`,
      unit: "%",
      ...one(100 * load),
      atLeast: 100 * LOAD.least,
      atMost: 100 * LOAD.most,
    },
    { name: "  Their steps while it restores", unit: "/s", ...one(ownStepsPerSecond), atLeast: 29 },
    { name: "  Their longest wait for a patch", unit: "ms", ...one(ownLongestGapMs) },
  ];
}
