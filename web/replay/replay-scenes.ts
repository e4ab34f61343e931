import { type EnemyView, type Scene, type ShipView, sceneAt } from "../../src/client/index.ts";
import { Playback, type Replay, ReplayError } from "../../src/replay/format/index.ts";
import { hasBlinked } from "../changes/bodies.ts";
import { distance, turnBetween } from "../geometry.ts";
import type { Seat } from "../hud/party/party-frames.ts";

/** Frames are about two ticks apart. Across a longer gap than this, the picture waits. */
const MAX_GAP_TICKS = 8;
/** A bigger step between two frames is a teleport, and is shown as one. */
const TELEPORT_DISTANCE = 250;
/** Far beyond any real fight. Drawing loops over these values, so a corrupt one would hang the page. */
const LIMITS = { volleySize: 1000, distance: 1e6, coneRadians: 100 };

/** A replay's scene at any moment, also between its frames. */
export class ReplayScenes {
  readonly replay: Replay;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Of a run that was lost or abandoned: the fight's last tick, and whose down ended it, if one did. */
  readonly finalMoment: { tick: number; seat: number | undefined } | undefined;
  #lastScene: Scene | undefined;
  readonly #current: Playback;
  /** One frame ahead, so that a ship glides to where it really went and is never corrected. */
  readonly #next: Playback;

  constructor(replay: Replay) {
    const firstTick = replay.keyframeTicks.find((tick) => tick !== undefined);
    if (firstTick === undefined) throw new ReplayError("This replay was cut off before its first picture.");
    this.replay = replay;
    this.firstTick = firstTick;
    this.lastTick = Math.max(firstTick, replay.lastTick);
    this.finalMoment = finalMomentIn(replay);
    this.#current = new Playback(replay);
    this.#next = new Playback(replay);
  }

  /** As of the last scene. A run that was played outside a room has its names only in the timeline. */
  seats(): Map<string, Seat> {
    const seats = new Map<string, Seat>();
    for (const { tick, kind, seat, detail = "" } of this.replay.timeline) {
      if (kind === "joined" && tick <= this.#current.state.tick)
        seats.set(`${seat}`, { name: detail, connected: true });
    }
    return new Map([...seats, ...this.#current.state.seats]);
  }

  /** Await one call before making the next. It rejects if a frame is damaged. */
  async sceneAt(wantedTick: number): Promise<Scene> {
    if (!this.finalMoment || wantedTick <= this.finalMoment.tick) return this.#recordedAt(wantedTick);
    // A defeat clears the arena, so the frames after it have only the ships. Those of an abandoned run have none.
    this.#lastScene ??= await this.#recordedAt(this.finalMoment.tick);
    const { tick, phase, ships } = await this.#recordedAt(wantedTick);
    return { ...this.#lastScene, tick, phase, ...(ships.length > 0 && { ships }) };
  }

  async #recordedAt(wantedTick: number): Promise<Scene> {
    const tickBefore = this.#current.state.tick;
    await this.#current.seek(wantedTick);
    const { state } = this.#current;
    if (state.tick !== tickBefore) await seekPast(this.#next, state.tick);
    for (const { count } of state.volleys.values()) checkSize(count, LIMITS.volleySize);
    const tick = Math.min(wantedTick, state.tick + MAX_GAP_TICKS);
    const scene = sceneAt(state, tick, { adjust: (body) => this.#interpolate(body, tick) });
    for (const { length } of scene.beams) checkSize(length, LIMITS.distance);
    for (const { shape, span } of scene.zones) if (shape === "cone") checkSize(span, LIMITS.coneRadians);
    for (const cue of scene.cues) if (cue.to) checkSize(distance(cue, cue.to), LIMITS.distance);
    return scene;
  }

  /** An enemy needs none of this: its course is recorded again whenever it strays. */
  #interpolate(body: ShipView | EnemyView, tick: number): void {
    const [before, after] = [this.#current.state, this.#next.state];
    const [from, to] = [before.ships.get(String(body.id)), after.ships.get(String(body.id))];
    if (!("aim" in body) || !from || !to || after.tick <= before.tick) return;
    if (distance(from, to) > TELEPORT_DISTANCE) return;
    if (hasBlinked(body, from, to, after.tick - before.tick)) return;
    const share = (tick - before.tick) / (after.tick - before.tick);
    body.x = from.x + (to.x - from.x) * share;
    body.y = from.y + (to.y - from.y) * share;
    body.aim = from.aim + turnBetween(from.aim, to.aim) * share;
  }
}

/** Goes to the first frame after a tick, if one comes soon. */
export async function seekPast(playback: Playback, tick: number): Promise<void> {
  for (let gap = 1; gap <= MAX_GAP_TICKS; gap++) {
    await playback.seek(tick + gap);
    if (playback.state.tick > tick) return;
  }
}

function finalMomentIn({ timeline }: Replay): ReplayScenes["finalMoment"] {
  const end = timeline.find(({ kind, detail }) => kind === "outcome" && detail !== "victory");
  const down = timeline.findLast(({ kind, tick }) => kind === "downed" && tick === end?.tick);
  return end && { tick: end.tick - 1, seat: down?.seat };
}

function checkSize(size: number, limit: number): void {
  if (!(Math.abs(size) <= limit)) throw new RangeError(`A frame has a size of ${size}, and the limit is ${limit}.`);
}
