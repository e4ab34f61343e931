import { createNanoEvents } from "nanoevents";
import { dropSocket } from "../colyseus/sdk.ts";
import type { Controls } from "../motion/index.ts";
import type {
  BossRoomState,
  ClientMessages,
  DevSettings,
  Farewell,
  FightChoice,
  Piece,
  PingOptions,
  ResultNotice,
  ShipInput,
} from "../schema/index.ts";
import { type Kinds, kindsOf, type Scene } from "../view/index.ts";
import { CatalogueLoader, type CatalogueSource } from "./catalogue-loader.ts";
import { JoinError } from "./errors.ts";
import { type Closure, type Emit, EventWatcher, type SessionEvents, type SessionStatus } from "./events.ts";
import { fetchPieces } from "./fetch-pieces.ts";
import { InputPump } from "./input-pump.ts";
import { LatestResult } from "./latest-result.ts";
import { LinkMeter } from "./link-meter.ts";
import type { Place } from "./place.ts";
import { atMost, isDrop, reconnect, type SdkRoom, silence, type WayBack } from "./reconnection.ts";
import { Viewpoint } from "./viewpoint.ts";

const LEAVE_TIMEOUT_MS = 2000;
/** With what surrounds it, a frame of 4 KB. */
const MAX_MESSAGE_BYTES = 4000;
/** Each on a socket of its own. */
const MAX_CATALOGUE_TRIES = 3;
const NO_CATALOGUE = "The game's definitions could not be fetched from the server. Try again.";

/** How the link is doing, for a network overlay. */
export interface SessionStats {
  /** The last round trip. It is measured once a second, and is 0 until then. */
  pingMs: number;
  /** What the server sent over the last second. */
  bytesPerSecond: number;
  /** Since the join, over all of the session's sockets. */
  bytesReceived: number;
  /** How far the last patch moved the own ship from where it had been predicted, in units. */
  predictionError: number;
  /** Inputs sent that the server has not taken yet. The scene is this many ticks ahead of the state. */
  inputsInFlight: number;
}

/**
 * One stay in one room, over as many sockets as that takes. Get it from a `BossroomClient`.
 *
 * A request, such as `ready`, resolves to `undefined` if the server accepts it, and otherwise to the reason. None rejects.
 */
export class Session {
  /** Of the last run, once the server has sent it. */
  result: ResultNotice | undefined;
  readonly #emitter = createNanoEvents<SessionEvents>();
  readonly #watcher = new EventWatcher(((name, ...event) => this.#emitter.emit(name, ...(event as never))) as Emit);
  readonly #latest = new LatestResult(this, (notice) => this.#emitter.emit("result", notice));
  readonly #meter = new LinkMeter();
  readonly #wayBack: WayBack;
  readonly #source: CatalogueSource;
  readonly #firstSessionId: string;
  #room: SdkRoom;
  #loader: CatalogueLoader;
  #failedLoads = 0;
  #viewpoint: Viewpoint;
  #place: Place | undefined;
  #status: SessionStatus = "connected";
  #closure: Closure | undefined;
  #isOpen = false;

  /** For `BossroomClient` alone. Resolves once the state has arrived, with this client's seat in it unless it watches. */
  static open(room: SdkRoom, wayBack: WayBack, source: CatalogueSource, as: Place | Place["role"]): Promise<Session> {
    const session = new Session(room, wayBack, source, as);
    return new Promise((resolve, reject) => {
      session.on("closed", ({ message }) => reject(new JoinError("unavailable", message)));
      const stop = session.on("change", () => {
        stop();
        resolve(session);
        // Events wait until the caller has had its turn, so that it hears of the arena that is already up.
        setTimeout(() => {
          session.#isOpen = true;
        });
      });
    });
  }

