import { TICKS_PER_SECOND } from "../../motion/index.ts";
import { sum } from "../../statistics.ts";
import { addTime, type HookTimes, Overrun } from "./overrun.ts";

/** The processor time that one tick may take. What it takes beyond that counts for a part, since a cold engine is slow. */
const TICK = { allowanceMs: 1000 / TICKS_PER_SECOND, weight: 0.25 };
/**
 * What a tick's hooks may take: a tenth of a core, and twice the rest of the tick. That is real time, since a hook may
 * block. A process that is starved of the processor is slow in both parts, so it is not taken for a slow hook.
 */
const HOOKS = { allowanceMs: TICK.allowanceMs / 10, timesTheRest: 2 };
/** Once rooms are over their allowances by this much together, the worst is ended. */
const MAX_EXCESS_MS = 700;
/** So that a long pause is soon forgotten. */
const MAX_TICK_EXCESS_MS = 400;

export interface TickCost {
  totalMs: number;
  hookMs: HookTimes;
  /** The part of the total in which it kept the processor from other rooms. */
  takenMs: number;
}

interface Account {
  /** Apart, since a tick that is well within one allowance must not make up for the other. */
  excessMs: { tick: number; hooks: number };
  /** These count from when there was last no excess. */
  ticks: number;
  ticksOver: number;
  totalMs: number;
  hookMs: HookTimes;
}

/** Finds the room to blame for a process that is behind. One that is slow but holds nobody up is left alone. */
export class SlowRoomDetector<Room> {
  readonly #accounts = new Map<Room, Account>();

  /** Call it after each tick of a room. */
  charge(room: Room, { totalMs, hookMs, takenMs }: TickCost, isBehind: boolean): void {
    const inHooksMs = hookMs.size > 0 ? sum(hookMs.values()) : 0;
    const mostMs = isBehind ? MAX_TICK_EXCESS_MS : -HOOKS.allowanceMs;
    const tick = Math.min(mostMs, TICK.weight * (takenMs - TICK.allowanceMs));
    const hooks = Math.min(mostMs, inHooksMs - HOOKS.allowanceMs - HOOKS.timesTheRest * (totalMs - inHooksMs));
    const isOver = tick > 0 || hooks > 0;
    const account = this.#accounts.get(room) ?? (isOver ? this.#open(room) : undefined);
    if (!account) return;
    const { excessMs } = account;
    account.excessMs = { tick: Math.max(0, excessMs.tick + tick), hooks: Math.max(0, excessMs.hooks + hooks) };
    account.ticks++;
    account.ticksOver += Number(isOver);
    account.totalMs += totalMs;
    for (const [hook, ms] of hookMs) addTime(account.hookMs, hook, ms);
    if (excessOf(account) === 0) this.forget(room);
  }

  /** The room that must go, if one must. One slow tick counts for nothing: the process may have been paused in it. */
  takeSlowest(): [Room, Overrun] | undefined {
    const accounts = [...this.#accounts].filter(([, { ticksOver }]) => ticksOver > 1);
    if (sum(accounts.map(([, account]) => excessOf(account))) < MAX_EXCESS_MS) return undefined;
    accounts.sort(([, a], [, b]) => excessOf(b) - excessOf(a));
    const [room, { ticks, totalMs, hookMs }] = accounts[0] as [Room, Account];
    this.forget(room);
    const describe = (ms: number): string => `took ${(ms / ticks).toFixed(1)} ms a tick, and the server fell behind`;
    return [room, new Overrun("crawl", totalMs, hookMs, describe)];
  }

  forget(room: Room): void {
    this.#accounts.delete(room);
  }

  #open(room: Room): Account {
    const account = { excessMs: { tick: 0, hooks: 0 }, ticks: 0, ticksOver: 0, totalMs: 0, hookMs: new Map() };
    this.#accounts.set(room, account);
    return account;
  }
}

function excessOf({ excessMs }: Account): number {
  return Math.max(excessMs.tick, excessMs.hooks);
}
