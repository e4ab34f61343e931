import {
  type Client,
  ClientState,
  CloseCode,
  type Deferred,
  type MessageContext,
  Room,
  type RoomOptions,
} from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { WebSocket } from "ws";
import { fieldSizesOf, isAcceptableFrame } from "./frames.ts";
import { type InputController, readInputs, versionInputs } from "./inputs.ts";
import { VersionedSerializer } from "./serializer.ts";
import type { FieldCounts } from "./state-encoder.ts";

const JOIN_DEADLINE_SECONDS = 5;
/** About a minute of patches. A client that is this far behind, besides its first state, has stopped reading. */
const MAX_UNSENT_BYTES = 512 * 1024;

/** The private methods of Colyseus's `Room` that have no hook. The peer range is narrow because of them. */
interface RoomInternals {
  _inputController?: InputController;
  defineInput(type: new () => Schema, options: unknown): unknown;
  _onMessage(client: Client, frame: unknown): void;
  _onJoin(
    client: Client,
    context: unknown,
    socket?: { skipHandshake?: boolean | undefined; reconnectionToken?: string | undefined },
  ): Promise<void>;
  _reserveSeat(
    sessionId: string,
    options: unknown,
    auth: unknown,
    seconds?: number,
    isReconnection?: boolean,
  ): Promise<boolean>;
}

export type Offence = "badFrame" | "notReading" | "neverJoined";

const inherited = Room.prototype as unknown as RoomInternals;

export function checkColyseusInternals(): void {
  if ([inherited._onMessage, inherited._onJoin, inherited._reserveSeat].every((method) => method !== undefined)) return;
  throw new Error("This version of @colyseus/core has changed how rooms take frames and joins. Install 0.18.x.");
}

/**
 * Colyseus's `Room` with the hooks that it lacks, with no timer of its own, and such that no single client can crash,
 * freeze or clog it. It knows nothing of the game.
 */
