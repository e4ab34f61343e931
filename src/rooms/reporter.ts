import type { Logger } from "pino";
import type { ResultNotice, RunResult } from "../schema/index.ts";
import { within } from "./deadline.ts";
import type { BossRoomOptions } from "./host.ts";

/** After this, players are told that their result is unsaved, and the room no longer waits for it. */
const STORE_DEADLINE_MS = 10_000;

/** Takes each result of a room to the store, and only then to its players. */
export class Reporter {
  /** Of the latest run, once it has been announced. For those who join or reconnect later. */
  notice: ResultNotice | undefined;
  /** Settles when every result so far has been announced. */
  done: Promise<unknown> = Promise.resolve();
  readonly #onResult: BossRoomOptions["onResult"];
  readonly #log: Logger;
  readonly #announce: (notice: ResultNotice) => void;
  #runId = "";
  #held: (() => void)[] = [];

  constructor(onResult: BossRoomOptions["onResult"], log: Logger, announce: (notice: ResultNotice) => void) {
    this.#onResult = onResult;
    this.#log = log;
    this.#announce = announce;
  }

  startRun(id: string): void {
    this.#runId = id;
    this.notice = undefined;
  }

  /** The announcement also waits for `release`, so that it never overtakes the patch that changes the phase. */
  report(result: RunResult, isSilent: boolean): void {
    const { id: runId, outcome, reason, durationSeconds: seconds } = result;
    this.#log.info({ runId, outcome, reason, seconds }, "run ended");
    const released = new Promise<void>((resolve) => this.#held.push(resolve));
    const announced = Promise.all([this.#store(result), released]).then(([saved]) => {
      if (isSilent) return;
      const notice = { result: { ...result, metadata: null }, saved };
      if (runId === this.#runId) this.notice = notice;
      this.#announce(notice);
    });
    this.done = Promise.allSettled([this.done, announced]);
  }

  release(): void {
    for (const resolve of this.#held.splice(0)) resolve();
  }

  async #store(result: RunResult): Promise<boolean> {
    const late = (): Error => new Error(`Storing it took over ${STORE_DEADLINE_MS} ms.`);
    try {
      await within(STORE_DEADLINE_MS, this.#onResult?.(result), late);
      return this.#onResult !== undefined;
    } catch (error) {
      this.#log.error({ err: error, result: { ...result, metadata: undefined } }, "result not saved");
      return false;
    }
  }
}
