import { type Client, CloseCode, type Deferred, type MessageContext } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { Logger } from "pino";
import { type Controls, TICKS_PER_SECOND } from "../motion/index.ts";
import { BossRoomState, type Farewell, type RoomPhase, ShipInput, TICKS_PER_PATCH } from "../schema/index.ts";
import { MAX_SHIPS } from "../sim/limits.ts";
import { loadPhysics } from "../sim/physics.ts";
import { applicantFor, planRoom, type Routing } from "./admission.ts";
import { placeArrival } from "./arrival.ts";
import { Door, MAX_SPECTATORS } from "./door.ts";
import { GuardedRoom } from "./guarded-room.ts";
import type { RoomHost } from "./host.ts";
import { INPUT_BUFFER_SIZE, InputQueue } from "./input-queue.ts";
import { inspect, type RoomReport } from "./inspect.ts";
import type { Applicant, Listing } from "./listing.ts";
import { MESSAGE_HANDLERS } from "./messages.ts";
import { Party } from "./party.ts";
import type { RoomPlan } from "./plan.ts";
import { Refused, reasonOf } from "./refusal.ts";
import { SeatClaims } from "./seat-claims.ts";
import type { Occupant } from "./seats.ts";

/** How long an ordered fight waits with nobody in it. */
const ORDER_EXPIRY_SECONDS = 300;
/** Holds the whole state at the enemy limit. Colyseus would grow a smaller one, with a warning each time. */
const ENCODE_BUFFER_BYTES = 128 * 1024;
const FAULT: Farewell = { reason: "fault", message: "The fight ran into an error on the server." };
const SHUTDOWN: Farewell = { reason: "shutdown", message: "The server is shutting down." };

/** Connects a party to its sockets and to the clock. Whatever goes wrong in here ends this room alone. */
export abstract class BossRoom extends GuardedRoom<{ state: BossRoomState; input: ShipInput; metadata: Listing }> {
  protected abstract readonly host: RoomHost;
  /** Sockets, not seats: it leaves room for a takeover of every seat. */
  override maxClients = 2 * MAX_SHIPS + MAX_SPECTATORS;
  override readonly inputs = this.defineInput(ShipInput, { bufferMaxSize: INPUT_BUFFER_SIZE });
  /** From `onCreate` on. */
  party!: Party;
  #plan!: RoomPlan;
  #door!: Door;
  #claims!: SeatClaims;
  #log!: Logger;
  readonly #queues = new WeakMap<Occupant, InputQueue>();
  readonly #reconnections = new Map<string, Deferred<Client>>();
  #steps = 0;
  #published = "";
  #closing: Promise<void> | undefined;

  /** How many times it has stepped, with or without a run. */
  get steps(): number {
    return this.#steps;
  }

  override async onCreate(options: Partial<Routing>): Promise<void> {
    const { host, roomId } = this;
    await loadPhysics();
    try {
      this.#plan = await planRoom(host, options);
      if (!host.takesRooms)
        throw new Refused("unavailable", host.isDraining ? SHUTDOWN.message : "The server is full (--max-rooms).");
    } catch (error) {
      host.observer.refused?.(reasonOf(error) ?? "error");
      throw error;
    }
    host.rooms.add(this);
    this.#log = host.log.child({ roomId });
    this.#createState();
    const context = { host, plan: this.#plan, roomId, state: this.state, log: this.#log };
    this.party = new Party({ ...context, announce: (notice) => this.broadcast("result", notice) });
    this.party.sync(0);
    this.#door = new Door(roomId, this.#plan, this.party.seats, options.applicant?.founderKey);
    const onLost = (userId: string): void =>
      this.#remove((occupant) => occupant.userId === userId, "replaced", "You joined another room.");
    this.#claims = new SeatClaims(this.presence, roomId, onLost, (error) =>
      this.#log.warn({ err: error }, "presence failed"),
    );
    this.metadata = this.#listing();
    this.autoDispose = this.#plan.access !== "ordered";
    this.#listenForMessages();
    this.setFixedTimestep(() => this.#contain(() => this.#step()), TICKS_PER_SECOND);
    // Only after the timestep is set: the other way round leaves a second timer that halves the tick rate.
    this.patchRate = null;
  }

  override onJoin(client: Client, options: unknown): void {
    const applicant = applicantFor(this.host, options, client.auth);
    const objection = this.#closing
      ? new Refused("wrongCode", "That room has closed.")
      : this.#door.redeem(client.sessionId, applicant);
    if (objection) throw objection;
    if (applicant.options.spectate) this.#door.spectators.set(client.sessionId, applicant);
    else this.#seat(client.sessionId, applicant);
    if (this.party.reporter.notice) client.send("result", this.party.reporter.notice);
    this.#publish();
  }

  override onDrop(client: Client): void {
    const occupant = this.#occupantOf(client);
    if (occupant) occupant.connected = false;
    if (this.#closing || !(occupant || this.#door.spectators.has(client.sessionId))) return;
    const reconnection = this.allowReconnection(client, this.host.settings.reconnectSeconds);
    this.#reconnections.set(client.sessionId, reconnection);
    // It rejects when the time runs out, and `onLeave` follows.
    reconnection.catch(() => {});
  }

  override onReconnect(client: Client): void {
    this.#reconnections.delete(client.sessionId);
    const occupant = this.#occupantOf(client);
    if (occupant) occupant.connected = true;
    if (this.party.reporter.notice) client.send("result", this.party.reporter.notice);
  }

  override onLeave({ sessionId }: Client): void {
    this.#contain(() => {
      this.#reconnections.delete(sessionId);
      this.#door.spectators.delete(sessionId);
      const seat = this.party.seats.find((occupant) => occupant.sessionId === sessionId);
      if (seat !== undefined) this.#vacate(seat);
      this.#publish();
    });
  }

