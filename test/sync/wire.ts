import { Decoder } from "@colyseus/schema";
import { StateEncoder } from "../../src/colyseus/state-encoder.ts";
import { BUSY_CLASSES } from "../../src/schema/busy-classes.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import type { TestFight } from "../support/fight.ts";

/** A server's state and the clients that decode it, with the real encoder and no sockets. */
export class Wire {
  readonly state = new BossRoomState();
  readonly #encoder = new StateEncoder(this.state, BUSY_CLASSES);
  readonly #decoders: Decoder<BossRoomState>[] = [];

  /** Sends the whole state, as to a client that has just joined. */
  connect(): BossRoomState {
    const decoder = new Decoder(new BossRoomState());
    decoder.decode(this.#encoder.encodeAll());
    this.#decoders.push(decoder);
    return decoder.state;
  }

  patch(): void {
    const bytes = this.#encoder.encodeChanges();
    for (const decoder of this.#decoders) decoder.decode(bytes);
    this.#encoder.discardChanges();
  }
}

/** What a client that joins now decodes. It hears nothing more, so it shows what can be known in advance. */
export function snapshot(fight: TestFight): BossRoomState {
  const wire = new Wire();
  new StateSync(fight.world, wire.state).copy();
  return wire.connect();
}
