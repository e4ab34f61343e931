import { emptyStats, type WorkerStats } from "../../loadtest/bots/stats.ts";
import type { ServerSample } from "../../loadtest/metrics/scraper.ts";

export function workerStats(rooms: number, more: Partial<WorkerStats> = {}): WorkerStats {
  return { ...emptyStats(), rooms, openRooms: rooms, bots: 4 * rooms, busyShare: 0.1, loopDelayMs: 1, ...more };
}

/** A server whose rooms cost 5 ms of CPU a second each. */
export function serverSample(rooms: number, more: Partial<ServerSample> = {}): ServerSample {
  const timing = { stepsPerSecond: 30, stepP50Ms: 0.1, stepP99Ms: 0.5, loopDelayP50Ms: 1, loopDelayP99Ms: 2 };
  return { ...timing, seconds: 1, rooms, players: 4 * rooms, cpuSeconds: rooms * 0.005, memoryMb: 100, ...more };
}
