import type { Worker } from "node:worker_threads";
import { within } from "../../deadline.ts";
import { type ArgumentsOf, type ResultOf, RpcClient } from "../../rpc/channel.ts";
import { startThread } from "../../rpc/start-thread.ts";
import { SettingsError } from "../settings/settings-error.ts";
import type { DataFile } from "./data-file.ts";
import { StoreError } from "./store-error.ts";

/** A disk that hangs must not keep players waiting for their result. */
export const CALL_TIMEOUT_MS = 15_000;
const NO_ANSWER = "the disk does not answer";

/** Runs a `DataFile` in a thread of its own, so that no tick waits for the disk. Calls are served in order. */
export class FileThread {
  readonly #worker: Worker;
  readonly #rpc: RpcClient<DataFile>;
  /** From a call's timeout to the thread's next reply. Calls fail at once then, or they would pile up behind it. */
  #isStuck = false;

  constructor(folder: string) {
    this.#worker = startThread("./file-worker", import.meta.url, folder)
      .on("error", (error) => this.#rpc.close(error))
      .on("exit", () => this.#rpc.close(new Error("the database is closed")));
    this.#rpc = new RpcClient(this.#worker);
  }

  call<Name extends keyof DataFile>(
    method: Name,
    ...args: ArgumentsOf<DataFile[Name]>
  ): Promise<ResultOf<DataFile[Name]>> {
    if (this.#isStuck) return Promise.reject(new StoreError(NO_ANSWER));
    const answer = this.#rpc.call(method, ...args).finally(() => {
      this.#isStuck = false;
    });
    const timedOut = (): Error => {
      this.#isStuck = true;
      return new Error(NO_ANSWER);
    };
    return within(CALL_TIMEOUT_MS, answer, timedOut).catch((error) => Promise.reject(errorOf(error)));
  }

  /** Lets the calls already made finish first. */
  async close(): Promise<void> {
    try {
      await this.call("close");
      await this.#worker.terminate();
    } catch {
      // A thread that is stuck on the disk cannot be stopped, so it is not waited for.
      void this.#worker.terminate();
    }
  }
}

function errorOf({ name, message, code }: NodeJS.ErrnoException): Error {
  if (name === "WrongFolder") return new SettingsError(message);
  return new StoreError(message, !code?.startsWith("SQLITE_CONSTRAINT"));
}
