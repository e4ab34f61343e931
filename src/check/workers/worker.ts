import { serveParent } from "../../rpc/child-process.ts";
import { describeError } from "../failures/describe-error.ts";
import { type Conditions, crashedResult, type TrialResult } from "../fight.ts";
import { Examiner, type Order } from "../play/runner.ts";

let examiner: Examiner | undefined;
let onCrash = (_message: string): void => {};

const methods = {
  /** It rejects only for the check's own trouble. What the pack does wrong is in the result. */
  play: (order: Order, conditions: Conditions): Promise<TrialResult> =>
    new Promise((resolve, reject) => {
      onCrash = (message) => resolve(crashedResult(order.trial, message));
      examiner ??= new Examiner(conditions);
      examiner.play(order).then(resolve, reject);
    }),
};
export type WorkerMethods = typeof methods;

process.on("uncaughtException", (error) => onCrash(`Code that a hook had put off threw ${describeError(error)}`));
serveParent(methods);
