import { createHook } from "node:async_hooks";
import { type Hook, type HookWatcher, runningHook, watchHooks } from "../../sim/mechanics/hook-calls.ts";

/** The usual ten frames may all be the engine's, when it refuses a figure deep down. */
const STACK_FRAMES = 200;

/** Notes which of a studio's hooks run, and which leave a timer behind. */
export class HookTracker implements HookWatcher {
  /** Those that have run since this was last cleared. */
  readonly ran = new Set<string>();
  readonly #usualStackFrames = Error.stackTraceLimit;
  readonly #timers = new Map<number, string>();
  readonly #resources = createHook({
    init: (id, type) => {
      const hook = runningHook();
      if (type === "Timeout" && hook) this.#timers.set(id, hook.name);
    },
    destroy: (id) => void this.#timers.delete(id),
  });

  /** The hooks that started a timer which has yet to fire or be cleared. */
  get timerOwners(): string[] {
    return [...new Set(this.#timers.values())];
  }

  start(): void {
    this.#resources.enable();
    Error.stackTraceLimit = STACK_FRAMES;
    watchHooks(this);
  }

  call<Result>({ name }: Hook, work: () => Result): Result {
    this.ran.add(name);
    return work();
  }

  stop(): void {
    this.#resources.disable();
    Error.stackTraceLimit = this.#usualStackFrames;
    watchHooks(undefined);
  }
}
