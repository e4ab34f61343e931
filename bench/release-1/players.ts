import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { Server } from "../../chaos/cluster/server.ts";
import { readMetrics } from "../../loadtest/server-watch.ts";
import { freePort } from "../../scripts/free-port.ts";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { SEATS } from "../fight/workload.ts";
import { readCpu } from "../recovery/cpu.ts";
import { mean } from "../statistics.ts";

/** As many as release 1 holds with ease, and the bots on one other core. */
export const ROOMS = 24;
const WARM_UP_SECONDS = 40;
const WINDOW_SECONDS = 30;
const SAMPLE_SECONDS = 3;

/** One release's `bossroom` command. */
export interface Contestant {
  main: string;
  /** Those that make `serve` turn nobody away. */
  flags: readonly string[];
}

export interface CoreReading {
  playersPerCore: number;
  stepsPerSecond: number;
}

/** Its own light bots fight random built-in bosses, again and again, on a server that stores nothing. */
export async function measurePlayersPerCore({ main, flags }: Contestant): Promise<CoreReading> {
  const server = new Server({ name: "The server", main, port: await freePort(), flags, env: {}, onLine: () => {} });
  try {
    await server.listening();
    const load = ["--rooms", ROOMS, "--ramp", 10, "--duration", WARM_UP_SECONDS + WINDOW_SECONDS].map(String);
    const bots = spawn(process.execPath, [main, "loadtest", "--url", server.url, "--light", ...load], {
      stdio: "ignore",
    });
    const exit = once(bots, "exit");
    try {
      await delay(1000 * WARM_UP_SECONDS);
      const before = await readCpu(server);
      const runs: number[] = [];
      while (runs.length < WINDOW_SECONDS / SAMPLE_SECONDS) {
        await delay(1000 * SAMPLE_SECONDS);
        runs.push((await readMetrics(`${server.url}/metrics`)).get("bossroom_live_worlds") ?? Number.NaN);
      }
      const after = await readCpu(server);
      if (bots.exitCode !== null) throw new Error(`The load test of ${main} ended early, with code ${bots.exitCode}.`);
      // A room that is between runs costs next to nothing, and its players do not count.
      const shareInRuns = mean(runs) / ROOMS;
      const roomSeconds = (shareInRuns * (after.steps - before.steps)) / TICKS_PER_SECOND;
      return {
        playersPerCore: (1000 * SEATS.length * roomSeconds) / (after.cpuMs - before.cpuMs),
        stepsPerSecond: (1000 * (after.steps - before.steps)) / (after.atMs - before.atMs) / ROOMS,
      };
    } finally {
      bots.kill("SIGTERM");
      await exit;
    }
  } finally {
    server.signal("SIGKILL");
    await server.exited;
  }
}
