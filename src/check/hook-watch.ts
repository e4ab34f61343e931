import { createHook } from "node:async_hooks";
import type { Mechanic } from "../sim/mechanics/define.ts";
import type { Fight } from "../sim/mechanics/fight.ts";

/** The usual ten frames may all be the engine's, when it refuses a figure deep down. */
const STACK_FRAMES = 200;

/** Follows a studio's hooks as they run, so that a failure can name the one at fault. */
export class HookWatch {
  /** The hook that has been entered and has not returned. It stays set after a throw. */
  running: string | undefined;
  /** Those that have run since this was last cleared. */
  readonly ran = new Set<string>();
  readonly #usualStackFrames = Error.stackTraceLimit;
  readonly #timers = new Map<number, string>();
  readonly #resources = createHook({
    init: (id, type) => {
      if (type === "Timeout" && this.running) this.#timers.set(id, this.running);
    },
    destroy: (id) => void this.#timers.delete(id),
  });

  /** Wraps the hooks in place. Compile the content first, since its hash covers their code. */
  follow(mechanic: Mechanic): void {
    this.#resources.enable();
    Error.stackTraceLimit = STACK_FRAMES;
    for (const [key, hook] of Object.entries(mechanic)) {
      if (typeof hook !== "function") continue;
      const name = `${key} of the ${mechanic.kind} "${mechanic.id}"`;
      const watched = this.#watched(name, (...args: unknown[]): unknown => {
        const { fight } = Object(args[0]);
        if (fight && !Object.hasOwn(fight, "on")) this.#followHandlers(fight, mechanic);
        return hook.apply(mechanic, args);
      });
      Reflect.set(mechanic, key, watched);
    }
  }

  /** The hooks that started a timer which has yet to fire or be cleared. */
  get timerOwners(): string[] {
    return [...new Set(this.#timers.values())];
  }

  stop(): void {
    this.#resources.disable();
    Error.stackTraceLimit = this.#usualStackFrames;
  }

  /** What is given to `fight.on` runs later, outside the hook that gave it. */
  #followHandlers(fight: Fight, { kind, id }: Mechanic): void {
    const on = fight.on.bind(fight);
    fight.on = (event, handler, { of } = {}) => {
      const name = `the "${event}" handler of the ${kind} "${id}"`;
      on(event, this.#watched(name, handler), of && { of: this.#watched(name, of) });
    };
  }

  #watched<Args extends unknown[], Result>(name: string, work: (...args: Args) => Result): (...args: Args) => Result {
    return (...args) => {
      const outer = this.running;
      this.running = name;
      this.ran.add(name);
      const result = work(...args);
      this.running = outer;
      return result;
    };
  }
}
