import type { Logger } from "pino";
import type { RunResult } from "../../../schema/index.ts";

export const MAX_UNSAVED = 1000;

export interface UnsavedResultsOptions {
  log: Logger;
  /** The studio's hook. It gets a copy, and nothing waits for it. */
  onResult?: ((result: RunResult) => void | Promise<void>) | undefined;
  /** If so, another process may yet play the run to another end, and the hook waits for the store however long it takes. */
  isShared: boolean;
  onStored(): void;
}

interface Waiter {
  resolve(): void;
  reject(error: Error): void;
  hasCalledHook: boolean;
}

/** The results that are not stored yet, each with the promise that its room is waiting on. */
export class UnsavedResults {
  readonly #options: UnsavedResultsOptions;
  readonly #waiting = new Map<RunResult, Waiter>();

  constructor(options: UnsavedResultsOptions) {
    this.#options = options;
  }

  get isFull(): boolean {
    return this.#waiting.size >= MAX_UNSAVED;
  }

  /** Settles with the first attempt to store it. A result past the limit is given up. */
  add(result: RunResult): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(result, { resolve, reject, hasCalledHook: false });
      if (this.#waiting.size > MAX_UNSAVED) this.giveUp([result]);
    });
  }

  /** `duplicates` are those among them whose runs had another result already. */
  stored(results: readonly RunResult[], duplicates: readonly RunResult[]): void {
    for (const result of results) {
      if (duplicates.includes(result)) continue;
      this.#callHook(result);
      this.#waiting.get(result)?.resolve();
      this.#waiting.delete(result);
    }
    this.drop(duplicates, "The run has another result already, which stands.");
    if (results.length > 0) this.#options.onStored();
  }

  /** A write has failed. Their rooms are told, and the results are tried again later. */
  failed(error: Error): void {
    for (const [result, { reject }] of this.#waiting) {
      if (!this.#options.isShared) this.#callHook(result);
      reject(error);
    }
  }

  drop(results: readonly RunResult[], why: string): void {
    for (const result of results) {
      this.#waiting.get(result)?.reject(new Error(why));
      this.#waiting.delete(result);
    }
  }

  /** Logs them in place of storing them. */
  giveUp(results: readonly RunResult[] = [...this.#waiting.keys()]): void {
    for (const result of results) {
      if (!this.#options.isShared) this.#callHook(result);
      // The metadata is the studio's own, and may not be fit for a log.
      const fields = { roomId: result.roomId, result: { ...result, metadata: undefined } };
      this.#options.log.error(fields, "a result could not be stored; this line is its only copy");
    }
    this.drop(results, "It could not be stored.");
  }

  #callHook(result: RunResult): void {
    const { onResult, log } = this.#options;
    const waiter = this.#waiting.get(result);
    if (waiter?.hasCalledHook) return;
    if (waiter) waiter.hasCalledHook = true;
    (async () => onResult?.(structuredClone(result)))().catch((error: unknown) =>
      log.error({ err: error }, "onResult failed"),
    );
  }
}
