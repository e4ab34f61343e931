import { type Controls, clamp, distance, isDashing, type Point, TICKS_PER_SECOND } from "../motion/index.ts";
import { type BossRoomState, TICKS_PER_PATCH } from "../schema/index.ts";
import { type Prediction, predictShip, type Scene, sceneAt } from "../view/index.ts";
import type { InputPump } from "./input-pump.ts";
import { Smoother } from "./smoothing.ts";

/** How far past the last patch a client without a ship keeps extrapolating, before it waits. */
const MAX_WATCH_AHEAD_TICKS = 4 * TICKS_PER_PATCH;
/** The share of its error that a watcher's clock makes up at each frame. */
const CLOCK_PULL = 0.1;
const NO_JUMP: Point = { x: 0, y: 0 };

/** Decides which moment a client sees. With a ship that is its predicted tick, so what it sees is what hits it. */
export class Viewpoint {
  /** How far the last patch moved the own ship from where it had been predicted, in units. */
  predictionError = 0;
  readonly #pump: InputPump;
  readonly #smoother = new Smoother();
  /** The latest prediction. Inputs are only sent in frames, so one made at a patch ends with the same input. */
  #latest: { own: Prediction; progress: number; run: number } | undefined;
  #jump = NO_JUMP;
  /** Each ship's, in the last two patches. */
  #velocities: Record<"latest" | "earlier", ReadonlyMap<number, Point>> = { latest: new Map(), earlier: new Map() };
  #hasNewPatch = false;
  #patchMs = 0;
  #clock = { tick: 0, atMs: 0 };

  constructor(pump: InputPump) {
    this.#pump = pump;
  }

  get inputsInFlight(): number {
    return this.#pump.pending.length;
  }

  onPatch(state: BossRoomState, seat: number | undefined): void {
    this.#hasNewPatch = true;
    const latest = new Map(Array.from(state.ships, ([key, { vx, vy }]) => [Number(key), { x: vx, y: vy }]));
    this.#velocities = { latest, earlier: this.#velocities.latest };
    const before = this.#latest;
    const own = this.#predict(state, seat);
    if (!own || before?.run !== state.run) return;
    this.predictionError = distance(before.own, own);
    const [from, to] = [shownAt(before.own, before.progress), shownAt(own, before.progress)];
    this.#jump = { x: this.#jump.x + to.x - from.x, y: this.#jump.y + to.y - from.y };
    before.own = own;
  }

  /** `seat` is undefined while inputs cannot be sent. */
  frame(state: BossRoomState, seat: number | undefined, nowMs: number, controls: Partial<Controls>): Scene {
    if (this.#hasNewPatch) this.#patchMs = nowMs;
    const elapsed = seat !== undefined && isLive(state) ? this.#pump.pump(nowMs, controls) : 1;
    const own = this.#predict(state, seat);
    const progress = own && this.#isAtDashEdge(own) ? 0 : elapsed;
    this.#latest = own && { own, progress, run: state.run };
    const tick = own ? own.tick - (own.path.length > 1 ? 1 - progress : 0) : this.#watchedTick(state, nowMs);
    const jump = this.#jump;
    // A body that is held still keeps its velocity, by which each patch would seem to have set it back.
    this.#smoother.beginFrame(nowMs, this.#hasNewPatch && isLive(state));
    this.#hasNewPatch = false;
    this.#jump = NO_JUMP;
    return sceneAt(state, tick, {
      own,
      earlier: this.#velocities.earlier,
      adjust: (body) => this.#smoother.smooth(body, body.id === own?.seat ? jump : undefined),
    });
  }

  /**
   * Whether a dash has begun or ended with the one input since the last frame. This frame then shows the very moment,
   * or a bullet that the dash just cleared would seem to hit, and one that hit just before it would seem to miss.
   */
  #isAtDashEdge(own: Prediction): boolean {
    const before = this.#latest?.own;
    return before?.tick === own.tick - 1 && isDashing(before, before.tick) !== isDashing(own, own.tick);
  }

  #predict(state: BossRoomState, seat: number | undefined): Prediction | undefined {
    const own = seat !== undefined && isLive(state) ? predictShip(state, seat, this.#pump.pending) : undefined;
    if (own?.path.length !== 1 || this.#latest?.run !== state.run) return own;
    // On a fast link an input is confirmed before it has been shown in full. Without its start, the ship would lurch.
    const { own: before } = this.#latest;
    const start = before.path.at(-2);
    if (start) own.path.unshift({ x: own.x + start.x - before.x, y: own.y + start.y - before.y });
    return own;
  }

  /** Runs on by itself and leans towards the patches, so that their jitter does not show. */
  #watchedTick(state: BossRoomState, nowMs: number): number {
    if (!isLive(state)) return state.tick;
    const ticksSince = (thenMs: number): number => ((nowMs - thenMs) * TICKS_PER_SECOND) / 1000;
    const running = this.#clock.tick + ticksSince(this.#clock.atMs);
    const leaning = running + (state.tick + ticksSince(this.#patchMs) - running) * CLOCK_PULL;
    this.#clock = { tick: clamp(leaning, state.tick, state.tick + MAX_WATCH_AHEAD_TICKS), atMs: nowMs };
    return this.#clock.tick;
  }
}

/** Where the ship is drawn, part of the way through its last input. */
function shownAt(own: Prediction, progress: number): Point {
  const start = own.path.at(-2) ?? own;
  return { x: start.x + (own.x - start.x) * progress, y: start.y + (own.y - start.y) * progress };
}

/** Whether the server is stepping a run: one in play and not held, or in the free flight after a victory. */
function isLive({ phase, tick, level, lobby }: BossRoomState): boolean {
  return phase === "playing" ? lobby.hold === "none" : phase === "victory" && tick < level.endTick;
}
