import type { Kind, Scene } from "../../../src/client/index.ts";
import { assetsOf } from "../../assets/current.ts";
import type { Change } from "../../changes/change.ts";
import type { Body } from "../../scene/ships.ts";

/** Which animation a body shows, and how far through it is, from 0 to 1. */
export interface Pose {
  name: string;
  share: number;
}

/** The length of each animation that a body has. */
export type SecondsOf = (name: string) => number | undefined;

interface AnimationState {
  /** An animation that plays once, from `share` on. */
  action?: { names: (string | undefined)[]; share: number; sinceSeconds: number };
  isWest?: boolean;
}

/** A cast's telegraph plays this share of its animation, so that the strike shows as the cast lands. */
const WIND_UP = 0.45;
const MIN_WALK_SPEED = 15;
/** A sprite is not flipped while the cosine of its facing is below this, or it would flicker when it faces north. */
const UNDECIDED = 0.2;

/** Decides which animation each body plays. It draws nothing. */
export class Animator {
  readonly #bodies = new Map<number, AnimationState>();

  clear(): void {
    this.#bodies.clear();
  }

  note(change: Change, scene: Scene, seconds: number): void {
    const play = ({ id }: Body, ...names: (string | undefined)[]): void => {
      this.#stateOf(id).action = { names, share: 0, sinceSeconds: seconds };
    };
    if (change.type === "shipCast") play(change.ship, ...castNames(change.ability));
    else if (change.type === "shipDowned") play(change.ship, "die");
    else if (change.type === "shipRevived") play(change.ship);
    else if (change.type === "enemyRemoved") this.#bodies.delete(change.enemy.id);
    else if (change.type === "volleyFired") {
      const ship = scene.ships.find(({ id }) => id === change.bullet.seat);
      if (ship?.weapon.bullet === change.bullet.kind) play(ship, ...castNames(ship.weapon));
    } else if (change.type === "shipHurt" || (change.type === "enemyHurt" && !change.enemy.isBoss)) {
      const body = "ship" in change ? change.ship : change.enemy;
      // Being hit does not interrupt an attack's animation.
      if (!this.#stateOf(body.id).action) play(body, "hurt");
    }
  }

  poseOf(body: Body, secondsOf: SecondsOf, seconds: number): Pose {
    const state = this.#stateOf(body.id);
    const first = (names: readonly (string | undefined)[]): string | undefined =>
      names.find((name) => name !== undefined && secondsOf(name) !== undefined);
    const loop = (name: string): Pose => ({ name, share: (seconds / (secondsOf(name) ?? 1) + body.id * 0.37) % 1 });
    const acting = (): Pose | undefined => {
      const { action } = state;
      const name = action && first(action.names);
      if (!action || !name) return undefined;
      return { name, share: action.share + (seconds - action.sinceSeconds) / (secondsOf(name) ?? 1) };
    };

    if ("downed" in body && body.downed) {
      const falling = acting();
      return falling?.name === "die" ? falling : { name: first(["die"]) ?? "idle", share: 1 };
    }
    const held = first(body.statuses.map(({ kind }) => assetsOf(kind).animation));
    if (held) return loop(held);
    const cast = castOf(body);
    const casting = cast && first(castNames(cast.kind));
    if (cast && casting && cast.isWindingUp) {
      state.action = { names: [casting], share: WIND_UP, sinceSeconds: seconds };
      return { name: casting, share: cast.progress * WIND_UP };
    }
    const action = acting();
    if (action && action.share < 1) return action;
    state.action = undefined;
    if (casting) return loop(casting);
    return loop((Math.hypot(body.vx, body.vy) > MIN_WALK_SPEED && first(["move"])) || "idle");
  }

  /** The facing to flip a sprite by: due east or due west. */
  sideOf({ id }: Body, facing: number): number {
    const state = this.#stateOf(id);
    if (Math.abs(Math.cos(facing)) > UNDECIDED) state.isWest = Math.cos(facing) < 0;
    return state.isWest ? Math.PI : 0;
  }

  #stateOf(id: number): AnimationState {
    if (!this.#bodies.has(id)) this.#bodies.set(id, {});
    return this.#bodies.get(id) as AnimationState;
  }
}

function castNames(kind: Kind): (string | undefined)[] {
  return [assetsOf(kind).animation, "cast"];
}

function castOf(body: Body): { kind: Kind; progress: number; isWindingUp: boolean } | undefined {
  if (!("downed" in body)) return body.cast && { ...body.cast, isWindingUp: body.cast.progress < 1 };
  const { kind, cast } = body.slots?.find((slot) => slot.cast) ?? {};
  return kind && cast && { kind, progress: cast.progress, isWindingUp: cast.progress < 1 || cast.charging };
}
