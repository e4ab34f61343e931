// The main thread and the watchdog's share one number. Its low bits say what the main thread is doing, and the rest
// count its turns, so that one which is stuck can be told from many that look alike.

export const Activity = { nothing: 0, engine: 1, hook: 2, hookThatHungBefore: 3 } as const;
export type Activity = (typeof Activity)[keyof typeof Activity];
export const ACTIVITY_BITS = 2;

/** Written by the watchdog: the main thread is about to be broken off, and must go no further than it has to. */
export const STOP = -1;

/** How much of one turn may go to each. Many rooms can reach the same bad hook, and must not each take as long. */
export const LIMIT_MS: Readonly<Record<Activity, number>> = {
  [Activity.nothing]: Number.POSITIVE_INFINITY,
  [Activity.engine]: 5000,
  [Activity.hook]: 1250,
  [Activity.hookThatHungBefore]: 200,
};
