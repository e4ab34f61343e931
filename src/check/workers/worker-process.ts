import { Child, ChildExitError } from "../../rpc/child-process.ts";
import { CheckError } from "../check-error.ts";
import { type Conditions, crashedResult, type TrialResult } from "../fight.ts";
import type { Order } from "../play/runner.ts";
import type { WorkerMethods } from "./worker.ts";

/** Plays fights in a process of its own, which is started when needed and replaced after a hook has spoilt it. */
export class WorkerProcess {
  readonly #conditions: Conditions;
  #child: Child<WorkerMethods> | undefined;

  constructor(conditions: Conditions) {
    this.#conditions = conditions;
  }

  async play(order: Order): Promise<TrialResult> {
    if (!this.#child || this.#child.exitError)
      this.#child = new Child("A worker", new URL("./worker", import.meta.url), { execArgv: [] });
    const result = await this.#child.call("play", order, this.#conditions).catch((error: Error) => {
      if (!(error instanceof ChildExitError)) throw new CheckError(error.message);
      const ended = `The process that played it ended (${error.status}).`;
      return crashedResult(order.trial, `${ended} A hook may have exited, or used up the memory.`);
    });
    if (!result.measures || result.findings.some(({ kind }) => kind === "leftover")) this.stop();
    return result;
  }

  stop(): void {
    void this.#child?.kill();
    this.#child = undefined;
  }
}
