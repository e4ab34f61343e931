/** Settles as the work does, or rejects with `lateError()` once the time is up. The work itself goes on. */
export function within<T>(limitMs: number, work: T | PromiseLike<T>, lateError: () => Error): Promise<T> {
  let timer: NodeJS.Timeout;
  const deadline = new Promise<never>((_resolve, reject) => {
    // If it was this process that stalled, the answer is waiting to be read, and gets one turn of the loop to be.
    timer = setTimeout(() => setImmediate(reject, lateError()), limitMs);
  });
  return Promise.race([work, deadline]).finally(() => clearTimeout(timer));
}
