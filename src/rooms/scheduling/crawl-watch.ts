import { TICKS_PER_SECOND } from "../../motion/index.ts";
import { addTime, type HookTimes, Overrun, sum } from "./overrun.ts";

/** The processor time that one tick may take. What it takes beyond that counts for a part, since a cold engine is slow. */
const TICK = { allowanceMs: 1000 / TICKS_PER_SECOND, weight: 0.25 };
/**
 * What a tick's hooks may take: a tenth of a core, and twice the rest of the tick. That is real time, since a hook may
 * block. A process that is starved of the processor is slow in both parts, so it is not taken for a slow hook.
 */
const HOOKS = { allowanceMs: TICK.allowanceMs / 10, timesTheRest: 2 };
/** Once rooms are over their allowances by this much together, the worst is ended. */
const MAX_EXCESS_MS = 700;
/** So that one tick is never enough. The process may have been paused in it. */
const MAX_TICK_EXCESS_MS = 400;

export interface TickCost {
  totalMs: number;
  hookMs: HookTimes;
  /** The part of the total in which it kept the processor from other rooms. */
  takenMs: number;
}

interface Account {
  excessMs: number;
  /** Since the excess was last nothing. */
  ticks: number;
  totalMs: number;
  hookMs: HookTimes;
}

/** Finds the room to blame for a process that is behind. One that is dear but holds nobody up is left alone. */
export class CrawlWatch<Room> {
  readonly #accounts = new Map<Room, Account>();

  /** Call it after each tick of a room. */
  charge(room: Room, { totalMs, hookMs, takenMs }: TickCost, isBehind: boolean): void {
    const inHooksMs = sum(hookMs.values());
    const overMs = Math.max(
      TICK.weight * (takenMs - TICK.allowanceMs),
      inHooksMs - HOOKS.allowanceMs - HOOKS.timesTheRest * (totalMs - inHooksMs),
    );
    const changeMs = Math.min(overMs, isBehind ? MAX_TICK_EXCESS_MS : -HOOKS.allowanceMs);
    const known = this.#accounts.get(room);
    if ((known?.excessMs ?? 0) + changeMs <= 0) {
      this.forget(room);
      return;
    }
    const account = known ?? { excessMs: 0, ticks: 0, totalMs: 0, hookMs: new Map() };
    account.excessMs += changeMs;
    account.ticks++;
    account.totalMs += totalMs;
    for (const [hook, ms] of hookMs) addTime(account.hookMs, hook, ms);
    this.#accounts.set(room, account);
  }

  /** The room that must go, if one must. */
  takeCulprit(): [Room, Overrun] | undefined {
    if (this.#accounts.size === 0) return undefined;
    const accounts = [...this.#accounts].sort(([, a], [, b]) => b.excessMs - a.excessMs);
    if (sum(accounts.map(([, { excessMs }]) => excessMs)) < MAX_EXCESS_MS) return undefined;
    const [room, { ticks, totalMs, hookMs }] = accounts[0] as [Room, Account];
    this.forget(room);
    const describe = (ms: number): string => `took ${(ms / ticks).toFixed(1)} ms a tick, and the server fell behind`;
    return [room, new Overrun("crawl", totalMs, hookMs, describe)];
  }

  forget(room: Room): void {
    this.#accounts.delete(room);
  }
}
