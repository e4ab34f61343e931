import { type Client, ClientState, Protocol, ProtocolModifier, type Serializer } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import { type FieldCounts, StateEncoder } from "./state-encoder.ts";

/** The opcode, the room's age in milliseconds, and how many of the client's inputs the room has taken. */
const HEADER_BYTES = 1 + 4 + 4;

export interface Audience {
  /** The classes whose nodes change most. */
  busyClasses(): readonly unknown[];
  /** Nothing for a client that knows every field. */
  fieldsKnownTo(client: Client): FieldCounts | undefined;
  inputsTakenFrom(client: Client): number;
}

/** Colyseus's schema serializer, but each client gets only the fields of its protocol. Each version is encoded once. */
export class VersionedSerializer implements Serializer<Schema> {
  readonly id = "schema";
  /** Whom the next handshake is for. Colyseus does not say. */
  greeted: Client | undefined;
  /** Those who have come back with a token and a decoder. The stock SDK does so by itself, with the state that it had. */
  readonly resumed = new WeakSet<Client>();
  /** The most that the whole state has taken, which with protocol 1's catalogue may be megabytes. */
  fullStateBytes = 0;
  readonly #audience: Audience;
  #encoder!: StateEncoder;

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  reset(state: Schema): void {
    this.#encoder = new StateEncoder(state, this.#audience.busyClasses());
  }

  handshake(): Uint8Array {
    return this.#encoder.encodeReflection(this.greeted && this.#audience.fieldsKnownTo(this.greeted));
  }

  getFullState(client?: Client, timing?: { sNow: number }): Uint8Array {
    const fields = client && this.#audience.fieldsKnownTo(client);
    if (client && !fields && this.resumed.has(client))
      client.raw(this.#frame(Protocol.ROOM_STATE_PATCH, this.#encoder.encodeForgetting(), client, timing?.sNow));
    const body = this.#encoder.encodeAll(fields);
    this.fullStateBytes = Math.max(this.fullStateBytes, body.length);
    return this.#frame(Protocol.ROOM_STATE, body, client, timing?.sNow);
  }

  /** A patch goes out even if it is empty: it acknowledges inputs, and shows that the link is alive. */
  applyPatches(clients: Client[], _state: Schema, timing?: { sNow: number }): boolean {
    // Colyseus's own kind of list is slow to filter.
    let waiting = [...clients].filter(({ state }) => state === ClientState.JOINED);
    while (waiting[0]) {
      const fields = this.#audience.fieldsKnownTo(waiting[0]);
      const body = this.#encoder.encodeChanges(fields);
      const others: Client[] = [];
      for (const client of waiting) {
        if (this.#audience.fieldsKnownTo(client) !== fields) others.push(client);
        else client.raw(this.#frame(Protocol.ROOM_STATE_PATCH, body, client, timing?.sNow));
      }
      waiting = others;
    }
    this.#encoder.discardChanges();
    return true;
  }

  #frame(opcode: number, body: Uint8Array, client: Client | undefined, ageMs = 0): Buffer {
    const frame = Buffer.allocUnsafe(HEADER_BYTES + body.length);
    frame[0] = opcode | ProtocolModifier.TIMED;
    frame.writeUInt32LE(ageMs >>> 0, 1);
    frame.writeUInt32LE(client ? this.#audience.inputsTakenFrom(client) >>> 0 : 0, 5);
    frame.set(body, HEADER_BYTES);
    return frame;
  }
}
