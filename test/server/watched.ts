import { pino } from "pino";
import { expect, onTestFinished, vi } from "vitest";
import type { ServerOptions } from "../../src/server/create-server.ts";
import { readMetric } from "../support/process.ts";
import { startTestServer } from "../support/server.ts";

export const NO_LIMITS = { joinsPerMinute: 1e9, roomsPerMinute: 1e9, wrongCodesPerMinute: 1e9 };

/** A server whose log is kept. The test fails if anything is printed around that log. */
export async function startWatchedServer(options: ServerOptions = {}, level = "warn") {
  const logs: Record<string, unknown>[] = [];
  const log = pino({ level }, { write: (line) => void logs.push(JSON.parse(line)) });
  const printers = (["log", "warn", "error"] as const).map((method) => vi.spyOn(console, method));
  onTestFinished(() => {
    const printed = printers.flatMap(({ mock }) => mock.calls);
    vi.restoreAllMocks();
    expect(printed).toEqual([]);
  });
  const server = await startTestServer({ log, ...options });
  const metric = async (name: string) => readMetric(await (await fetch(`${server.url}/metrics`)).text(), name);
  const refusals = (reason: string) => metric(`bossroom_refusals_total{reason="${reason}"}`);
  return { ...server, logs, metric, refusals };
}
