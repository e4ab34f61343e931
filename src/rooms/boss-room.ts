import { type Client, ClientState, CloseCode, type MessageContext } from "@colyseus/core";
import type { Logger } from "pino";
import { AdaptedRoom, type Offence } from "../colyseus/room.ts";
import type { FieldCounts } from "../colyseus/state-encoder.ts";
import { quote } from "../content/suggest.ts";
import { type Controls, TICKS_PER_SECOND } from "../motion/index.ts";
import type { CommandRejection, Run } from "../run/run.ts";
import { BUSY_CLASSES } from "../schema/busy-classes.ts";
import { BossRoomState, type Farewell, type RunResult, ShipInput, TICKS_PER_PATCH } from "../schema/index.ts";
import { inputOf } from "../schema/input.ts";
import { PROTOCOL_1_FIELDS } from "../schema/protocol-1.ts";
import type { Content } from "../sim/definitions/content.ts";
import { runningHook } from "../sim/mechanics/hook-calls.ts";
import { loadPhysics } from "../sim/physics.ts";
import { CatalogueFeed } from "./catalogue/feed.ts";
import { roomHeader } from "./catalogue/header.ts";
import { FAREWELLS } from "./farewells.ts";
import { inspect, type RoomReport } from "./inspect.ts";
import { admitRoom, type CreateOptions } from "./joining/admit.ts";
import type { Listing } from "./joining/listing.ts";
import { Publisher } from "./joining/publisher.ts";
import { hashSecret, newSecret, requestOf } from "./joining/request.ts";
import { Seating } from "./joining/seating.ts";
import type { Member } from "./party/member.ts";
import { MESSAGE_HANDLERS } from "./party/messages.ts";
import { Party, type PartyOptions } from "./party/party.ts";
import { PartySync } from "./party/sync.ts";
import { Refused } from "./refusal.ts";
import { syncDev } from "./runs/dev-sync.ts";
import { INPUT_BUFFER_SIZE, InputQueue } from "./runs/input-queue.ts";
import { noticeFor, Reporter } from "./runs/reporter.ts";
import { RoomRuns } from "./runs/room-runs.ts";
import type { RoomRecord } from "./saving/room-record.ts";
import { RoomSaving } from "./saving/room-saving.ts";
import type { Restoration } from "./saving/saved-room.ts";
import type { Demand } from "./scheduling/load.ts";
import { Overrun } from "./scheduling/overrun.ts";
import { PATCH_MS } from "./scheduling/pace.ts";
import type { RoomService } from "./service.ts";

/** Colyseus's hooks, each passed on to the party or its runs. Whatever goes wrong in here ends this room alone. */
export abstract class BossRoom extends AdaptedRoom<{ state: BossRoomState; input: Controls; metadata: Listing }> {
  protected abstract readonly service: RoomService;
  override readonly inputs = this.defineInput(ShipInput, {
    bufferMaxSize: INPUT_BUFFER_SIZE,
    tickRate: TICKS_PER_SECOND,
  });
  protected override readonly busyClasses = BUSY_CLASSES;
  protected readonly inputOf = inputOf;
  /** From `onCreate` on. */
  party!: Party;
  runs!: RoomRuns;
  #seating!: Seating;
  #publisher!: Publisher;
  #feed!: CatalogueFeed;
  #reporter!: Reporter;
  #log!: Logger;
  /** With a store. */
  #record: RoomRecord | undefined;
  #saving: RoomSaving | undefined;
  readonly #queues = new WeakMap<Member, InputQueue>();
  readonly #partySync = new PartySync();
  #steps = 0;
  #isOpen = false;
  #closed: Promise<void> | undefined;

  /** How many times it has stepped, with or without a run. */
  get steps(): number {
    return this.#steps;
  }

  /** It is counted from before it has a party. */
  get demand(): Demand {
    const demand = this.party?.life.demand ?? "expected";
    return demand === "playing" && this.#saving?.isWaiting ? "held" : demand;
  }

