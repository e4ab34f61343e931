import { setTimeout as delay } from "node:timers/promises";

const STEP_MS = 100;

/** Settles as the work does, or rejects with `lateError()` once the time is up. The work itself goes on. */
export function within<T>(limitMs: number, work: T | PromiseLike<T>, lateError: () => Error): Promise<T> {
  let timer: NodeJS.Timeout;
  const deadline = new Promise<never>((_resolve, reject) => {
    // If it was this process that stalled, the answer is waiting to be read, and gets one turn of the loop to be.
    timer = setTimeout(() => setImmediate(reject, lateError()), limitMs);
  });
  return Promise.race([work, deadline]).finally(() => clearTimeout(timer));
}

/** Resolves as the work settles, or once the time is up. Time in which this process was stalled does not count. */
export async function waitAtMost(work: Promise<unknown> | undefined, limitMs: number): Promise<void> {
  const settled = new AbortController();
  const stop = (): void => settled.abort();
  void Promise.resolve(work).then(stop, stop);
  for (let ms = 0; ms < limitMs && !settled.signal.aborted; ms += STEP_MS)
    await delay(STEP_MS, undefined, { signal: settled.signal }).catch(() => {});
}
