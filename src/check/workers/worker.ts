import { describeError } from "../failures/describe-error.ts";
import type { Conditions, TrialResult } from "../fight.ts";
import { Examiner, type Order } from "../play/runner.ts";

export type Request = Order & { conditions: Conditions };
/** `crash` is the pack's doing, and `error` is the check's own trouble. */
export type Reply = { result: TrialResult } | { crash: string } | { error: string };

let examiner: Examiner | undefined;

function reply(message: Reply): void {
  process.send?.(message, undefined, {}, () => {});
}

process.on("disconnect", () => process.exit(0));
process.on("uncaughtException", (error) =>
  reply({ crash: `Code that a hook had put off threw ${describeError(error)}` }),
);
process.on("message", ({ conditions, ...order }: Request) => {
  examiner ??= new Examiner(conditions);
  examiner.play(order).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error: error instanceof Error ? error.message : String(error) }),
  );
});
