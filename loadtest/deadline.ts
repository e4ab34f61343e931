/** Settles as the work does, or rejects with this message once the time is up. The work itself goes on. */
export function within<T>(limitMs: number, lateMessage: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(lateMessage)), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
