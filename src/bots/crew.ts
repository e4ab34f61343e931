import type { Controls } from "../motion/index.ts";
import type { BossRoomState, BotSkill } from "../schema/index.ts";
import { toControls } from "../schema/input.ts";
import { type Scene, sceneAt, sceneWithoutBullets } from "../view/index.ts";
import { Pilot } from "./pilot.ts";

/** Bots that live beside the simulation. They read its state undecoded, and share one scene for each patch. */
export class Crew {
  readonly #pilots = new Map<number, Pilot>();
  readonly #controls = new Map<number, Controls>();

  /** What each bot is pressing, by seat. It holds until the next `look`. */
  get controls(): ReadonlyMap<number, Controls> {
    return this.#controls;
  }

  add(seat: number, skill: BotSkill, seed: string): void {
    this.#pilots.set(seat, new Pilot(skill, `${seed}:${seat}`));
  }

  remove(seat: number): void {
    this.#pilots.delete(seat);
    this.#controls.delete(seat);
  }

  /** Call it after each sync. */
  look(state: BossRoomState): void {
    if (this.#pilots.size === 0) return;
    const scene = sceneFor([...this.#pilots.values()], state, state.tick + 1);
    for (const [seat, pilot] of this.#pilots) this.#controls.set(seat, toControls(pilot.decide(scene, seat)));
  }
}

/** As much of the scene as these pilots will look at. */
export function sceneFor(pilots: readonly Pilot[], state: BossRoomState, tick: number): Scene {
  return pilots.some((pilot) => pilot.thinksAt(tick)) ? sceneAt(state, tick) : sceneWithoutBullets(state, tick);
}
