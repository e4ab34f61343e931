import type { Controls } from "../motion/index.ts";
import type { BossRoomState, BotSkill } from "../schema/index.ts";
import { toControls } from "../schema/input.ts";
import { type Scene, sceneAt, sceneWithoutBullets } from "../view/index.ts";
import { Pilot } from "./pilot.ts";

export type Choice = [seat: number, upgrade: string];

/** The bots of one run. */
export interface Bots {
  add(seat: number, skill: BotSkill, seed: string): void;
  remove(seat: number): void;
  /** Call it once a tick. */
  takeControls(): Iterable<[seat: number, controls: Controls]>;
  /** Call it after each sync. Returns the upgrades that they choose. */
  look(state: BossRoomState): Choice[];
}

/** Bots in the simulation's own process. They read its state directly, and share one scene for each patch. */
export class Crew implements Bots {
  readonly #pilots = new Map<number, Pilot>();
  readonly #controls = new Map<number, Controls>();

  add(seat: number, skill: BotSkill, seed: string): void {
    this.#pilots.set(seat, new Pilot(skill, `${seed}:${seat}`));
  }

  remove(seat: number): void {
    this.#pilots.delete(seat);
    this.#controls.delete(seat);
  }

  /** What a bot presses holds until the next `look`. */
  takeControls(): ReadonlyMap<number, Controls> {
    return this.#controls;
  }

  look(state: BossRoomState): Choice[] {
    if (this.#pilots.size === 0) return [];
    const scene = sceneFor([...this.#pilots.values()], state, state.tick + 1);
    for (const [seat, pilot] of this.#pilots) this.#controls.set(seat, toControls(pilot.decide(scene, seat)));
    return choicesOf(this.#pilots, scene);
  }
}

export function choicesOf(pilots: Iterable<[seat: number, pilot: Pilot]>, scene: Scene): Choice[] {
  return Array.from(pilots).flatMap(([seat, pilot]): Choice[] => {
    const upgrade = pilot.chooseUpgrade(scene, seat);
    return upgrade === undefined ? [] : [[seat, upgrade]];
  });
}

/** Leaves out the bullets, which are costly to work out, unless one of these pilots will look at them. */
export function sceneFor(pilots: readonly Pilot[], state: BossRoomState, tick: number): Scene {
  return pilots.some((pilot) => pilot.thinksAt(tick)) ? sceneAt(state, tick) : sceneWithoutBullets(state, tick);
}
