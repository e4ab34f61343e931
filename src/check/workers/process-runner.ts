import { Child, ChildExitError } from "../../rpc/child-process.ts";
import { type CheckSettings, crashedResult, type FightJob, type FightResult, type FightRunner } from "../fight.ts";
import { CheckError } from "../options.ts";
import type { WorkerMethods } from "./worker.ts";

/** Plays fights in a process of its own, which is started when needed and replaced after a fault. */
export class ProcessRunner implements FightRunner {
  readonly #settings: CheckSettings;
  #child: Child<WorkerMethods> | undefined;

  constructor(settings: CheckSettings) {
    this.#settings = settings;
  }

  async play(job: FightJob): Promise<FightResult> {
    if (!this.#child || this.#child.exitError)
      this.#child = new Child("A worker", new URL("./worker", import.meta.url), { execArgv: [] });
    const result = await this.#child.call("play", job, this.#settings).catch((error: Error) => {
      if (!(error instanceof ChildExitError)) throw new CheckError(error.message);
      const ended = `The process that played it ended (${error.status}).`;
      return crashedResult(job.setup, `${ended} A hook may have exited, or used up the memory.`);
    });
    if (!result.stats || result.findings.some(({ kind }) => kind === "leftover")) this.stop();
    return result;
  }

  stop(): void {
    void this.#child?.kill();
    this.#child = undefined;
  }
}
