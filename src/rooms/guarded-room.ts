import { type Client, ClientState, CloseCode, Room, type RoomOptions } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Farewell } from "../schema/index.ts";
import { isAcceptableFrame } from "./frames.ts";

const JOIN_DEADLINE_SECONDS = 5;
/** About a minute of patches. A client that is this far behind has stopped reading. */
const MAX_UNSENT_BYTES = 512 * 1024;

/** The two private methods of Colyseus's `Room` that have no hook. The peer range is narrow because of them. */
interface RoomInternals {
  _onMessage(client: Client, frame: unknown): void;
  _reserveSeat(
    sessionId: string,
    options: unknown,
    auth: unknown,
    seconds?: number,
    isReconnection?: boolean,
  ): Promise<boolean>;
}

export function checkColyseusInternals(): void {
  const internals = Room.prototype as unknown as Partial<RoomInternals>;
  if (typeof internals._onMessage === "function" && typeof internals._reserveSeat === "function") return;
  throw new Error("This version of @colyseus/core has changed how rooms take frames and reservations. Install 0.18.x.");
}

/** A room that no single client can crash, freeze or clog. It knows nothing of the game. */
export abstract class GuardedRoom<Options extends RoomOptions> extends Room<Options> {
  /** Room for the burst of inputs that follows a nine-second network stall. */
  override maxMessagesPerSecond = 300;
  override seatReservationTimeout = 8;
  readonly #joiningSeconds = new WeakMap<Client, number>();

  constructor() {
    super();
    const inherited = Room.prototype as unknown as RoomInternals;
    const overrides: RoomInternals = {
      _onMessage: (client, frame) => {
        try {
          if (!isAcceptableFrame(frame)) throw new TypeError("Not a frame of this protocol.");
          inherited._onMessage.call(this, client, frame);
        } catch {
          this.expel(client, "badFrame", "The server could not make sense of what this client sent.");
        }
      },
      _reserveSeat: async (sessionId, options, auth, seconds, isReconnection) =>
        (isReconnection || this.onReserve(sessionId, options, auth)) &&
        inherited._reserveSeat.call(this, sessionId, options, auth, seconds, isReconnection),
    };
    Object.assign(this, overrides);
  }

  /** Whether to promise this client a place. Declining sends quick play on to another room. */
  protected abstract onReserve(sessionId: string, options: unknown, auth: unknown): boolean;

  /** For counting. */
  protected abstract onExpel(offence: string): void;

  /** Tells a client why, and removes it at once whether or not it answers. */
  protected dismiss(client: Client, farewell: Farewell): void {
    (client as Client).send("farewell", farewell);
    this.kickClient(client.sessionId, CloseCode.CONSENTED);
  }

  protected expel(client: Client, offence: string, message: string): void {
    this.onExpel(offence);
    this.dismiss(client, { reason: "protocol", message });
  }

  /** Call it once a second. Drops clients that never finish joining, and those that have stopped reading. */
  protected dropStalledClients(): void {
    for (const client of [...this.clients]) {
      const socket = client.ref as Partial<WebSocket>;
      const waited = client.state === ClientState.JOINING ? (this.#joiningSeconds.get(client) ?? 0) + 1 : 0;
      this.#joiningSeconds.set(client, waited);
      const isClogged = (socket.bufferedAmount ?? 0) > MAX_UNSENT_BYTES;
      if (waited <= JOIN_DEADLINE_SECONDS && !isClogged) continue;
      this.onExpel(isClogged ? "notReading" : "neverJoined");
      if (socket.terminate) socket.terminate();
      else this.kickClient(client.sessionId);
    }
  }
}
