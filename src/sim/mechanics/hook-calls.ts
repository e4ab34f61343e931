/** One function of a studio's mechanic. */
export interface Hook {
  /** Such as `the affix "vengeful"`. */
  readonly mechanic: string;
  /** Such as `onDeath of the affix "vengeful"`. */
  readonly name: string;
}

/** Stands between the engine and a studio's code, to time it or to say which hook failed. It must change no result. */
export interface HookWatcher {
  call<Result>(hook: Hook, work: () => Result): Result;
  /** Called where the thread can be stopped with no harm, just before it would not be. */
  stopIfTold?(): void;
}

let watcher: HookWatcher | undefined;
let running: Hook | undefined;

/** Returns the watcher that it replaces. */
export function watchHooks(next: HookWatcher | undefined): HookWatcher | undefined {
  const before = watcher;
  watcher = next;
  running = undefined;
  return before;
}

/** The hook that has been entered and has not returned. It stays after a throw, until `watchHooks`. */
export function runningHook(): Hook | undefined {
  return running;
}

export function watched<Args extends unknown[], Result>(
  mechanic: string,
  key: string,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  const hook: Hook = { mechanic, name: `${key} of ${mechanic}` };
  return (...args) => {
    const outer = running;
    running = hook;
    const result = watcher ? watcher.call(hook, () => work(...args)) : work(...args);
    running = outer;
    return result;
  };
}

export function beforePhysics(): void {
  watcher?.stopIfTold?.();
}
