import { type Bots, type Choice, choicesOf, Pilot, sceneFor } from "../../bots/index.ts";
import { type Controls, NO_CONTROLS, TICKS_PER_SECOND } from "../../motion/index.ts";
import type { BossRoomState, BotSkill } from "../../schema/index.ts";
import { toControls } from "../../schema/input.ts";
import { type Prediction, predictShip } from "../../view/prediction.ts";
import type { Scene } from "../../view/scene.ts";
import { showPrediction } from "../../view/scene-at.ts";

interface Link {
  pilot: Pilot;
  pressed: Controls;
  /** Oldest first. */
  inFlight: Controls[];
}

/** An input that misses a tick waits for the next. */
export function roundTripTicks(latencyMs: number): number {
  return Math.ceil((latencyMs * TICKS_PER_SECOND) / 1000);
}

/**
 * Bots at the far end of a link. What a client makes of one state reaches the server a round trip after that state
 * left, however the delay is split. So they read the state as it leaves, and their inputs carry the whole delay.
 */
export class LaggedBots implements Bots {
  readonly #links = new Map<number, Link>();
  readonly #delayTicks: number;

  constructor(latencyMs: number) {
    this.#delayTicks = roundTripTicks(latencyMs);
  }

  add(seat: number, skill: BotSkill, seed: string): void {
    const inFlight = Array.from({ length: this.#delayTicks }, () => NO_CONTROLS);
    this.#links.set(seat, { pilot: new Pilot(skill, `${seed}:${seat}`), pressed: NO_CONTROLS, inFlight });
  }

  remove(seat: number): void {
    this.#links.delete(seat);
  }

  /** Each bot sends an input, and the one that it sent a round trip ago arrives. */
  takeControls(): [seat: number, controls: Controls][] {
    return Array.from(this.#links, ([seat, { pressed, inFlight }]) => {
      inFlight.push(pressed);
      return [seat, inFlight.shift() as Controls];
    });
  }

  /** Like a client, a bot predicts its ship and sees the tick that its input will reach. */
  look(state: BossRoomState): Choice[] {
    // Everything but its own ship looks the same to each bot, and bullets are most of a scene's cost.
    const pilots = Array.from(this.#links.values(), ({ pilot }) => pilot);
    const scene = sceneFor(pilots, state, state.tick + this.#delayTicks + 1);
    for (const [seat, link] of this.#links) {
      const own = predictShip(state, seat, [...link.inFlight, link.pressed]);
      link.pressed = toControls(link.pilot.decide(own ? withPrediction(scene, own, state) : scene, seat));
    }
    return choicesOf(
      Array.from(this.#links, ([seat, { pilot }]) => [seat, pilot]),
      scene,
    );
  }
}

function withPrediction(scene: Scene, own: Prediction, state: BossRoomState): Scene {
  const { seat, x, y } = own;
  const ships = scene.ships.map((ship) => (ship.id === seat ? { ...ship } : ship));
  for (const ship of ships) if (ship.id === seat) showPrediction(ship, own, state, scene.tick);
  return { ...scene, ships, zones: scene.zones.map((zone) => (zone.follow === seat ? { ...zone, x, y } : zone)) };
}
