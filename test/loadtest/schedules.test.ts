import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { WorkerStats } from "../../loadtest/bots/stats.ts";
import { Sampler } from "../../loadtest/metrics/sampler.ts";
import type { ServerSample } from "../../loadtest/metrics/scraper.ts";
import { CapacitySearch } from "../../loadtest/schedules/capacity.ts";
import { FixedSchedule } from "../../loadtest/schedules/schedule.ts";
import { serverSample, workerStats } from "./samples.ts";

function search(
  server: (rooms: number) => Partial<ServerSample>,
  bots = (_rooms: number): Partial<WorkerStats> => ({}),
) {
  const schedule = new CapacitySearch(
    { startRooms: 8, maxRooms: 150, stepSeconds: 2, timeLimitSeconds: 1000 },
    () => {},
  );
  const sampler = new Sampler(() => {});
  for (let second = 1; second < 1000; second++) {
    const rooms = schedule.roomsAt(second);
    const workers = [workerStats(rooms, bots(rooms))];
    if (schedule.observe(sampler.record(second, schedule.isRamping, workers, serverSample(rooms, server(rooms)))))
      return schedule.result(4);
  }
  throw new Error("The search did not end.");
}

describe("the search for capacity", () => {
  it("ends within 5% under the true limit, whichever way the server falls behind", () => {
    const symptoms = fc.constantFrom({ loopDelayP99Ms: 20.1 }, { stepsPerSecond: 29.69 });
    const check = (limit: number, symptom: object) => {
      const found = search((rooms) => (rooms > limit ? symptom : { loopDelayP99Ms: 20, stepsPerSecond: 29.7 }));
      expect(found).toMatchObject({ isLimitFound: true, roomsPerCore: found.rooms, playersPerCore: 4 * found.rooms });
      expect(found.rooms).toBeLessThanOrEqual(limit);
      expect(found.rooms).toBeGreaterThanOrEqual(limit / 1.05);
    };
    fc.assert(fc.property(fc.integer({ min: 0, max: 149 }), symptoms, check), {
      numRuns: 15,
      examples: [[0, { loopDelayP99Ms: 20.1 }]],
    });
  });

  it("says when it found no limit, and counts the rooms and cores of the process that it measured", () => {
    const found = search((rooms) => ({ rooms: rooms / 2, cpuSeconds: 1.25 }));
    expect(found).toMatchObject({ rooms: 150, roomsPerCore: 60, isLimitFound: false });
    expect(found.steps.map(({ rooms }) => rooms)).toEqual([8, 12, 18, 27, 41, 62, 93, 140, 150]);
  });

  it("stops at the first error", () => {
    const errors = (rooms: number) => (rooms > 12 ? [{ kind: "join" as const, message: "Refused." }] : []);
    const found = search(
      () => ({}),
      (rooms) => ({ errors: errors(rooms) }),
    );
    expect(found).toMatchObject({ rooms: 12, isLimitFound: false });
  });
});

it("ramps evenly, and counts the duration from the end of the ramp", () => {
  const schedule = new FixedSchedule({ rooms: 5, rampSeconds: 8, durationSeconds: 10, timeLimitSeconds: 99 });
  expect([0, 1.9, 2, 7.9, 8, 50].map((second) => schedule.roomsAt(second))).toEqual([1, 1, 2, 4, 5, 5]);
  const at = (second: number) => schedule.observe(new Sampler(() => {}).record(second, false, [], undefined));
  expect([at(17.9), at(18)]).toEqual([false, true]);
});