  private constructor(room: SdkRoom, wayBack: WayBack, source: CatalogueSource, as: Place | Place["role"]) {
    this.#wayBack = wayBack;
    this.#source = source;
    this.#firstSessionId = room.sessionId;
    this.#room = room;
    this.#viewpoint = new Viewpoint(new InputPump(room.input<ShipInput>()));
    this.#loader = this.#listenTo(room, as);
  }

  /** The Colyseus room underneath, for what this class does not cover. A reconnection replaces it, and `state` too. */
  get room(): SdkRoom {
    return this.#room;
  }

  /** The decoded state, as of the last patch. */
  get state(): BossRoomState {
    return this.room.state;
  }

  /** The room's catalogue, with each `meta` parsed. With `catalogue: "needed"`, an entry that has not come is a blank. */
  get kinds(): Kinds {
    return kindsOf(this.state.catalogue);
  }

  /** Whether the state stands still until more of the catalogue has been fetched, as for a large map. */
  get isLoading(): boolean {
    return this.#status === "connected" && this.#loader.isLoading;
  }

  /** What others pass to `joinRoom` or `spectate`, unless this is a private party. */
  get roomId(): string {
    return this.room.roomId;
  }

  /** Also the id of this client's ship. A spectator has none. */
  get seat(): number | undefined {
    for (const [seat, { sessionId }] of this.state.seats) if (sessionId === this.room.sessionId) return Number(seat);
    return undefined;
  }

  /** Whether this player leads a private party, and so may `chooseFight`, `start`, `kick` and `promote`. */
  get isLeader(): boolean {
    return this.state.lobby.leader === this.seat;
  }

  /** Whether the link is up. Once `closed`, it stays so. */
  get status(): SessionStatus {
    return this.#status;
  }

  /** The link's figures as of now. */
  get stats(): SessionStats {
    const { pingMs, bytesPerSecond, bytesReceived } = this.#meter;
    const { predictionError, inputsInFlight } = this.#viewpoint;
    return { pingMs, bytesPerSecond, bytesReceived, predictionError, inputsInFlight };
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

  /** From now on `kinds` has no blanks, as for a list of all bosses. It rejects with an error that is fit to show. */
  async loadCatalogue(): Promise<Kinds> {
    this.#source.wantsWhole = true;
    // Parts that are already on their way are about to replace `kinds`. All that comes after them is whole.
    const isSwitching = this.#status === "reconnecting" || (this.#status === "connected" && this.#loader.isSwitching);
    if (isSwitching && !this.#loader.hasWhole) await this.#nextPatchOrClose();
    await this.#loader.loadWhole().catch((cause) => {
      throw new Error(NO_CATALOGUE, { cause });
    });
    return this.kinds;
  }

  /** Says whether this player is ready. A run starts once all are, or after a countdown. In one, it enters it. */
  ready(isReady = true): Promise<string | undefined> {
    return this.#ask("ready", isReady);
  }

  /** Chooses the ship to fly, by the `id` of one of `kinds.ships`. */
  chooseShip(id: string): Promise<string | undefined> {
    return this.#ask("ship", id);
  }

  /** Puts a bot in a free seat. */
  addBot(bot: ClientMessages["addBot"] = {}): Promise<string | undefined> {
    return this.#ask("addBot", bot);
  }

  /** Frees a bot's seat. */
  removeBot(seat: number | string): Promise<string | undefined> {
    return this.#ask("removeBot", String(seat));
  }

  /** Restarts the run with these settings, on a server started with `--dev`. */
  dev(settings: DevSettings): Promise<string | undefined> {
    return this.#ask("dev", settings);
  }

  /** Holds the run still or lets it go on, on a server started with `--dev`. */
  pause(isPaused = true): Promise<string | undefined> {
    return this.#ask("pause", isPaused);
  }

  /** Pauses the run after this many more ticks, on a server started with `--dev`. */
  step(ticks = 1): Promise<string | undefined> {
    return this.#ask("step", ticks);
  }

  /** For a client that joined with `intro`: starts the count, while `state.lobby.hold` is `waiting`. */
  begin(): Promise<string | undefined> {
    return this.#ask("begin", undefined);
  }

