import { url as debuggerUrl } from "node:inspector";
import { isMainThread, MessageChannel, type MessagePort } from "node:worker_threads";
import { startThread } from "../../rpc/start-thread.ts";
import { type Hook, type HookWatcher, watchHooks } from "../../sim/mechanics/hook-calls.ts";
import { addTime, type HookTimes, Overrun } from "./overrun.ts";
import { ACTIVITY_BITS, Activity, STOP } from "./watchdog-signals.ts";

const MAX_TURNS = 2 ** 28;
/** For how long a hook that has hung gets less time. A reload may mend it. */
const SUSPICION_MS = 10 * 60_000;

/**
 * Times studios' hooks, and breaks off work that hangs. Another thread decides that. A `vm` timeout would be shorter to
 * write, but it starts a thread for each call, and it fires in whichever room was being stepped when a process was paused.
 */
export class Watchdog implements HookWatcher {
  static #shared: Watchdog | undefined;

  /** Since it was last cleared. */
  readonly hookMs: HookTimes = new Map();
  readonly #signal = new Int32Array(new SharedArrayBuffer(4));
  readonly #channel = new MessageChannel();
  readonly #jobs: (() => void)[] = [];
  /** When each hook last hung. */
  readonly #hungAtMs = new Map<string, number>();
  #isArmed = false;
  #turn = 0;
  #turnStartMs = 0;
  #hook: string | undefined;
  #hookSinceMs = 0;

  /** There is one main thread to watch, however many rooms are defined. */
  static get shared(): Watchdog {
    Watchdog.#shared ??= new Watchdog();
    return Watchdog.#shared;
  }

  private constructor() {
    this.#port.on("message", () => this.#jobs.shift()?.()).unref();
    const warn = (error: unknown): void => process.emitWarning(`Bossroom cannot stop a hook that hangs: ${error}`);
    try {
      if (isMainThread)
        startThread("./watchdog-thread", import.meta.url, this.#signal)
          .on("error", warn)
          .unref();
    } catch (error) {
      // As in a bundle, or without the permission.
      warn(error);
    }
  }

  /** Runs `work` soon, and then `done`. If the work was broken off, none of its `catch` or `finally` blocks have run. */
  run(work: () => void, done: (hang: Overrun | undefined) => void): void {
    let isOver = false;
    let unguard = (): void => {};
    this.#post(() => {
      unguard = guardOutput(() => this.stopIfTold());
      // Whoever stands at a breakpoint has not hung.
      this.#isArmed = debuggerUrl() === undefined;
      this.startTurn();
      try {
        work();
      } finally {
        this.#show(Activity.nothing);
        isOver = true;
      }
    });
    this.#post(() => {
      unguard();
      done(this.#end(isOver));
    });
  }

  /** The limits start afresh. */
  startTurn(): void {
    this.#turn = (this.#turn + 1) % MAX_TURNS;
    this.#show(Activity.engine);
    this.#turnStartMs = performance.now();
    watchHooks(this);
  }

  call<Result>(hook: Hook, work: () => Result): Result {
    const outer = this.#hook;
    this.#enter(hook.name);
    try {
      return work();
    } finally {
      this.#enter(outer);
    }
  }

  stopIfTold(): void {
    if (Atomics.load(this.#signal, 0) === STOP) awaitBreak();
  }

  get #port(): MessagePort {
    return this.#channel.port2;
  }

  /** Breaking off unwinds the whole stack. Under a port's message, unlike a timer, Node has nothing of its own there. */
  #post(job: () => void): void {
    this.#jobs.push(job);
    this.#port.ref();
    this.#channel.port1.postMessage(undefined);
  }

  #enter(hook: string | undefined): void {
    if (hook) this.#show(this.#hasJustHung(hook) ? Activity.hookThatHungBefore : Activity.hook);
    else this.#show(Activity.engine);
    this.#chargeUpTo(hook);
  }

  #hasJustHung(hook: string): boolean {
    const atMs = this.#hungAtMs.get(hook);
    return atMs !== undefined && this.#turnStartMs - atMs < SUSPICION_MS;
  }

  #chargeUpTo(hook: string | undefined): void {
    const nowMs = performance.now();
    if (this.#hook) addTime(this.hookMs, this.#hook, nowMs - this.#hookSinceMs);
    this.#hook = hook;
    this.#hookSinceMs = nowMs;
  }

  #show(activity: Activity): void {
    if (this.#isArmed && Atomics.exchange(this.#signal, 0, (this.#turn << ACTIVITY_BITS) | activity) === STOP)
      awaitBreak();
  }

  #end(isOver: boolean): Overrun | undefined {
    Atomics.store(this.#signal, 0, Activity.nothing);
    watchHooks(undefined);
    this.#chargeUpTo(undefined);
    const describe = (ms: number): string => `was broken off after ${(ms / 1000).toFixed(1)} s`;
    const hang = isOver ? undefined : new Overrun("hang", performance.now() - this.#turnStartMs, this.hookMs, describe);
    if (hang?.hook) this.#hungAtMs.set(hang.hook, performance.now());
    this.hookMs.clear();
    if (this.#jobs.length === 0) this.#port.unref();
    return hang;
  }
}

/**
 * A stream that is broken off in mid-write takes nothing more, and a loop that prints would take the server's log with
 * it. Returns a function that undoes this.
 */
function guardOutput(beforeWrite: () => void): () => void {
  const streams = [process.stdout, process.stderr].map((stream) => ({ stream, write: stream.write }));
  for (const { stream, write } of streams) {
    stream.write = (...args: unknown[]): boolean => {
      beforeWrite();
      return Reflect.apply(write, stream, args);
    };
  }
  return () => {
    for (const { stream, write } of streams) stream.write = write;
  };
}

/** The break is on its way, and must not land in whatever would come next. */
function awaitBreak(): never {
  for (;;);
}
