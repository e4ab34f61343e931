import { Session } from "node:inspector";
import { setTimeout as delay } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import { ACTIVITY_BITS, type Activity, LIMIT_MS, STOP } from "./watchdog-signals.ts";

const LOOK_EVERY_MS = 50;
/** For the main thread to come out of Rapier or a write, if that is where it is. */
const GRACE_MS = 100;

const signal = workerData as Int32Array;

/** It counts its own looks and reads no clock, so a process that was suspended is not taken for one that hung. */
async function watch(): Promise<void> {
  for (let turn = 0, usedShare = 0; ; await delay(LOOK_EVERY_MS)) {
    const seen = Atomics.load(signal, 0);
    if (seen >> ACTIVITY_BITS !== turn) [turn, usedShare] = [seen >> ACTIVITY_BITS, 0];
    if (seen !== STOP) usedShare += LOOK_EVERY_MS / LIMIT_MS[(seen % (1 << ACTIVITY_BITS)) as Activity];
    if (usedShare > 1) await breakOff(seen);
  }
}

async function breakOff(seen: number): Promise<void> {
  if (seen % (1 << ACTIVITY_BITS) === 0) return;
  const session = new Session();
  session.connectToMainThread();
  if (Atomics.compareExchange(signal, 0, seen, STOP) === seen) {
    await delay(GRACE_MS);
    // A session does not keep its thread alive.
    const alive = setInterval(() => {}, GRACE_MS);
    await new Promise((resolve) => session.post("Runtime.terminateExecution", resolve));
    clearInterval(alive);
  }
  session.disconnect();
}

void watch();
