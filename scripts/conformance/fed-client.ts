import { setTimeout as nextTimer, setImmediate as nextTurn } from "node:timers/promises";
import { CloseCode, Protocol, Room } from "@colyseus/sdk";
import type { Controls, FightEvents, Scene } from "../../src/client/index.ts";
import type { PartStore } from "../../src/client/part-store.ts";
import { PlaceStore } from "../../src/client/place.ts";
import type { SdkRoom } from "../../src/client/reconnection.ts";
import { Session } from "../../src/client/session.ts";
import type { Recording } from "../../src/conformance/kit.ts";

export const FIGHT_EVENTS = Object.keys({
  ...{ runStarted: 0, levelStarted: 0, arenaSealed: 0, wallsDown: 0, phaseChanged: 0, eliteSpawned: 0, cast: 0 },
  ...{ hit: 0, death: 0, allyHit: 0, allyDeath: 0, neutralHit: 0, neutralDeath: 0, downed: 0, revived: 0 },
  ...{ advice: 0, cue: 0, ping: 0, offer: 0 },
} satisfies Record<keyof FightEvents, 0>) as (keyof FightEvents)[];

export interface FedClientOptions extends Pick<Recording, "reservation" | "role"> {
  getPart(name: string): Promise<string>;
  send?(frame: Uint8Array): void;
}

/** The client library's own session, on a socket that is fed by hand. */
export class FedClient {
  /** From the first patch on. */
  session: Session | undefined;
  readonly #options: FedClientOptions;
  readonly #room: SdkRoom;
  #isJoining = false;
  #events: { name: string; event: unknown }[] = [];
  #inputs: Uint8Array[] = [];

  constructor(options: FedClientOptions) {
    const { name, roomId, sessionId } = options.reservation;
    const room: SdkRoom = new Room(name);
    const events = { onmessage: Reflect.get(room, "onMessageCallback").bind(room) };
    const connection = { events, isOpen: true, send: (frame: Uint8Array) => this.#send(frame.slice()), close() {} };
    this.#room = Object.assign(room, { roomId, sessionId, connection });
    this.#options = options;
  }

  /** Ready for a recording's steps. */
  static of({ reservation, role, parts }: Recording): FedClient {
    return new FedClient({ reservation, role, getPart: async (name) => parts[name] ?? "" });
  }

  /** Gives the fight's events that came of it. */
  async receive(frame: Uint8Array): Promise<{ name: string; event: unknown }[]> {
    this.#events = [];
    this.#room.connection.events.onmessage?.({ data: frame.slice().buffer });
    if (!this.#isJoining) void this.#join();
    // A session lets its events go by a timer.
    await (this.session ? nextTurn() : nextTimer(5));
    return this.#events;
  }

  frame(nowMs: number, controls: Partial<Controls>): { scene: Scene; inputs: Uint8Array[] } {
    if (!this.session) throw new Error("There is nothing to draw before the first patch.");
    this.#inputs = [];
    return { scene: this.session.frame(nowMs, controls), inputs: this.#inputs };
  }

  close(): void {
    this.#room.onLeave.invoke(CloseCode.CONSENTED);
  }

  async #join(): Promise<void> {
    this.#isJoining = true;
    const { getPart, role } = this.#options;
    const store = { get: async (name: string) => JSON.parse(await getPart(name)) } as unknown as PartStore;
    const wayBack = { rejoin: () => Promise.reject(), seconds: 0, places: new PlaceStore(undefined, "") };
    const session = await Session.open(this.#room, wayBack, { store, wantsWhole: false }, role);
    for (const name of FIGHT_EVENTS) session.on(name, (event: unknown) => this.#events.push({ name, event }));
    this.session = session;
  }

  #send(frame: Uint8Array): void {
    if (frame[0] === Protocol.ROOM_INPUT_RELIABLE) this.#inputs.push(frame);
    this.#options.send?.(frame);
  }
}