  override async onCreate({ restoration, ...options }: CreateOptions & { restoration?: Restoration }): Promise<void> {
    const { service, roomId } = this;
    await loadPhysics();
    if (restoration) await this.#restore(restoration);
    else {
      const config = await admitRoom(service, this, options);
      this.party = new Party({ ...this.#setUp(service.content, service.createRecord?.(roomId)), config });
    }
    const { party, state } = this;
    const onMoved = (player: Member): void => this.#change(() => party.remove(player, FAREWELLS.moved));
    this.#seating = new Seating(party, roomId, options.applicant?.founderKey);
    this.#publisher = new Publisher({ room: this, party, state, record: this.#record, log: this.#log, onMoved });
    this.#feed = new CatalogueFeed({
      ...{ party, runs: this.runs, path: service.cataloguePath },
      send: ({ sessionId }, notice) => {
        const client: Client | undefined = this.clients.get(sessionId);
        if (client?.state === ClientState.JOINED) client.send("catalogue", notice);
      },
    });
    this.metadata = this.#publisher.listing;
    this.#listenForMessages();
    this.#partySync.copy(party, state, service.problems);
    this.sendPatch();
  }

  /** Colyseus has listed the room. */
  open(): void {
    const { party, runs, state } = this;
    const [record, log] = [this.#record, this.#log];
    this.#isOpen = true;
    this.service.scheduler.add(this);
    this.#publisher.publish();
    if (!record) return;
    this.#saving = new RoomSaving({ party, runs, state, record, log, onSuspend: () => this.#dropAll() });
    record.open(this.#saving);
  }

  /** Resolves once the room would outlive a crash, or soon if the store cannot take it. */
  async saved(): Promise<void> {
    await this.#record?.flush();
  }

  protected onReserve(sessionId: string, options: unknown, auth: unknown): boolean {
    const request = requestOf(options, auth, this.service.content);
    const isReserved = this.#seating.reserve(sessionId, request, this.seatReservationTimeout);
    this.#publisher.publish();
    return isReserved;
  }

  override onJoin(client: Client, options: unknown): void {
    this.#partySync.invalidate();
    this.#seating.seat(client.sessionId, requestOf(options, client.auth, this.service.content));
    this.#publisher.publish();
  }

  protected onStateSent(client: Client): void {
    this.#changeMember(client, (member) => {
      // Only now, or the countdown could be over before they see it.
      member.isAwaited = false;
      if (member.protocol > 1 && member.secretHash === undefined) {
        const secret = newSecret();
        member.secretHash = hashSecret(secret);
        client.send("secret", secret);
      }
      this.#feed.sendInitial(member);
      this.#sendResult(client, this.#reporter.latest);
      if (member.protocol > 1) void this.saved();
    });
  }

