import { sum } from "../../statistics.ts";
import { PATCH_MS } from "./pace.ts";

/** What a room asks of the processor: it has a run that is `playing` or `held` still, is `expected` to start one, or is `idle`. */
export type Demand = "playing" | "held" | "expected" | "idle";

/** What a run is taken to cost until some have been measured. */
export const FIRST_GUESS = 0.01;
/** Runs may start up to this much over the limit for new rooms, so that a room which was let in seldom has to wait. */
const START_MARGIN = 0.1;
/** A run's cost is the mean of its last rounds. While it has fewer, the slowest are left out: it may be warming up. */
const ROUNDS = { kept: 30, dropped: 3, needed: 6 };
/** A fight is cheapest as it begins. Until this many rounds, it counts as no less than a usual one. */
const SETTLING_ROUNDS = (10 * 1000) / PATCH_MS;
/** After that its cost falls only slowly. Otherwise every lull, in the fights or on the machine, would let more rooms in. */
const PEAK_ROUNDS = (60 * 1000) / PATCH_MS;
/** The most that sockets, the store and all else may add to a run. The rest is no reason to refuse one. */
const MAX_OVERHEAD = 0.02;
/** How many runs may start before any has been measured. */
const FIRST_STARTS = 3;

/**
 * How much of one core the rooms take, with what those that are about to start will take. It decides whether there is
 * headroom for another.
 */
export class Load<Room extends { readonly demand: Demand }> {
  readonly #rooms: Iterable<Room>;
  readonly #limit: number;
  readonly #meters = new WeakMap<Room, RunMeter>();
  /** Each fades by a part with every round. */
  readonly #recent = { otherMs: 0, visits: 0 };
  #thisRound = { stepMs: 0, visits: 0 };
  /** The round of each in the latest wave. */
  #starts: number[] = [];
  #introEnds: number[] = [];
  #round = 0;

  /** With a `limit` of 0, there is always headroom. */
  constructor(rooms: Iterable<Room>, limit: number) {
    this.#rooms = rooms;
    this.#limit = limit || Number.POSITIVE_INFINITY;
  }

  /** With this many more rooms. */
  share(more = 0): number {
    const { playing, held, expected, usual } = this.#survey();
    return playing + held + (expected + more) * usual;
  }

  /** For one more room, after `promised` others. */
  hasHeadroom(promised = 0): boolean {
    return this.share(promised + 1) <= this.#limit || this.share(promised) === 0;
  }

  /**
   * Whether a room may start its run now or, if it `isHeld`, end its intro. A rush starts in waves that double, so that
   * each is measured before the next. Otherwise a guess that was too low would slow every fight.
   */
  takeStart({ isHeld = false } = {}): boolean {
    if (!Number.isFinite(this.#limit)) return true;
    const { playing, held, measured, usual } = this.#survey();
    const [running, starts] = isHeld ? [playing, this.#introEnds] : [playing + held, this.#starts];
    const isWaveFull = starts.length >= Math.max(FIRST_STARTS, measured);
    const isOverLimit = running > 0 && running + usual > this.#limit + START_MARGIN;
    if (isWaveFull || isOverLimit) return false;
    starts.push(this.#round);
    return true;
  }

  /** A room has had its ticks of this round. */
  visited(room: Room, costMs: number): void {
    const { demand } = room;
    if (demand === "expected" || demand === "idle") this.#meters.delete(room);
    if (demand !== "playing") return;
    const meter = this.#meters.get(room) ?? new RunMeter();
    this.#meters.set(room, meter.add(costMs));
    this.#thisRound.stepMs += costMs;
    this.#thisRound.visits++;
  }

  /** `busyMs` is all that the thread has done since the last round ended. */
  endRound(busyMs: number): void {
    const kept = 1 - 1 / ROUNDS.kept;
    this.#recent.otherMs = kept * (this.#recent.otherMs + busyMs - this.#thisRound.stepMs);
    this.#recent.visits = kept * (this.#recent.visits + this.#thisRound.visits);
    this.#thisRound = { stepMs: 0, visits: 0 };
    this.#round++;
    const isInWave = (round: number): boolean => this.#round - round <= ROUNDS.needed;
    this.#starts = this.#starts.filter(isInWave);
    this.#introEnds = this.#introEnds.filter(isInWave);
  }

  #survey(): { playing: number; held: number; expected: number; measured: number; usual: number } {
    const { otherMs, visits } = this.#recent;
    const overhead = visits < 1 ? 0 : Math.min(MAX_OVERHEAD, Math.max(0, otherMs / visits / PATCH_MS));
    const rooms: Record<Demand, Reading[]> = { playing: [], held: [], expected: [], idle: [] };
    for (const room of this.#rooms) {
      const { cost = 0, weight = 0 } = this.#meters.get(room) ?? {};
      rooms[room.demand].push({ cost: cost + overhead, weight });
    }
    const measured = [...rooms.playing, ...rooms.held].filter(({ weight }) => weight > 0);
    const usual = usualCostOf(measured);
    const totalOf = (runs: Reading[]): number =>
      sum(runs.map(({ cost, weight }) => (weight < 1 ? Math.max(cost, usual) : cost)));
    const [playing, held] = [totalOf(rooms.playing), totalOf(rooms.held)];
    return { playing, held, expected: rooms.expected.length, measured: measured.length, usual };
  }
}

interface Reading {
  /** A share of one core. */
  cost: number;
  /** 0 for a run that has not been measured, and 1 for one that has settled. */
  weight: number;
}

/** One or two runs say little of the next, least of all while the process is warming up. */
function usualCostOf(runs: readonly Reading[]): number {
  const weights = sum(runs.map(({ weight }) => weight));
  const mean = sum(runs.map(({ cost, weight }) => (cost * weight) / weights));
  const trust = runs.length ** 2 / (runs.length ** 2 + 4);
  return trust * mean + (1 - trust) * FIRST_GUESS;
}

class RunMeter implements Reading {
  cost = 0;
  weight = 0;
  readonly #costsMs: number[] = [];
  #rounds = 0;

  add(costMs: number): this {
    const all = this.#costsMs;
    // The process may have been paused.
    all[this.#rounds++ % ROUNDS.kept] = Math.min(costMs, PATCH_MS);
    if (this.#rounds < ROUNDS.needed) return this;
    const counted = this.#rounds > ROUNDS.kept ? all : all.toSorted((a, b) => a - b).slice(0, -ROUNDS.dropped);
    const peak = this.weight === 1 ? this.cost * (1 - 1 / PEAK_ROUNDS) : 0;
    this.cost = Math.max(peak, sum(counted) / counted.length / PATCH_MS);
    this.weight = Math.min(1, this.#rounds / SETTLING_ROUNDS);
    return this;
  }
}