  override onBeforeShutdown(): void {
    void this.close(SHUTDOWN);
  }

  override async onDispose(): Promise<void> {
    // Colyseus also disposes of a room whose `onCreate` refused.
    this.party?.end("abandoned");
    await this.party?.reporter.done;
    this.host.rooms.delete(this);
  }

  /** Aborts the run if there is one, gives the players its result, tells them why, and disconnects them. */
  close(farewell: Farewell = { reason: "closed", message: "The room was closed." }): Promise<void> {
    this.#closing ??= (async () => {
      this.party.end("aborted", farewell.message);
      this.#publish();
      await this.party.reporter.done;
      this.broadcast("farewell", farewell);
      void this.disconnect(farewell.reason === "shutdown" ? CloseCode.SERVER_SHUTDOWN : CloseCode.CONSENTED);
    })().catch((error: unknown) => this.#log.error({ err: error }, "could not close the room"));
    return this.#closing;
  }

  /** Removes the player with this seat id or user id. A user cannot come back. Returns whether there was one. */
  kick(who: { seat?: string; userId?: string }, message = "You were removed from the room."): boolean {
    const { seats } = this.party;
    const seat = who.userId === undefined ? Number(who.seat) : seats.find(({ userId }) => userId === who.userId);
    const occupant = seats.taken.get(seat ?? 0);
    if (!occupant) return false;
    if (occupant.userId !== undefined) this.#door.bannedUsers.add(occupant.userId);
    this.#remove((other) => other === occupant, "kicked", message);
    return true;
  }

  inspect(): RoomReport {
    return inspect(this.roomId, this.#plan, this.party, this.state);
  }

  protected onReserve(sessionId: string, options: unknown, auth: unknown): boolean {
    if (this.#closing) return false;
    const objection = this.#door.reserve(
      sessionId,
      applicantFor(this.host, options, auth),
      this.seatReservationTimeout,
    );
    this.#publish();
    return objection === undefined;
  }

  protected onExpel(offence: string): void {
    this.host.observer.refused?.(offence);
  }

  #step(): void {
    if (this.#closing) return;
    const startMs = performance.now();
    this.party.step(this.#takeInputs());
    if (++this.#steps % TICKS_PER_PATCH === 0) {
      const { phase } = this.state;
      this.party.sync(this.#door.spectators.size);
      this.broadcastPatch();
      if (this.state.phase !== phase) this.#onPhaseChange();
    }
    if (this.#steps % TICKS_PER_SECOND === 0) this.#keepHouse();
    this.host.observer.stepped?.(performance.now() - startMs);
  }

  #onPhaseChange(): void {
    if (!this.autoDispose) this.autoDispose = true;
    this.#publish();
  }

  /** Taken with no run too, so that a client's count of inputs in flight stays true. */
  #takeInputs(): Map<number, Controls> {
    const inputs = new Map<number, Controls>();
    for (const [seat, occupant] of this.party.seats.taken) {
      const controls = this.#queues.get(occupant)?.take(this.inputs.get(occupant.sessionId));
      if (controls) inputs.set(seat, controls);
    }
    return inputs;
  }

  #keepHouse(): void {
    this.dropStalledClients();
    this.#door.expireReservations();
    this.#publish();
    if (this.party.match) return;
    if (this.host.isDraining) void this.close(SHUTDOWN);
    // Spectators alone keep no room open. An ordered fight waits for its players, even if one has looked in and gone.
    const isAwaited =
      this.party.isOrdered && !this.party.hasPlayed && this.#steps < ORDER_EXPIRY_SECONDS * TICKS_PER_SECOND;
    if (this.#door.isDeserted && !isAwaited && (this.party.isOrdered || this.clients.length > 0)) void this.close();
  }

  #seat(sessionId: string, applicant: Applicant): void {
    const { identity } = applicant;
    const { seat, occupant } = placeArrival(this.party, sessionId, applicant);
    const before = this.party.seats.taken.get(seat);
    this.#queues.set(occupant, new InputQueue());
    this.party.sit(seat, occupant);
    if (before) this.#disconnect(before, { reason: "replaced", message: "You joined from somewhere else." });
    if (identity) this.#claims.claim(identity.userId);
    this.#log.debug({ seat, userId: identity?.userId }, "player seated");
  }

  #vacate(seat: number): void {
    const userId = this.party.seats.taken.get(seat)?.userId;
    if (userId !== undefined) this.#claims.release(userId);
    this.party.vacate(seat);
  }

  #remove(test: (occupant: Occupant) => boolean, reason: Farewell["reason"], message: string): void {
    const seat = this.party.seats.find(test);
    const occupant = this.party.seats.taken.get(seat ?? 0);
    if (seat === undefined || !occupant) return;
    this.#vacate(seat);
    this.#disconnect(occupant, { reason, message });
    this.#publish();
  }

  /** For someone who no longer has a seat. */
  #disconnect({ sessionId }: Occupant, farewell: Farewell): void {
    const client = this.clients.get(sessionId);
    if (client) this.dismiss(client, farewell);
    else this.#reconnections.get(sessionId)?.reject?.(new Error(farewell.message));
  }

  #listenForMessages(): void {
    for (const [type, handle] of Object.entries(MESSAGE_HANDLERS)) {
      this.onMessage(type, (client: Client, payload: unknown, context: MessageContext) => {
        try {
          const sender = this.#occupantOf(client);
          if (!sender) throw new Refused("forbidden", "Spectators cannot do that.");
          handle(this.party, sender, payload, this.host);
        } catch (error) {
          if (error instanceof Refused) context.reject(error.message);
          else this.#fail(error);
        }
      });
    }
    this.onMessage("*", (client: Client) =>
      this.expel(client, "badMessage", "This server does not know that message."),
    );
  }

  #occupantOf({ sessionId }: Client): Occupant | undefined {
    return this.party.seats.humans.find((occupant) => occupant.sessionId === sessionId);
  }

  #listing(): Listing {
    const { party, state, host } = this;
    // Not a party that is looking at its result, since it may never ready up again.
    const wantsCompany = (!party.hasPlayed || party.isFighting || party.isEager) && !party.match?.isOverrun;
    return this.#door.listing(state.phase as RoomPhase, wantsCompany && !host.isDraining && !this.#closing);
  }

  #publish(): void {
    const metadata = this.#listing();
    const text = JSON.stringify(metadata);
    if (text === this.#published) return;
    this.#published = text;
    this.setMatchmaking({ metadata }).catch((error: unknown) =>
      this.#log.warn({ err: error }, "could not update the listing"),
    );
  }

  // The size is a static of the encoder, so it is put back for whatever other rooms the process has.
  #createState(): void {
    const usualSize = Encoder.BUFFER_SIZE;
    Encoder.BUFFER_SIZE = Math.max(usualSize, ENCODE_BUFFER_BYTES);
    this.state = new BossRoomState();
    Encoder.BUFFER_SIZE = usualSize;
  }

  #contain(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#log.error({ err: error }, "room failed");
    const detail = this.host.settings.dev && error instanceof Error ? ` ${error.message}` : "";
    void this.close({ ...FAULT, message: FAULT.message + detail });
  }
}