export abstract class AdaptedRoom<Options extends RoomOptions> extends Room<Options> {
  /** Room for the burst of inputs that follows a nine-second network stall. */
  override maxMessagesPerSecond = 300;
  override seatReservationTimeout = 8;
  override autoDispose = false;
  /** The classes of the state whose nodes change most. They get the shortest ids. */
  protected readonly busyClasses: readonly unknown[] = [];
  readonly #serializer = new VersionedSerializer({
    busyClasses: () => this.busyClasses,
    fieldsKnownTo: (client) => this.fieldsKnownTo(client),
    inputsTakenFrom: ({ sessionId }) => this.inputs?.get(sessionId).consumedCount ?? 0,
  });
  readonly #joiningSeconds = new WeakMap<Client, number>();
  readonly #reconnections = new Map<string, Deferred<Client>>();

  constructor() {
    super();
    // Colyseus counts messages a second by this clock, which is the wall clock unless it is given another.
    Object.assign(this.clock, { now: () => performance.now() });
    const serializer = this.#serializer;
    let inputSizes: ReturnType<typeof fieldSizesOf> = [];
    const overrides: RoomInternals = {
      defineInput: (type, options) => {
        inputSizes = fieldSizesOf(type);
        const inputs = inherited.defineInput.call(this, type, options);
        const controller = (this as unknown as RoomInternals)._inputController as InputController;
        readInputs(controller, type, (values) => this.inputOf(values));
        versionInputs(controller, type, () => serializer.greeted && this.fieldsKnownTo(serializer.greeted));
        return inputs;
      },
      _onMessage: (client, frame) => {
        const wasJoining = client.state === ClientState.JOINING;
        try {
          if (!isAcceptableFrame(frame, inputSizes)) throw new TypeError("Not a frame of this protocol.");
          inherited._onMessage.call(this, client, frame);
        } catch {
          this.onOffence(client, "badFrame");
        }
        if (wasJoining && client.state === ClientState.JOINED) this.onStateSent(client);
      },
      _onJoin: (client, context, socket) =>
        inherited._onJoin.call(this, client, context, {
          ...socket,
          // Colyseus reads this right before it asks for the handshake, so no other join can come between.
          get skipHandshake() {
            serializer.greeted = client;
            if (socket?.skipHandshake && socket.reconnectionToken) serializer.resumed.add(client);
            return socket?.skipHandshake;
          },
        }),
      _reserveSeat: async (sessionId, options, auth, seconds, isReconnection) =>
        (isReconnection || this.onReserve(sessionId, options, auth)) &&
        inherited._reserveSeat.call(this, sessionId, options, auth, seconds, isReconnection),
    };
    Object.assign(this, overrides);
  }

  /** Whether to promise this client a place. Declining sends quick play on to another room. */
  protected abstract onReserve(sessionId: string, options: unknown, auth: unknown): boolean;

  /** A socket has answered the handshake and been sent the whole state, whether it joined or reconnected. */
  protected abstract onStateSent(client: Client): void;

  /** A client has sent a bad frame, and should be dismissed; or has stalled, and its socket is being cut. */
  protected abstract onOffence(client: Client, offence: Offence): void;

  /** What to buffer for an input, from its fields' values in order. A boolean is 0 or 1, and what is unset is 0. */
  protected abstract inputOf(values: Readonly<Float64Array>): object;

  /** Nothing for a client that knows every field of the state and of the input. */
  protected abstract fieldsKnownTo(client: Client): FieldCounts | undefined;

  /** Colyseus calls it with its own whenever `state` is set. */
  override setSerializer(): void {
    super.setSerializer(this.#serializer as Parameters<Room<Options>["setSerializer"]>[0]);
  }

  /** Call it in `onCreate`. Patches then leave only by `sendPatch`. */
  protected stopTimers(): void {
    // Without a timestep, clearing the patch rate would start another timer. One that has been stopped still counts.
    this.setTimestep(() => {});
    this.patchRate = null;
    this.setTimestep();
  }

  /** Call it after the last `onMessage`. Unlike Colyseus's own `*`, the handler can also answer a request. */
  protected onUnknownMessage(handler: (client: Client, type: string, context: MessageContext) => void): void {
    const { events } = (this as unknown as { onMessageEvents: { events: object } }).onMessageEvents;
    const handlersFor = (_: object, type: string): unknown => [
      (client: Client, _payload: unknown, context: MessageContext) => handler(client, type, context),
    ];
    Object.setPrototypeOf(events, new Proxy({}, { get: handlersFor }));
  }

  protected sendPatch(): void {
    this.clock.tick();
    this.broadcastPatch();
  }

  /** Keeps a dropped client's reconnection token good until it is used, or until `dismiss`. */
  protected awaitReconnection(client: Client): void {
    const reconnection = this.allowReconnection(client, "manual");
    const forget = (): void => void this.#reconnections.delete(client.sessionId);
    this.#reconnections.set(client.sessionId, reconnection);
    reconnection.then(forget, forget);
  }

  /** Ends a session at once, whether it is connected, awaited, or ignores the request to close. */
  protected dismiss(sessionId: string, farewell?: object): void {
    const client: Client | undefined = this.clients.get(sessionId);
    if (farewell) client?.send("farewell", farewell);
    if (client) this.kickClient(sessionId, CloseCode.CONSENTED);
    else this.#reconnections.get(sessionId)?.reject?.(new Error("The session has ended."));
  }

  /** Call it once a second. Drops clients that never finish joining, and those that have stopped reading. */
  protected dropStalledClients(): void {
    for (const client of [...this.clients]) {
      const socket = client.ref as Partial<WebSocket>;
      const waited = client.state === ClientState.JOINING ? (this.#joiningSeconds.get(client) ?? 0) + 1 : 0;
      this.#joiningSeconds.set(client, waited);
      const isClogged = (socket.bufferedAmount ?? 0) > this.#serializer.fullStateBytes + MAX_UNSENT_BYTES;
      if (waited <= JOIN_DEADLINE_SECONDS && !isClogged) continue;
      this.onOffence(client, isClogged ? "notReading" : "neverJoined");
      if (socket.terminate) socket.terminate();
      else this.kickClient(client.sessionId);
    }
  }
}
