import { setImmediate as nextTurn } from "node:timers/promises";
import { TICKS_PER_PATCH } from "../../schema/index.ts";
import { isPhysicsLost } from "../../sim/physics.ts";
import type { Overrun } from "./overrun.ts";
import { PATCH_MS } from "./pace.ts";
import { SlowRoomDetector } from "./slow-rooms.ts";
import type { Watchdog } from "./watchdog.ts";

/** After this much work, sockets get a turn. */
const SLICE_MS = 4;
/** Time lost beyond this is not made up for: fights slow down rather than jump. */
const MAX_BACKLOG_MS = 2 * PATCH_MS;

export interface Scheduled {
  /** One tick. It must not throw. */
  step(): void;
  /** It has hung or crawled, perhaps in mid-tick, and must end. */
  fail(overrun: Overrun): void;
}

export interface SchedulerOptions<Room> {
  watchdog: Pick<Watchdog, "run" | "startTurn" | "hookMs">;
  load: { visited(room: Room, costMs: number): void; endRound(busyMs: number): void };
  /** A hang was broken off inside Rapier. No room is stepped again. */
  onPhysicsLost(hang: Overrun): void;
}

/**
 * Steps every room from one timer, on the monotonic clock. A room costs most when its memory has gone cold, so it is
 * given both ticks of a patch at once. Nothing is sent between those two, so nobody waits longer for it.
 */
export class Scheduler<Room extends Scheduled = Scheduled> {
  readonly #options: SchedulerOptions<Room>;
  readonly #rooms = new Set<Room>();
  readonly #crawls = new SlowRoomDetector<Room>();
  #state: "stopped" | "waiting" | "inRound" | "halted" = "stopped";
  /** How long the thread had been busy when the last round ended, and what has gone to spare work since. */
  #accountedMs = 0;
  #round = { startMs: 0, cpu: process.cpuUsage() };
  /** Whether the last round took longer than there is time for, and for how much of it the process had a processor. */
  #last = { wasSlow: false, cpuShare: 0 };

  constructor(options: SchedulerOptions<Room>) {
    this.#options = options;
  }

  add(room: Room): void {
    this.#rooms.add(room);
    if (this.#state !== "stopped") return;
    this.#accountedMs = performance.eventLoopUtilization().active;
    this.#awaitRound(performance.now() + PATCH_MS);
  }

  delete(room: Room): void {
    this.#rooms.delete(room);
    this.#crawls.forget(room);
  }

  /** Does long work in slices, and only between rounds, so that rooms keep their pace. It rejects if the work hangs. */
  async inSpareTime(work: Iterator<unknown>, signal: AbortSignal, afterEach?: () => void): Promise<void> {
    const slice = (): boolean => {
      for (const endMs = performance.now() + SLICE_MS; !work.next().done; ) {
        afterEach?.();
        if (performance.now() >= endMs) return false;
      }
      return true;
    };
    while (!(await this.#runSpare(slice))) {
      do await nextTurn(undefined, { signal });
      while (this.#state === "inRound");
    }
  }

  #runSpare(slice: () => boolean): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const work = (): void => {
        const startMs = performance.now();
        try {
          resolve(slice());
        } catch (error) {
          reject(error);
        }
        this.#accountedMs += performance.now() - startMs;
      };
      this.#options.watchdog.run(work, (hang) => {
        if (!hang) return;
        reject(hang);
        this.#checkPhysics(hang);
      });
    });
  }

  #awaitRound(dueMs: number): void {
    this.#state = this.#rooms.size > 0 ? "waiting" : "stopped";
    if (this.#state === "stopped") return;
    const startRound = (): void => {
      this.#startClocks();
      this.#runSlice(this.#rooms.values(), dueMs);
    };
    setTimeout(startRound, Math.max(0, dueMs - performance.now()));
  }

  #runSlice(waiting: Iterator<Room>, dueMs: number): void {
    if (this.#state === "halted") return;
    this.#state = "inRound";
    let room: Room | undefined;
    const work = (): void => {
      const endMs = performance.now() + SLICE_MS;
      do {
        room = this.#state === "halted" ? undefined : waiting.next().value;
        if (room) this.#visit(room);
      } while (room && performance.now() < endMs);
    };
    this.#options.watchdog.run(work, (hang) => {
      if (hang) room?.fail(hang);
      if (hang) this.#checkPhysics(hang);
      if (room) setImmediate(() => this.#runSlice(waiting, dueMs));
      else if (this.#state !== "halted") this.#endRound(dueMs);
    });
  }

  #visit(room: Room): void {
    const { watchdog, load } = this.#options;
    const startMs = performance.now();
    let nowMs = startMs;
    for (let tick = 0; tick < TICKS_PER_PATCH; tick++) {
      const tickStartMs = nowMs;
      room.step();
      nowMs = performance.now();
      const totalMs = nowMs - tickStartMs;
      const takenMs = this.#rooms.size > 1 ? totalMs * this.#last.cpuShare : 0;
      this.#crawls.charge(room, { totalMs, takenMs, hookMs: watchdog.hookMs }, this.#isBehind(nowMs));
      if (watchdog.hookMs.size > 0) watchdog.hookMs.clear();
    }
    // Now, so that a break which comes late is still this room's.
    watchdog.startTurn();
    load.visited(room, nowMs - startMs);
    if (this.#isBehind(nowMs)) this.#endCulprit();
  }

  #isBehind(nowMs: number): boolean {
    return this.#last.wasSlow || nowMs - this.#round.startMs > PATCH_MS;
  }

  #endCulprit(): void {
    const [culprit, crawl] = this.#crawls.takeSlowest() ?? [];
    if (!crawl) return;
    culprit?.fail(crawl);
    // The others may keep their pace without it.
    this.#last.wasSlow = false;
    this.#startClocks();
  }

  #startClocks(): void {
    this.#round = { startMs: performance.now(), cpu: process.cpuUsage() };
  }

  #endRound(dueMs: number): void {
    const [nowMs, { active }] = [performance.now(), performance.eventLoopUtilization()];
    this.#options.load.endRound(active - this.#accountedMs);
    this.#accountedMs = active;
    const [roundMs, { user, system }] = [nowMs - this.#round.startMs, process.cpuUsage(this.#round.cpu)];
    this.#last = { wasSlow: roundMs > PATCH_MS, cpuShare: Math.min(1, (user + system) / 1000 / roundMs || 0) };
    this.#awaitRound(Math.max(dueMs + PATCH_MS, nowMs - MAX_BACKLOG_MS));
  }

  #checkPhysics(hang: Overrun): void {
    if (!isPhysicsLost()) return;
    this.#state = "halted";
    this.#options.onPhysicsLost(hang);
  }
}
