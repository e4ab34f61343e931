import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Conditions, TrialResult } from "../fight.ts";
import type { Order } from "../play/runner.ts";
import type { Reply, Request } from "./worker.ts";

/** A check that could not be carried out, which says nothing about the boss. */
export class CheckError extends Error {
  override name = "CheckError";
}

/** An `Examiner` in a process of its own, which is started when needed and replaced after a hook has spoilt it. */
export class WorkerProcess {
  readonly #conditions: Conditions;
  #child: ChildProcess | undefined;

  constructor(conditions: Conditions) {
    this.#conditions = conditions;
  }

  async play(order: Order): Promise<TrialResult> {
    const reply = await this.#ask({ ...order, conditions: this.#conditions });
    if ("error" in reply) throw new CheckError(reply.error);
    if ("crash" in reply) {
      this.stop();
      const findings = [{ kind: "throws", message: reply.crash } as const];
      return { trial: order.trial, findings, playedSeconds: 0, cpuSeconds: 0 };
    }
    const { measures, findings } = reply.result;
    if (!measures || findings.some(({ kind }) => kind === "leftover")) this.stop();
    return reply.result;
  }

  stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  #ask(request: Request): Promise<Reply> {
    if (!this.#child?.connected) this.#child = startWorker();
    const child = this.#child;
    return new Promise((resolve) => {
      const settle = (reply: Reply): void => {
        child.off("message", settle).off("exit", onExit).off("error", onError);
        resolve(reply);
      };
      const onExit = (code: number | null, signal: string | null): void => {
        const cause = signal ?? `exit code ${code}`;
        settle({
          crash: `The process that played it ended (${cause}). A hook may have exited, or used up the memory.`,
        });
      };
      const onError = (error: Error): void => settle({ error: `A worker could not be started: ${error.message}` });
      child.on("message", settle).on("exit", onExit).on("error", onError);
      // If it cannot be sent the child is gone, and its exit says why.
      child.send(request, () => {});
    });
  }
}

function startWorker(): ChildProcess {
  const extension = path.extname(import.meta.url);
  const loader = (): string => pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  return fork(fileURLToPath(new URL(`./worker${extension}`, import.meta.url)), {
    execArgv: extension === ".ts" ? ["--import", loader()] : [],
    serialization: "advanced",
    // Whatever a hook prints goes to stderr, since stdout may be JSON.
    stdio: ["ignore", 2, 2, "ipc"],
  });
}