  override onDrop(client: Client): void {
    this.#changeMember(client, (member) => {
      this.party.drop(member);
      if (this.party.state !== "closed") this.awaitReconnection(client);
    });
  }

  override onReconnect(client: Client): void {
    this.#changeMember(client, (member) => this.party.reconnect(member, client.sessionId));
  }

  /** Colyseus also gives up on a socket that fails half way in. Whoever has a secret can still come back from that. */
  override onLeave(client: Client, code?: number): void {
    this.#changeMember(client, (member) =>
      code !== CloseCode.CONSENTED && member.secretHash ? this.party.drop(member) : this.party.remove(member),
    );
  }

  protected onOffence(client: Client, offence: Offence): void {
    this.service.observer.refused?.(offence);
    if (offence === "badFrame") this.dismiss(client.sessionId, FAREWELLS.badFrame);
  }

  protected fieldsKnownTo(client: Client): FieldCounts | undefined {
    return (this.#memberOf(client)?.protocol ?? 1) === 1 ? PROTOCOL_1_FIELDS : undefined;
  }

  override onBeforeShutdown(): void {
    void this.close(FAREWELLS.shutdown);
  }

  override async onDispose(): Promise<void> {
    this.service.scheduler.delete(this);
    // Colyseus also disposes of a room that it never listed.
    if (this.#isOpen) await this.close();
    this.runs?.dispose();
    this.service.rooms.delete(this);
  }

  step(): void {
    if (this.party.state === "closed" || this.#saving?.isWaiting) return;
    const startMs = performance.now();
    const isPatchDue = ++this.#steps % TICKS_PER_PATCH === 0;
    try {
      const { hold } = this.party.life;
      this.#takeInputs(isPatchDue, hold.state === "none" ? this.runs.current : undefined);
      if (hold.takeTick()) this.runs.step();
      if (isPatchDue) this.#patch();
    } catch (error) {
      this.fail(error);
    }
    this.service.observer.stepped?.(performance.now() - startMs);
  }

  fail(error: unknown): void {
    const { settings, observer } = this.service;
    if (error instanceof Overrun) observer.overran?.(error.kind);
    this.#log.error({ err: error, hook: error instanceof Overrun ? error.hook : runningHook()?.name }, "room failed");
    const detail = settings.dev && error instanceof Error ? ` ${error.message}` : "";
    this.party.life.close({ ...FAREWELLS.fault, message: FAREWELLS.fault.message + detail });
  }

  /** Aborts the run if there is one, gives the players its result, tells them why, and disconnects them. */
  async close(farewell: Farewell = FAREWELLS.closed): Promise<void> {
    this.party.life.close(farewell);
    await this.#closed;
  }

  /** Removes the player with this seat id or user id. Returns whether there was one. */
  kick(who: { seat?: string; userId?: string }, message?: string): boolean {
    const member = this.party.roster.seated.find(({ seat, userId }) =>
      who.userId === undefined ? seat === Number(who.seat) : userId === who.userId,
    );
    if (member) this.#change(() => this.party.kick(member, message));
    return member !== undefined;
  }

  /** From the backend, to the run that is under way. Returns why not, if it is not sent. */
  signal(name: string, fields: Record<string, unknown>): CommandRejection | null {
    const run = this.runs.current;
    return run
      ? (run.send({ name, fields }) ?? null)
      : { kind: "notNow", message: "No run is under way in this room." };
  }

  inspect(): RoomReport {
    return inspect(this.roomId, this.party, this.runs.current, this.state);
  }

  #setUp(content: Content, record: RoomRecord | undefined): Omit<PartyOptions, "config"> {
    const { service, roomId } = this;
    const log = service.log.child({ roomId });
    const state = new BossRoomState().assign({ catalogue: roomHeader(content) });
    const { onResult } = service;
    const store = record ? record.report.bind(record) : onResult && ((result: RunResult) => onResult(result));
    this.state = state;
    this.stopTimers();
    this.#log = log;
    this.#record = record;
    this.#reporter = new Reporter(store, log, (announcement) => {
      // One that is still joining gets it with its state.
      for (const client of this.clients)
        if (client.state === ClientState.JOINED) this.#sendResult(client, announcement);
    });
    this.runs = new RoomRuns({ service, roomId, state, reporter: this.#reporter, record, log });
    return {
      ...{ service, content, runs: this.runs },
      dismiss: (sessionId, farewell) => this.dismiss(sessionId, farewell),
      onClose: (farewell) => this.#disconnectAll(farewell),
    };
  }

  async #restore(restoration: Restoration): Promise<void> {
    const { saved, content, record, run, signal } = restoration;
    const { service } = this;
    this.party = Party.restore(saved.party, this.#setUp(content, record), run?.resumeSeconds);
    service.rooms.add(this);
    this.#partySync.copy(this.party, this.state, service.problems);
    await service.scheduler.inSpareTime(this.runs.restore(restoration, this.party), signal, () => this.sendPatch());
  }

  /** Taken with no run to give them to as well, so that a client's count of inputs in flight stays true. */
  #takeInputs(isLastTick: boolean, run: Run | undefined): void {
    for (const player of this.party.roster.players) {
      const queue = this.#queues.get(player) ?? new InputQueue();
      this.#queues.set(player, queue);
      const controls = queue.take(this.inputs.get(player.sessionId), isLastTick);
      if (controls && player.isInRun) run?.press(player.seat, controls);
    }
  }

  /** Runs start only here, so no patch shows half of that. */
  #patch(): void {
    const { party, state, service } = this;
    const { length } = party.roster.members;
    if (party.content !== service.content && party.canUse(service.content)) {
      party.useContent(service.content);
      this.runs.clearState();
      state.catalogue = roomHeader(service.content);
    }
    party.advance(PATCH_MS);
    if (party.roster.members.length !== length) this.#publisher.publish();
    const stored = this.#saving?.beforePatch();
    if (stored) void stored.then(() => this.#change(() => this.#show()));
    else this.#show();
  }

  #show(): void {
    const { party, state, service } = this;
    const { phase } = state;
    if (party.state === "closed") return;
    const isNewSecond = this.#steps % TICKS_PER_SECOND === 0;
    if (isNewSecond) this.#partySync.invalidate();
    this.#partySync.copy(party, state, service.problems);
    if (service.settings.dev) syncDev(party, this.runs.seed, state.lobby);
    this.runs.sync();
    this.#feed.update();
    this.sendPatch();
    this.#sendTrace(this.runs.takeTrace());
    this.#reporter.release();
    if (isNewSecond) this.dropStalledClients();
    if (isNewSecond || state.phase !== phase) this.#publisher.publish();
  }

  #listenForMessages(): void {
    for (const [type, handle] of Object.entries(MESSAGE_HANDLERS)) {
      this.onMessage(type, (client: Client, payload: unknown, context: MessageContext) => {
        const decline = (error: unknown): void => {
          if (!(error instanceof Refused)) throw error;
          context.reject(error.message);
        };
        let answer: unknown;
        this.#changeMember(client, (sender) => {
          try {
            if (this.party.state === "closed") throw new Refused("forbidden", FAREWELLS.closed.message);
            answer = handle(this.party, sender, payload, this.runs);
          } catch (error) {
            decline(error);
          }
        });
        return answer instanceof Promise ? answer.catch((error) => this.#change(() => decline(error))) : undefined;
      });
    }
    this.onUnknownMessage((_client, type, context) => {
      this.service.observer.refused?.("badMessage");
      context.reject(`This server does not know the message ${quote(type)}.`);
    });
  }

  #sendResult(client: Client, announcement: Reporter["latest"]): void {
    const member = this.#memberOf(client);
    const notice = member && announcement && noticeFor(member, announcement);
    if (!member || !notice) return;
    this.#feed.sendForResult(member, notice.result);
    client.send("result", notice);
  }

  #sendTrace(lines: string[]): void {
    if (lines.length === 0) return;
    this.service.observer.traced?.(this.roomId, lines);
    for (const client of this.clients) {
      const protocol = this.#memberOf(client)?.protocol ?? 1;
      if (protocol > 1 && client.state === ClientState.JOINED) client.send("trace", lines);
    }
  }

  #disconnectAll(farewell: Farewell): void {
    this.#reporter.release();
    this.#record?.end("closed");
    this.#closed = (async () => {
      this.#publisher.publish();
      await this.#reporter.done;
      this.broadcast("farewell", farewell);
      void this.disconnect(farewell.reason === "shutdown" ? CloseCode.SERVER_SHUTDOWN : CloseCode.CONSENTED);
    })().catch((error: unknown) => this.#log.error({ err: error }, "could not close the room"));
  }

  /** With no farewell, and the code of a failed link, so that clients come back to wherever the room is next. */
  #dropAll(): void {
    for (const client of this.clients)
      if (this.#memberOf(client)?.protocol === 1) client.send("farewell", FAREWELLS.shutdown);
    this.#reporter.release();
    void this.disconnect(CloseCode.MAY_TRY_RECONNECT);
  }

  #memberOf({ sessionId }: Client): Member | undefined {
    return this.party.roster.find((member) => member.sessionId === sessionId);
  }

  /** Does nothing for a socket whose member has gone, or has moved to another. */
  #changeMember(client: Client, change: (member: Member) => void): void {
    const member = this.#memberOf(client);
    if (member) this.#change(() => change(member));
  }

  #change(change: () => void): void {
    this.#partySync.invalidate();
    try {
      change();
      this.#publisher.publish();
    } catch (error) {
      this.fail(error);
    }
  }
}
