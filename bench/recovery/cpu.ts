import type { Server } from "../../chaos/cluster/server.ts";
import { readMetrics } from "../../loadtest/metrics/scraper.ts";

export interface CpuReading {
  atMs: number;
  /** Of all the process's threads, so SQLite's and the compression of replays count. */
  cpuMs: number;
  steps: number;
}

export async function readCpu(server: Server): Promise<CpuReading> {
  const metrics = await readMetrics(`${server.url}/metrics`);
  const read = (name: string): number => metrics.get(name) ?? Number.NaN;
  return {
    atMs: performance.now(),
    cpuMs: 1000 * read("process_cpu_seconds_total"),
    steps: read("bossroom_steps_total"),
  };
}
