import { Child } from "../../src/rpc/child-process.ts";
import type { WorkerStats } from "../bots/stats.ts";
import type { BotConfig, RoomSpec } from "../config.ts";
import type { WorkerMethods } from "./worker.ts";

export const CALL_TIMEOUT_MS = 60_000;

/** The worker processes that hold the bots. They take the rooms in turn. */
export class LoadGenerator {
  readonly #workers: Child<WorkerMethods>[];

  constructor(workers: number) {
    const entry = new URL("./worker", import.meta.url);
    this.#workers = Array.from(
      { length: workers },
      (_, index) => new Child(`Worker ${index + 1}`, entry, { callTimeoutMs: CALL_TIMEOUT_MS }),
    );
  }

  async start(config: BotConfig): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.call("start", config)));
  }

  async open(spec: RoomSpec): Promise<void> {
    await this.#workerOf(spec.number)?.call("open", spec);
  }

  async close(room: number): Promise<void> {
    await this.#workerOf(room)?.call("close", room);
  }

  /** One for each worker. It rejects if a worker has died. */
  read(): Promise<WorkerStats[]> {
    return Promise.all(this.#workers.map((worker) => worker.call("read")));
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.stop()));
  }

  #workerOf(room: number): Child<WorkerMethods> | undefined {
    return this.#workers[(room - 1) % this.#workers.length];
  }
}
