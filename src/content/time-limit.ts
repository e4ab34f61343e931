import { createContext, Script } from "node:vm";

const context = createContext({});
const call = new Script("work()");

export class OutOfTime extends Error {
  override name = "OutOfTime";
}

/** Runs synchronous work, and breaks it off if it takes too long. No `finally` inside it runs then. */
export function withinSeconds<T>(seconds: number, work: () => T): T {
  context.work = work;
  try {
    return call.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT"
      ? new OutOfTime(`It had not finished after ${seconds} s.`)
      : error;
  } finally {
    context.work = undefined;
  }
}
