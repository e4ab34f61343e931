import { ratio, scaled } from "../../src/statistics.ts";
import { messageOf } from "../errors.ts";

const SCRAPE_LIMIT_MS = 3000;

/** What one server process did between two scrapes. */
export interface ServerSample {
  seconds: number;
  rooms: number;
  players: number;
  cpuSeconds: number;
  memoryMb: number;
  /** These describe the server's last two-second window. */
  stepsPerSecond: number | undefined;
  stepP50Ms: number | undefined;
  stepP99Ms: number | undefined;
  loopDelayP50Ms: number | undefined;
  loopDelayP99Ms: number | undefined;
}

/** Reads a server's `/metrics`. */
export class MetricsScraper {
  /** Why the last scrape that failed did. */
  problem: string | undefined;
  readonly #url: string;
  #before: { atMs: number; cpuSeconds: number } | undefined;

  constructor(url: string) {
    this.#url = url;
  }

  /** Nothing the first time, and nothing if the scrape fails. */
  async sample(): Promise<ServerSample | undefined> {
    const metrics = await readMetrics(this.#url).catch((error: Error) => {
      this.problem = `${this.#url} could not be read: ${messageOf(error.cause ?? error)}.`;
      return undefined;
    });
    if (!metrics) return undefined;
    const before = this.#before;
    const now = { atMs: performance.now(), cpuSeconds: metrics.get("process_cpu_seconds_total") ?? 0 };
    this.#before = now;
    if (!before) return undefined;
    if (now.cpuSeconds < before.cpuSeconds) {
      this.problem = `${this.#url} is not always the same process: it restarted, or is behind a load balancer.`;
      return undefined;
    }
    const quantileMs = (name: string, quantile: number): number | undefined =>
      scaled(metrics.get(`bossroom_${name}_seconds{quantile="${quantile}"}`), 1000);
    return {
      seconds: (now.atMs - before.atMs) / 1000,
      rooms: metrics.get("bossroom_rooms") ?? 0,
      players: metrics.get("bossroom_players") ?? 0,
      cpuSeconds: now.cpuSeconds - before.cpuSeconds,
      memoryMb: (metrics.get("process_resident_memory_bytes") ?? 0) / 1e6,
      // These are 0 until a room has been there for a window.
      stepsPerSecond: metrics.get("bossroom_steps_per_second") || undefined,
      stepP50Ms: quantileMs("step_cost", 0.5) || undefined,
      stepP99Ms: quantileMs("step_cost", 0.99) || undefined,
      loopDelayP50Ms: quantileMs("event_loop_delay", 0.5),
      loopDelayP99Ms: quantileMs("event_loop_delay", 0.99),
    };
  }
}

/** By name, with any labels. */
export async function readMetrics(url: string): Promise<Map<string, number>> {
  const response = await fetch(url, { signal: AbortSignal.timeout(SCRAPE_LIMIT_MS) });
  const text = await response.text();
  if (!response.ok) throw new Error(`status ${response.status}`);
  const lines = text.matchAll(/^(\w+(?:\{.*\})?) ([\d.e+-]+)/gm);
  const metrics = new Map(Array.from(lines, ([, name = "", value]) => [name, Number(value)]));
  if (!metrics.has("bossroom_rooms")) throw new Error("these are not a Bossroom server's metrics");
  return metrics;
}

/** Milliseconds of CPU for each second that one room is open. The process's idle cost is shared among its rooms. */
export function cpuPerRoomMs({ cpuSeconds, rooms, seconds }: ServerSample): number | undefined {
  return ratio(cpuSeconds * 1000, rooms * seconds);
}
