import seedrandom from "seedrandom";
import { expect, it } from "vitest";
import { InputQueue } from "../../src/rooms/runs/input-queue.ts";
import { ShipInput } from "../../src/schema/index.ts";

const TICK_MS = 1000 / 30;
const FRAME_MS = 16;
const JITTER_MS = 30;
const SETTLING_TICKS = 300;
const INPUT = new ShipInput();

/**
 * Feeds the room's queue as a client does, in made-up time. Returns the ticks on which it found no input or dropped
 * some: each moves every input in flight to another tick than the one that the player was shown.
 */
function play(offsetMs: number, ticks: number, extraDelayMs = (_sentMs: number) => 0) {
  const random = seedrandom.alea(String(offsetMs));
  const arrivalsMs: number[] = [];
  for (let input = 0; input < ticks; input++) {
    const sentMs = Math.ceil((input * TICK_MS) / FRAME_MS) * FRAME_MS + offsetMs;
    arrivalsMs.push(Math.max(arrivalsMs.at(-1) ?? 0, sentMs + random() * JITTER_MS + extraDelayMs(sentMs)));
  }
  let [arrived, taken] = [0, 0];
  const buffer = {
    next: () => (taken < arrived && ++taken ? INPUT : undefined),
    get size() {
      return arrived - taken;
    },
  };
  const queue = new InputQueue();
  const slips: number[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    // Both ticks of a patch are stepped when the second is due, by a timer that may be a little late.
    const isLastTick = tick % 2 === 1;
    const nowMs = Math.ceil((tick | 1) * TICK_MS) + ((tick >> 1) % 3);
    while ((arrivalsMs[arrived] ?? Number.POSITIVE_INFINITY) <= nowMs) arrived++;
    const before = taken;
    queue.take(buffer, isLastTick);
    if (taken !== before + 1) slips.push(tick);
  }
  return { slips, lagTicks: ticks - taken };
}

/** Over a whole patch. */
const OFFSETS_MS = Array.from({ length: 66 }, (_, index) => index - 33);

it("a jittery link settles, however its inputs fall between the ticks", () => {
  for (const offsetMs of OFFSETS_MS) {
    const { slips, lagTicks } = play(offsetMs, SETTLING_TICKS + 1800);
    expect(slips.filter((tick) => tick > SETTLING_TICKS).length, `offset ${offsetMs}`).toBeLessThanOrEqual(2);
    expect(lagTicks).toBeLessThanOrEqual(3);
  }
});

it.each([
  { stallMs: 500, laterMs: 600, spareTicks: 0 },
  { stallMs: 150, laterMs: 6000, spareTicks: 0 },
  // So little is within what the queue keeps against jitter.
  { stallMs: 100, laterMs: 900, spareTicks: 1 },
])(
  "$laterMs ms after a stall of $stallMs ms, $spareTicks ticks of its lag are left",
  ({ stallMs, laterMs, spareTicks }) => {
    const stall = (sentMs: number) => (sentMs < 10_000 ? 0 : Math.max(0, 10_000 + stallMs - sentMs));
    const ticks = Math.floor((10_000 + stallMs + laterMs) / TICK_MS);
    for (const offsetMs of OFFSETS_MS) {
      expect(play(offsetMs, ticks, stall).lagTicks).toBeLessThanOrEqual(play(offsetMs, ticks).lagTicks + spareTicks);
    }
  },
);
