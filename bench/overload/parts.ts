import { spreadOf } from "../../src/statistics.ts";
import { type Figure, one } from "../figure.ts";
import { HOOK_MS, timeEnding } from "./hooks.ts";
import { FULL_PACE, findCapacity, type Outcome, offer, WINDOW_SECONDS } from "./rooms.ts";

const HOOK_ROUNDS = 3;

export const OVERLOAD_PARTS: Readonly<Record<string, () => Promise<Figure[]>>> = {
  async overload() {
    const capacity = await findCapacity();
    const offered = 3 * capacity;
    const unshed = await offer(offered, "stream", false);
    return [
      { name: "Capacity", unit: "rooms", ...one(capacity) },
      { name: `Steps with all ${offered} let in`, unit: "/s", ...one(unshed.paces.at(-1) ?? 0) },
      ...outcomeFigures("one after another", offered, capacity, await offer(offered, "stream", true)),
      ...outcomeFigures("all at once", offered, capacity, await offer(offered, "rush", true)),
      ...outcomeFigures("at once, with intros", offered, capacity, await offer(offered, "rush with intros", true)),
    ];
  },

  async hooks() {
    const figures: Figure[] = [];
    for (const [what, hookMs] of Object.entries(HOOK_MS)) {
      const seconds: number[] = [];
      // A new name each time, since a hook that has hung before gets less time.
      for (let round = 0; round < HOOK_ROUNDS; round++)
        seconds.push(await timeEnding(hookMs, `bad_${round}_${figures.length}`));
      figures.push({
        name: `Until the room ends, with a hook that ${what}`,
        unit: "s",
        ...spreadOf(seconds),
        atMost: 2,
      });
    }
    return figures;
  },
};

function outcomeFigures(arrival: string, offered: number, capacity: number, outcome: Outcome): Figure[] {
  const { paces, playing, refused, sentAway, cpuShare } = outcome;
  return [
    { name: `Steps, with ${offered} rooms offered ${arrival}`, unit: "/s", ...spreadOf(paces) },
    { name: `  In the worst ${WINDOW_SECONDS} s`, unit: "/s", ...one(Math.min(...paces)), atLeast: FULL_PACE },
    { name: "  Playing", unit: "rooms", ...one(playing) },
    { name: "  Playing / capacity", unit: "x", ...one(playing / capacity), atLeast: 0.5 },
    { name: "  Refused with 503", unit: "rooms", ...one(refused) },
    { name: "  Let in, and sent away", unit: "rooms", ...one(sentAway) },
    { name: "  CPU, of all threads", unit: "%", ...one(100 * cpuShare) },
  ];
}
