import { beforeAll, describe, expect, it } from "vitest";
import { roam } from "../../bench/latency/drivers.ts";
import { HitJudge } from "../../bench/latency/hit-judge.ts";
import { type Delay, normalDelayMs, recoveryMs } from "../../bench/latency/recoveries.ts";
import { type Driver, PACK_FOLDER } from "../../bench/latency/rig.ts";
import { loadContent } from "../../src/content/index.ts";
import type { Content } from "../../src/sim/definitions/content.ts";
import { loadPhysics } from "../../src/sim/physics.ts";
import { VirtualRoom } from "../support/virtual-room.ts";

// The latency benchmark's fight, drivers and judges, in made-up time.

const SEATS = [1, 2, 3, 4];
let content: Content;

beforeAll(async () => {
  [content] = await Promise.all([loadContent({ folders: [PACK_FOLDER] }), loadPhysics()]);
});

function startRoom(boss: string, roundTripMs: number, seed: string): VirtualRoom {
  return new VirtualRoom({ content, seed, mode: "arena", boss }, { roundTripMs, jitterMs: 30 }, "probe", SEATS.length);
}

function roaming(room: VirtualRoom, seed: string, wrap = (driver: Driver) => driver): void {
  for (const seat of SEATS) room.drive(seat, wrap(roam(`${seed} ${seat}`, 900)));
}

describe.each([150, 250])("at %d ms", (roundTripMs) => {
  it("99.5% of scored hits were seen, and as many of those seen were scored", { timeout: 120_000 }, () => {
    const room = startRoom("gunner", roundTripMs, "hits");
    const judge = new HitJudge(room.run.simulation.world);
    room.afterStep = judge.keepScore;
    roaming(room, "hits", (driver) => judge.watching(driver));
    room.pass(124);
    room.run.dispose();
    for (const verdicts of Object.values(judge.verdicts(90, 3690))) {
      const misses = verdicts.filter((verdict) => verdict !== "agreed");
      expect(verdicts.length).toBeGreaterThan(1000);
      expect(misses.length / verdicts.length, misses.join()).toBeLessThanOrEqual(0.005);
    }
  });

  it("no input is late once a link has settled, and its delay is normal within a second of a stall", () => {
    for (let trial = 0; trial < 6; trial++) {
      const room = startRoom("square", roundTripMs, `stall${trial}`);
      roaming(room, "stall");
      room.pass(3);
      const logs = new Map(SEATS.map((seat): [number, Delay[]] => [seat, []]));
      room.afterStep = (sent) => {
        for (const [seat, sentMs] of sent) logs.get(seat)?.push({ takenMs: room.nowMs, delayMs: room.nowMs - sentMs });
      };
      const firstTick = room.run.simulation.tick;
      room.pass(4);
      const calm = [...logs.values()].map((log) => ({ log, normalMs: normalDelayMs(log) }));
      for (const { log } of calm) expect(log).toHaveLength(room.run.simulation.tick - firstTick);

      for (const stallMs of [500, 250]) {
        const endMs = room.nowMs + stallMs;
        room.stall(stallMs);
        room.pass(3);
        for (const { log, normalMs } of calm) expect(recoveryMs(log, normalMs, endMs, room.nowMs)).toBeLessThan(1000);
      }
      room.run.dispose();
    }
  });
});
