import path from "node:path";
import { describe, expect, it } from "vitest";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { Playhead } from "../../web/replay/playhead.ts";
import { ReplayScenes } from "../../web/replay/replay-scenes.ts";
import { recordDefeat } from "../support/defeat.ts";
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

describe("a replay's scenes", () => {
  it("shows a ship between where two frames had it, in whatever order it is asked", async () => {
    const { bytes, places } = await record();
    const scenes = new ReplayScenes(await openReplay(bytes));
    let travelled = 0;
    for (const tick of [21, 23, 25, 101, 59, 61, 5]) {
      const [from, to] = [places.get(tick), places.get(tick + 2)];
      if (!from || !to) throw new Error(`Tick ${tick} has no frame.`);
      const [ship] = (await scenes.sceneAt(tick + 0.5)).ships;
      expect(ship?.x).toBeCloseTo(0.75 * from.x + 0.25 * to.x);
      expect(ship?.y).toBeCloseTo(0.75 * from.y + 0.25 * to.y);
      travelled += Math.hypot(to.x - from.x, to.y - from.y);
    }
    expect(travelled).toBeGreaterThan(10);
  });

  it("ends a defeat on the fight's last moment with the party down, however it gets there", async () => {
    const replay = await openReplay(await recordDefeat(2));
    const recorded = new Playback(replay);
    await recorded.seek(replay.lastTick);
    expect([recorded.state.phase, recorded.state.enemies.size]).toEqual(["defeat", 0]);

    const [sought, played] = [new ReplayScenes(replay), new ReplayScenes(replay)];
    const end = await sought.sceneAt(replay.lastTick);
    expect(end).toMatchObject({ phase: "defeat", boss: { phaseName: "Verdict" }, enemies: [{ isBoss: true }] });
    expect(end.zones.map(({ mechanic }) => mechanic.name)).toEqual(["Doom"]);
    expect(end.ships.map(({ downed }) => downed)).toEqual([true, true]);
    expect(sought.finalMoment).toEqual({ tick: replay.lastTick - 1, seat: 2 });
    for (let tick = replay.lastTick - 20; tick < replay.lastTick; tick += 0.5) await played.sceneAt(tick);
    expect(await played.sceneAt(replay.lastTick)).toEqual(end);
    expect((await sought.sceneAt(1)).boss).toBeUndefined();
  });

  it("keeps the ships in the last picture of a run that everyone left", async () => {
    const left = await rewrite(await recordDefeat(1), (_header, _content, segments) => {
      Object.assign(segments.at(-1)?.frames.at(-1)?.state ?? {}, { ships: { 1: null } });
      Object.assign(segments.at(-1)?.moments.at(-1) ?? {}, { detail: "abandoned" });
    });
    const scenes = new ReplayScenes(await openReplay(left));
    expect(await scenes.sceneAt(scenes.lastTick)).toMatchObject({ ships: [{ id: 1 }], enemies: [{ isBoss: true }] });
  });

  it("refuses a volley that would hang the page", async () => {
    const damaged = await rewrite((await record()).bytes, (_header, _content, [first]) => {
      Object.assign(first?.frames[0]?.state ?? {}, { volleys: { a: { count: 1e9 } } });
    });
    await expect(new ReplayScenes(await openReplay(damaged)).sceneAt(1)).rejects.toThrow("the limit is 1000");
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

  it("does not step over a defeat's last moment", () => {
    const playhead = new Playhead(1, 10, 4);
    const ticks = [200, 200].map((elapsedMs) => {
      playhead.advance(elapsedMs);
      return playhead.tick;
    });
    expect(ticks).toEqual([4, 10]);
  });
});
