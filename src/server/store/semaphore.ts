import { StoreError } from "./store-error.ts";

export const MAX_WAITING = 1000;

/** Limits how many transactions run at once. The others queue, urgent ones first, for a bounded time. */
export class Semaphore {
  readonly #timeoutMs: number;
  readonly #urgent = new Set<() => void>();
  readonly #background = new Set<() => void>();
  #free: number;

  constructor(permits: number, timeoutMs: number) {
    this.#free = permits;
    this.#timeoutMs = timeoutMs;
  }

  async run<T>(isUrgent: boolean, work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await this.#wait(isUrgent);
    try {
      return await work();
    } finally {
      const [next] = this.#urgent.size > 0 ? this.#urgent : this.#background;
      if (next) next();
      else this.#free++;
    }
  }

  #wait(isUrgent: boolean): Promise<void> {
    const queue = isUrgent ? this.#urgent : this.#background;
    return new Promise((resolve, reject) => {
      // Only an urgent one counts as a fault: a flood of admin requests is no reason to turn players away.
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