  /** The file of the last run's replay, if `result.hasReplay`. It rejects with an error that is fit to show. */
  async replay(onProgress?: (share: number) => void): Promise<Uint8Array<ArrayBuffer>> {
    const id = this.result?.result.id;
    if (id === undefined) throw new Error("There is no run to replay yet.");
    return fetchPieces((offset) => this.#request("replay", { id, offset }) as Promise<Piece>, onProgress);
  }

  /** For a spectator. From the next patch on, `seat` is set. */
  takeSeat(choice: ClientMessages["takeSeat"] = {}): Promise<string | undefined> {
    return this.#ask("takeSeat", choice);
  }

  /** Keeps the room open when `state.lobby.closesInSeconds` warns that it is idle. Any other request does too. */
  stay(): Promise<string | undefined> {
    return this.#ask("stay", undefined);
  }

  /** For the leader, between runs. Without `boss` it is a random one. Everyone has to ready again. */
  chooseFight(choice: FightChoice): Promise<string | undefined> {
    return this.#ask("chooseFight", choice);
  }

  /** For the leader: starts the run now. Those who are not ready sit it out. */
  start(): Promise<string | undefined> {
    return this.#ask("start", undefined);
  }

  /** For the leader: removes the player in this seat. */
  kick(seat: number | string): Promise<string | undefined> {
    return this.#ask("kick", String(seat));
  }

  /** For the leader: hands the lead to the player in this seat. */
  promote(seat: number | string): Promise<string | undefined> {
    return this.#ask("promote", String(seat));
  }

  /** Takes one of the upgrades in the own ship's `offer`, by its id. */
  chooseUpgrade(id: string): Promise<string | undefined> {
    return this.#ask("chooseUpgrade", id);
  }

  /** Marks a spot or a body for the party. */
  ping({ kind, at, on }: PingOptions = {}): Promise<string | undefined> {
    return this.#ask("ping", { kind, at: at && { x: at.x, y: at.y }, on });
  }

  /** Sends one of the `messages` that the pack declares. A point is `{ x, y }`, and a body is its id. */
  async send(name: string, fields: Record<string, unknown> = {}): Promise<string | undefined> {
    // The server closes the socket for a frame that is too large, or that holds what JSON could not.
    let json: string;
    try {
      json = JSON.stringify({ name, fields });
    } catch {
      return "A message's fields must be plain data. A point is { x, y }, and a body is its id.";
    }
    if (new TextEncoder().encode(json).length > MAX_MESSAGE_BYTES)
      return `This message is too large: the limit is ${MAX_MESSAGE_BYTES} bytes of JSON.`;
    return this.#ask("message", JSON.parse(json));
  }

  /**
   * Closes the session at once, and gives up the seat. Resolves when the server has answered, or after two seconds.
   * While reconnecting, it makes one last try to tell the server, and does not wait for that.
   */
  async leave(): Promise<void> {
    const { status, room } = this;
    this.#closure ??= { reason: "left", message: "You left the room." };
    this.#close();
    if (status === "connected" && (await atMost(LEAVE_TIMEOUT_MS, room.leave())) === undefined) dropSocket(room);
  }

  #nextPatchOrClose(): Promise<void> {
    return new Promise((resolve) => {
      const stops = (["change", "closed"] as const).map((name) =>
        this.on(name, () => {
          for (const stop of stops) stop();
          resolve();
        }),
      );
    });
  }

