import { serveParent } from "../../rpc/child-process.ts";
import { describeError } from "../failures/describe-error.ts";
import { type CheckSettings, crashedResult, type FightJob, type FightResult } from "../fight.ts";
import { LocalRunner } from "../play/local-runner.ts";

let runner: LocalRunner | undefined;
let onCrash = (_message: string): void => {};

const methods = {
  /** It rejects only for the check's own trouble. What the pack does wrong is in the result. */
  play: (job: FightJob, settings: CheckSettings): Promise<FightResult> =>
    new Promise((resolve, reject) => {
      onCrash = (message) => resolve(crashedResult(job.setup, message));
      runner ??= new LocalRunner(settings);
      runner.play(job).then(resolve, reject);
    }),
};
export type WorkerMethods = typeof methods;

process.on("uncaughtException", (error) => onCrash(`Code that a hook had put off threw ${describeError(error)}`));
serveParent(methods);
