import path from "node:path";
import { describe, expect, it } from "vitest";
import { openReplay } from "../../src/replay/format/index.ts";
import { Playhead } from "../../web/replay/playhead.ts";
import { Reel } from "../../web/replay/reel.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";

async function record() {
  const places = new Map<number, { x: number; y: number }>();
  const options = { content: roomContent(), seed: "seed", mode: "boss", boss: "busy" };
  const file = path.join(await scratchFolder(), "run.replay");
  const { bytes } = await recordRun(file, options, 1, 120, ({ tick, ships }) => {
    for (const { x, y } of ships.values()) places.set(tick, { x, y });
  });
  return { bytes, places };
}

describe("a reel", () => {
  it("shows a ship between where two frames had it, in whatever order it is asked", async () => {
    const { bytes, places } = await record();
    const reel = new Reel(await openReplay(bytes));
    let travelled = 0;
    for (const tick of [21, 23, 25, 101, 59, 61, 5]) {
      const [from, to] = [places.get(tick), places.get(tick + 2)];
      if (!from || !to) throw new Error(`Tick ${tick} has no frame.`);
      const [ship] = (await reel.sceneAt(tick + 0.5)).ships;
      expect(ship?.x).toBeCloseTo(0.75 * from.x + 0.25 * to.x);
      expect(ship?.y).toBeCloseTo(0.75 * from.y + 0.25 * to.y);
      travelled += Math.hypot(to.x - from.x, to.y - from.y);
    }
    expect(travelled).toBeGreaterThan(10);
  });

  it("refuses a volley that would hang the page", async () => {
    const damaged = await rewrite((await record()).bytes, (_header, _content, [first]) => {
      Object.assign(first?.frames[0]?.state ?? {}, { volleys: { a: { count: 1e9 } } });
    });
    await expect(new Reel(await openReplay(damaged)).sceneAt(1)).rejects.toThrow("the limit is 1000");
  });
});

describe("a playhead", () => {
  it("keeps to its speed, stands still when paused, and starts again from the end", () => {
    const playhead = new Playhead(1, 100);
    for (let press = 0; press < 5; press++) playhead.shiftSpeed(1);
    playhead.advance(100);
    expect(playhead.tick).toBe(13);
    playhead.toggle();
    playhead.advance(100);
    expect(playhead.tick).toBe(13);
    playhead.seek(500);
    expect(playhead.tick).toBe(100);
    playhead.toggle();
    expect([playhead.tick, playhead.isPlaying]).toEqual([1, true]);
  });
});
