import { StoreError } from "./engine.ts";

export const MAX_WAITING = 1000;

/** Lets only so many transactions run at once. The others wait in order, urgent ones first, for a bounded time. */
export class Gate {
  readonly #timeoutMs: number;
  readonly #urgent = new Set<() => void>();
  readonly #others = new Set<() => void>();
  #free: number;

  constructor(places: number, timeoutMs: number) {
    this.#free = places;
    this.#timeoutMs = timeoutMs;
  }

  async pass<T>(isUrgent: boolean, work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await this.#wait(isUrgent);
    try {
      return await work();
    } finally {
      const [next] = this.#urgent.size > 0 ? this.#urgent : this.#others;
      if (next) next();
      else this.#free++;
    }
  }

  #wait(isUrgent: boolean): Promise<void> {
    const queue = isUrgent ? this.#urgent : this.#others;
    return new Promise((resolve, reject) => {
      // A flood of admin requests is no reason to turn players away.
      const refuse = (): void => reject(new StoreError("too much is waiting for the database", isUrgent));
      if (queue.size >= MAX_WAITING) return refuse();
      const admit = (): void => {
        clearTimeout(timer);
        queue.delete(admit);
        resolve();
      };
      const timer = setTimeout(() => {
        queue.delete(admit);
        refuse();
      }, this.#timeoutMs);
      queue.add(admit);
    });
  }
}