  #ask<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): Promise<string | undefined> {
    return this.#request(type, payload).then(
      () => undefined,
      ({ message }: Error) => message,
    );
  }

  async #request<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): Promise<unknown> {
    try {
      return await this.room.request(type as string, payload);
    } catch (cause) {
      const { reason } = cause as { reason?: unknown };
      throw new Error(typeof reason === "string" ? reason : "The server did not answer.", { cause });
    }
  }

  /** A socket either has a place back, or has joined in a role and is about to be sent its secret. */
  #listenTo(room: SdkRoom, as: Place | Place["role"]): CatalogueLoader {
    const { roomId, sessionId } = room;
    // A newer server may send messages that this version does not know.
    silence(room);
    const loader = new CatalogueLoader(room, this.#source, () => this.#onLoadFailed(room));
    if (typeof as === "object") this.#keep({ ...as, sessionId });
    else
      room.onMessage("secret", (secret: string) =>
        this.#keep({ role: as, roomId, secret, sessionId, code: room.state.lobby.code }),
      );
    room.onMessage("result", (notice: ResultNotice) => loader.afterLoading(() => this.#latest.onNotice(room, notice)));
    room.onMessage("trace", (lines: string[]) => this.#emitter.emit("trace", lines));
    room.onMessage("farewell", (farewell: Farewell) => {
      this.#closure ??= farewell;
    });
    // A socket's first state may be from before it was seated. The patch after it never is.
    let statesSeen = 0;
    room.onStateChange(() => statesSeen++ > 0 && this.#onPatch(room, loader));
    this.#meter.watch(room);
    room.onLeave((code) => {
      try {
        this.#latest.takeEarly(room);
      } finally {
        void this.#onSocketClosed(code);
      }
    });
    return loader;
  }

  /** A new socket is told afresh what it needs, which after a reload of the content is something else. */
  #onLoadFailed(room: SdkRoom): void {
    if (!room.connection.isOpen) return;
    if (++this.#failedLoads < MAX_CATALOGUE_TRIES) return void dropSocket(room);
    this.#closure ??= { reason: "lost", message: NO_CATALOGUE };
    this.#close();
    void room.leave();
  }

  #onPatch(room: SdkRoom, loader: CatalogueLoader): void {
    if (this.#status === "closed") return void room.leave();
    // Only now, and not when the socket opened: until the state has come again, there is nothing to predict from.
    if (room !== this.#room) {
      this.#room = room;
      this.#loader = loader;
      this.#viewpoint = new Viewpoint(new InputPump(room.input<ShipInput>()));
      this.#latest.takeEarly(room);
    }
    const { state, seat } = this;
    if (seat !== undefined && this.#place?.role === "spectator") this.#keep({ ...this.#place, role: "player" });
    this.#latest.onPatch(room);
    this.#failedLoads = 0;
    this.#viewpoint.onPatch(state, seat);
    this.#setStatus("connected");
    if (this.#isOpen) this.#watcher.look(state);
    this.#emitter.emit("change");
  }

  async #onSocketClosed(code: number): Promise<void> {
    let isPlaceGone = true;
    if (!this.#closure && this.#place && isDrop(code)) {
      this.#setStatus("reconnecting");
      const isWanted = (): boolean => this.#status !== "closed";
      const back = await reconnect(this.#wayBack, this.#place, this.#firstSessionId, isWanted);
      if (typeof back === "object")
        return void (isWanted() ? this.#listenTo(back, this.#place) : silence(back).leave());
      if (back === "taken") this.#closure ??= { reason: "replaced", message: "You joined from somewhere else." };
      isPlaceGone = back !== "unreachable";
    }
    this.#closure ??= { reason: "lost", message: "The connection to the server was lost." };
    this.#close(isPlaceGone);
  }

  #keep(place: Place): void {
    this.#place = place;
    if (this.#status !== "closed") this.#wayBack.places.keep(place);
  }

  #setStatus(status: SessionStatus): void {
    if (this.#status === status || this.#status === "closed") return;
    this.#status = status;
    this.#emitter.emit("status", status);
  }

  /** A place that could only not be reached stays in the storage, for `resume`. */
  #close(isPlaceGone = true): void {
    if (this.#status === "closed" || !this.#closure) return;
    if (isPlaceGone && this.#place) this.#wayBack.places.forget(this.#place);
    this.#setStatus("closed");
    this.#emitter.emit("closed", this.#closure);
  }
}
