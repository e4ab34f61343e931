import { monitorEventLoopDelay } from "node:perf_hooks";
import { sumOf } from "../../src/statistics.ts";
import type { BotConfig, RoomSpec } from "../config.ts";
import { type DelayProxy, startDelayProxy } from "../delay-proxy.ts";
import { BotParty } from "./party.ts";
import { emptyStats, takeStats, type WorkerStats } from "./stats.ts";

const LOOP_RESOLUTION_MS = 10;

/** All the bots of one process. */
export class BotPool {
  readonly stats = emptyStats();
  readonly #config: BotConfig;
  readonly #proxy: DelayProxy | undefined;
  readonly #parties = new Map<number, BotParty>();
  readonly #loopDelay = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  #utilization = performance.eventLoopUtilization();

  static async start(config: BotConfig): Promise<BotPool> {
    if (config.latencyMs === 0) return new BotPool(config, undefined);
    const url = new URL(config.url);
    const target = { host: url.hostname.replace(/^\[|\]$/g, ""), port: Number(url.port || 80) };
    const link = { roundTripMs: config.latencyMs, jitterMs: config.jitterMs, seed: process.pid };
    const proxy = await startDelayProxy({ target, ...link });
    url.host = `127.0.0.1:${proxy.port}`;
    return new BotPool({ ...config, url: url.href }, proxy);
  }

  private constructor(config: BotConfig, proxy: DelayProxy | undefined) {
    this.#config = config;
    this.#proxy = proxy;
    this.#loopDelay.enable();
  }

  open(spec: RoomSpec): void {
    this.#parties.set(spec.number, new BotParty(this.#config, spec, this.stats));
  }

  close(room: number): void {
    void this.#parties.get(room)?.close();
  }

  read(): WorkerStats {
    const parties = [...this.#parties.values()];
    const before = this.#utilization;
    this.#utilization = performance.eventLoopUtilization();
    const loopDelayMs = Math.max(0, this.#loopDelay.percentile(99) / 1e6 - LOOP_RESOLUTION_MS);
    this.#loopDelay.reset();
    return {
      ...takeStats(this.stats),
      openRooms: parties.filter((party) => !party.isClosed).length,
      rooms: parties.filter((party) => party.isFull).length,
      bots: sumOf(parties, (party) => party.connectedBots),
      busyShare: performance.eventLoopUtilization(this.#utilization, before).utilization,
      loopDelayMs,
    };
  }

  /** Every bot gives up its seat, so that the server does not hold rooms for them. */
  async stop(): Promise<void> {
    await Promise.all([...this.#parties.values()].map((party) => party.close()));
    this.#loopDelay.disable();
    await this.#proxy?.close();
  }
}
