import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { Server } from "../../chaos/cluster/server.ts";
import { readMetrics } from "../../loadtest/metrics/scraper.ts";
import { freePort } from "../../scripts/free-port.ts";
import { waitFor } from "../../scripts/wait.ts";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { mean } from "../../src/statistics.ts";
import { SEATS } from "../fight/workload.ts";
import { readCpu } from "../recovery/cpu.ts";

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

/**
 * Each one's readings, round by round. The servers store nothing and stay up between their turns. The first round is left
 * out, since V8 spends a tenth of a process's first minute on compiling.
 */
export async function measurePlayersPerCore(contestants: Contestant[], rounds: number): Promise<CoreReading[][]> {
  const entries: { main: string; server: Server; readings: CoreReading[] }[] = [];
  try {
    for (const { main, flags } of contestants) {
      const server = new Server({ name: "The server", main, port: await freePort(), flags, env: {}, onLine: () => {} });
      entries.push({ main, server, readings: [] });
      await server.listening();
    }
    for (let round = 0; round <= rounds; round++) {
      for (const { main, server, readings } of entries) readings.push(await takeTurn(main, server));
    }
    return entries.map(({ readings }) => readings.slice(1));
  } finally {
    for (const { server } of entries) server.signal("SIGKILL");
    await Promise.all(entries.map(({ server }) => server.exited));
  }
}

/** Its own light bots fight random built-in bosses, again and again. */
async function takeTurn(main: string, server: Server): Promise<CoreReading> {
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
      runs.push(await countRuns(server));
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
    // Or these would run on in the other's turn.
    await waitFor("the runs to end", 300_000, async () => !(await countRuns(server)), 500);
  }
}

async function countRuns({ url }: Server): Promise<number> {
  return (await readMetrics(`${url}/metrics`)).get("bossroom_live_worlds") ?? Number.NaN;
}
