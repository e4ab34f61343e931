import { CloseCode, type Room } from "@colyseus/sdk";
import { createNanoEvents } from "nanoevents";
import type { Controls } from "../motion/index.ts";
import type { BossRoomState, ClientMessages, DevSettings, Farewell, ResultNotice, ShipInput } from "../schema/index.ts";
import { type Kinds, kindsOf, type Scene } from "../view/index.ts";
import { JoinError } from "./errors.ts";
import { type Closure, type Emit, EventWatcher, type SessionEvents, type SessionStatus } from "./events.ts";
import { InputPump } from "./input-pump.ts";
import { LinkMeter } from "./link-meter.ts";
import { Viewpoint } from "./viewpoint.ts";

export type SdkRoom = Room<unknown, BossRoomState>;

export interface SessionStats {
  pingMs: number;
  bytesPerSecond: number;
  bytesReceived: number;
  /** How far the last patch moved the own ship from where it had been predicted, in units. */
  predictionError: number;
  /** Inputs sent that the server has not taken yet. The scene is this many ticks ahead of the state. */
  inputsInFlight: number;
}

/** Keeps what it takes to get back in after a page reload. `undefined` means there is no way back. */
export type TokenKeeper = (token: string | undefined) => void;

/** One stay in one room. Get it from a `BossroomClient`. */
export class Session {
  /** The Colyseus room underneath, for what this class does not cover. */
  readonly room: SdkRoom;
  /** Of the last run, once the server has sent it. */
  result: ResultNotice | undefined;
  readonly #emitter = createNanoEvents<SessionEvents>();
  readonly #watcher = new EventWatcher(((name, ...event) => this.#emitter.emit(name, ...(event as never))) as Emit);
  readonly #pump: InputPump;
  readonly #viewpoint: Viewpoint;
  readonly #meter: LinkMeter;
  readonly #keepToken: TokenKeeper;
  #status: SessionStatus = "connected";
  #closure: Closure | undefined;
  #run: number | undefined;

  /** Resolves once the state has arrived, with this client's seat in it unless it only watches. */
  static open(room: SdkRoom, keepToken: TokenKeeper, isSpectator: boolean): Promise<Session> {
    const session = new Session(room, keepToken);
    return new Promise((resolve, reject) => {
      session.on("closed", ({ message }) => reject(new JoinError("unavailable", message)));
      const check = (): void => {
        if (!isSpectator && session.seat === undefined) return;
        room.onStateChange.remove(check);
        // From the next patch on, so that listeners added right after the join hear of the arena that is already up.
        room.onStateChange(() => session.#onPatch());
        resolve(session);
      };
      room.onStateChange(check);
    });
  }

  private constructor(room: SdkRoom, keepToken: TokenKeeper) {
    this.room = room;
    this.#keepToken = keepToken;
    this.#pump = new InputPump(room.input<ShipInput>());
    this.#viewpoint = new Viewpoint(this.#pump);
    this.#meter = new LinkMeter(room);
    Object.assign(room.reconnection, { minUptime: 0, maxDelay: 2000, maxRetries: 18 });
    keepToken(room.reconnectionToken);

    room.onMessage("result", (notice: ResultNotice) => {
      if (this.result?.result.id === notice.result.id) return;
      this.result = notice;
      this.#emitter.emit("result", notice);
    });
    room.onMessage("farewell", (farewell: Farewell) => {
      this.#closure = farewell;
      room.reconnection.enabled = false;
    });
    // A newer server may send messages that this version does not know.
    room.onMessage("*", () => {});
    room.onDrop(() => this.#setStatus("reconnecting"));
    room.onLeave((code) => this.#close(code));
  }

  /** The decoded state, as of the last patch. */
  get state(): BossRoomState {
    return this.room.state;
  }

  get kinds(): Kinds {
    return kindsOf(this.state.catalogue);
  }

  get roomId(): string {
    return this.room.roomId;
  }

  /** Also the id of this client's ship. A spectator has none. */
  get seat(): number | undefined {
    for (const [seat, { sessionId }] of this.state.seats) if (sessionId === this.room.sessionId) return Number(seat);
    return undefined;
  }

  get status(): SessionStatus {
    return this.#status;
  }

  get stats(): SessionStats {
    const { pingMs, bytesPerSecond, bytesReceived } = this.#meter;
    const { predictionError } = this.#viewpoint;
    return { pingMs, bytesPerSecond, bytesReceived, predictionError, inputsInFlight: this.#pump.pending.length };
  }

  /** Returns a function that removes the listener. */
  on<Name extends keyof SessionEvents>(name: Name, listener: SessionEvents[Name]): () => void {
    return this.#emitter.on(name, listener);
  }

  /**
   * Call it once for each frame, at any rate. It sends the inputs that are due and returns everything drawable now:
   * the own ship and its shots predicted, other bodies smoothed, and attacks as they will be when those inputs land.
   */
  frame(nowMs: number, controls: Partial<Controls> = {}): Scene {
    return this.#viewpoint.frame(this.state, this.#status === "connected" ? this.seat : undefined, nowMs, controls);
  }

  // Each of these resolves to the server's reason if it declines, and to `undefined` if it accepts. None rejects.

  ready(isReady = true): Promise<string | undefined> {
    return this.#ask("ready", isReady);
  }

  chooseShip(id: string): Promise<string | undefined> {
    return this.#ask("ship", id);
  }

  addBot(bot: ClientMessages["addBot"] = {}): Promise<string | undefined> {
    return this.#ask("addBot", bot);
  }

  removeBot(seat: number | string): Promise<string | undefined> {
    return this.#ask("removeBot", String(seat));
  }

  /** Restarts the run with these settings, on a server started with `--dev`. */
  dev(settings: DevSettings): Promise<string | undefined> {
    return this.#ask("dev", settings);
  }

  /** Gives up the seat. */
  async leave(): Promise<void> {
    if (this.#status === "closed") return;
    this.#closure ??= { reason: "left", message: "You left the room." };
    this.room.reconnection.enabled = false;
    if (this.room.connection.isOpen) await this.room.leave();
    // An attempt that is already under way may still get through, and must not hold the seat.
    else this.room.onReconnect(() => void this.room.leave());
    this.#close(CloseCode.CONSENTED);
  }

  async #ask<Type extends keyof ClientMessages>(
    type: Type,
    payload: ClientMessages[Type],
  ): Promise<string | undefined> {
    try {
      await this.room.request(type as string, payload);
      return undefined;
    } catch (error) {
      const { reason } = error as { reason?: unknown };
      return typeof reason === "string" ? reason : "The server did not answer.";
    }
  }

  #onPatch(): void {
    const { state } = this;
    // Not on `onReconnect`: until the state has come again, inputs would be predicted from a stale one.
    if (this.#status === "reconnecting") {
      this.#keepToken(this.room.reconnectionToken);
      this.#setStatus("connected");
    }
    if (this.#run !== undefined && this.#run !== state.run && state.phase === "playing") this.result = undefined;
    this.#run = state.run;
    this.#meter.sample();
    this.#viewpoint.onPatch(state, this.seat);
    this.#watcher.look(state);
    this.#emitter.emit("change");
  }

  #setStatus(status: SessionStatus): void {
    if (this.#status === status || this.#status === "closed") return;
    this.#status = status;
    this.#emitter.emit("status", status);
  }

  #close(code: number): void {
    if (this.#status === "closed") return;
    this.#keepToken(undefined);
    this.#setStatus("closed");
    const lost: Closure = { reason: "lost", message: `The connection to the server was lost (code ${code}).` };
    this.#emitter.emit("closed", this.#closure ?? lost);
  }
}
