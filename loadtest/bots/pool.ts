import { monitorEventLoopDelay } from "node:perf_hooks";
import { sumOf } from "../../src/statistics.ts";
import type { BotPlan, RoomOrder } from "../config.ts";
import { type DelayProxy, startDelayProxy } from "../delay-proxy.ts";
import { BotParty } from "./party.ts";
import { drain, emptyTally, type Reading } from "./stats.ts";

const LOOP_RESOLUTION_MS = 10;

/** All the bots of one process. */
export class Swarm {
  readonly tally = emptyTally();
  readonly #plan: BotPlan;
  readonly #proxy: DelayProxy | undefined;
  readonly #parties = new Map<number, BotParty>();
  readonly #loopDelay = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  #utilization = performance.eventLoopUtilization();

  static async start(plan: BotPlan): Promise<Swarm> {
    if (plan.latencyMs === 0) return new Swarm(plan, undefined);
    const url = new URL(plan.url);
    const target = { host: url.hostname.replace(/^\[|\]$/g, ""), port: Number(url.port || 80) };
    const link = { roundTripMs: plan.latencyMs, jitterMs: plan.jitterMs, seed: process.pid };
    const proxy = await startDelayProxy({ target, ...link });
    url.host = `127.0.0.1:${proxy.port}`;
    return new Swarm({ ...plan, url: url.href }, proxy);
  }

  private constructor(plan: BotPlan, proxy: DelayProxy | undefined) {
    this.#plan = plan;
    this.#proxy = proxy;
    this.#loopDelay.enable();
  }

  open(order: RoomOrder): void {
    this.#parties.set(order.number, new BotParty(this.#plan, order, this.tally));
  }

  close(room: number): void {
    void this.#parties.get(room)?.close();
  }

  read(): Reading {
    const parties = [...this.#parties.values()];
    const before = this.#utilization;
    this.#utilization = performance.eventLoopUtilization();
    const loopDelayMs = Math.max(0, this.#loopDelay.percentile(99) / 1e6 - LOOP_RESOLUTION_MS);
    this.#loopDelay.reset();
    return {
      ...drain(this.tally),
      openRooms: parties.filter((party) => !party.isClosed).length,
      rooms: parties.filter((party) => party.isGathered).length,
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
