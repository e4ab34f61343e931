import { type Client, Room } from "@colyseus/core";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { ShipInput, TICKS_PER_PATCH } from "../../src/schema/index.ts";
import { toControls } from "../../src/schema/input.ts";
import { BaselineGame, type BaselineState } from "../fight/baseline.ts";
import { REFERENCE, SEATS } from "../fight/workload.ts";

/** The baseline's game behind sockets, with the product's input, tick rate and patch rate. */
export class BaselineRoom extends Room<{ state: BaselineState; input: ShipInput }> {
  /** Of all rooms. */
  static steps = 0;
  override maxClients = SEATS.length;
  override readonly inputs = this.defineInput(ShipInput);
  readonly #game = new BaselineGame(REFERENCE, "bench");
  readonly #players: Client[] = [];

  override onCreate(): void {
    this.state = this.#game.state;
    this.onMessage("ready", () => {});
    this.setFixedTimestep(() => this.#step(), TICKS_PER_SECOND);
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    this.#players.push(client);
  }

  override onDispose(): void {
    this.#game.dispose();
  }

  #step(): void {
    BaselineRoom.steps++;
    this.#game.step(this.#players.map(({ sessionId }) => toControls(this.inputs.get(sessionId).next() ?? {})));
    if (this.#game.tick % TICKS_PER_PATCH !== 0) return;
    this.#game.sync();
    this.broadcastPatch();
  }
}
