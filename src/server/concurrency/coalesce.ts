/**
 * Runs the task one at a time. Callers who arrive during a run share the next, so each gets the outcome of a run that
 * began after their call.
 */
export function coalesce<T>(task: () => Promise<T>): () => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    next ??= last.then(() => {
      next = undefined;
      return task();
    });
    last = next.catch(() => {});
    return next;
  };
}
