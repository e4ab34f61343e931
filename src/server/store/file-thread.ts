import type { Worker } from "node:worker_threads";
import { startThread } from "../../rooms/start-thread.ts";
import { SettingsError } from "../settings-error.ts";
import type { DataFile } from "./data-file.ts";
import { StoreError } from "./engine.ts";
import type { Call, Reply } from "./file-worker.ts";

/** A disk that hangs must not keep players waiting for their result. */
export const CALL_TIMEOUT_MS = 15_000;
const NO_ANSWER = "the disk does not answer";

/** Runs a `DataFile` in a thread of its own, so that no tick waits for the disk. Calls are served in order. */
export class FileThread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (reply: Omit<Reply, "serial">) => void>();
  #serial = 0;
  #end: Error | undefined;
  /** From a call's timeout to the thread's next reply. Calls fail at once then, or they would pile up behind it. */
  #isStuck = false;

  constructor(folder: string) {
    this.#worker = startThread("./file-worker", import.meta.url, folder)
      .on("message", (reply: Reply) => {
        this.#isStuck = false;
        this.#waiting.get(reply.serial)?.(reply);
      })
      .on("error", (error) => this.#endWith(error))
      .on("exit", () => this.#endWith(new Error("the database is closed")));
  }

  call<Method extends keyof DataFile>(
    method: Method,
    ...args: Parameters<DataFile[Method]>
  ): Promise<ReturnType<DataFile[Method]>> {
    if (this.#end) return Promise.reject(errorOf(this.#end));
    if (this.#isStuck) return Promise.reject(new StoreError(NO_ANSWER));
    const serial = this.#serial++;
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }: Omit<Reply, "serial">): void => {
        clearTimeout(timer);
        this.#waiting.delete(serial);
        if (error) reject(errorOf(error));
        else resolve(value as ReturnType<DataFile[Method]>);
      };
      const timer = setTimeout(() => {
        this.#isStuck = true;
        settle({ error: new Error(NO_ANSWER) });
      }, CALL_TIMEOUT_MS);
      this.#waiting.set(serial, settle);
      this.#worker.postMessage({ serial, method, args } satisfies Call);
    });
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

  #endWith(error: Error): void {
    this.#end ??= error;
    for (const settle of this.#waiting.values()) settle({ error: this.#end });
  }
}

function errorOf({ name, message, code }: NonNullable<Reply["error"]>): Error {
  if (name === "WrongFolder") return new SettingsError(message);
  return new StoreError(message, !code?.startsWith("SQLITE_CONSTRAINT"));
}
