import { sum } from "../../statistics.ts";

/** The time in each of a studio's hooks, by its name, less that in the hooks that it led to. */
export type HookTimes = Map<string, number>;

/** Why a room is ended for the time that it took. */
export class Overrun extends Error {
  override name = "Overrun";
  readonly kind: "hang" | "crawl";
  /** The slowest, unless the time went elsewhere. */
  readonly hook: string | undefined;

  /** `describe` is given the time that is blamed. */
  constructor(kind: Overrun["kind"], totalMs: number, hookMs: HookTimes, describe: (ms: number) => string) {
    const [slowest] = [...hookMs].sort(([, a], [, b]) => b - a);
    const [hook, ms] = slowest && sum(hookMs.values()) > totalMs / 10 ? slowest : [undefined, totalMs];
    super(`${hook ?? "The simulation"} ${describe(ms)}.`);
    this.kind = kind;
    this.hook = hook;
  }
}

export function addTime(hookMs: HookTimes, hook: string, ms: number): void {
  hookMs.set(hook, (hookMs.get(hook) ?? 0) + ms);
}
