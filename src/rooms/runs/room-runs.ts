import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { Journal, type JournalEntry } from "../../run/journal.ts";
import { cancellationOf, type RunHeader } from "../../run/result.ts";
import { Run } from "../../run/run.ts";
import type { BossRoomState, Cancellation, ClientMessages, Piece, RunOutcome, RunResult } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import type { LevelBosses } from "../../sim/run.ts";
import { Simulation } from "../../sim/simulation.ts";
import { FAREWELLS } from "../farewells.ts";
import type { Member } from "../party/member.ts";
import type { Party, Runs } from "../party/party.ts";
import { runNeed } from "../protocol-needs.ts";
import type { RoomRecord } from "../saving/room-record.ts";
import type { Restoration, SavedRoom } from "../saving/saved-room.ts";
import type { RoomService } from "../service.ts";
import { CutLog } from "./cut-log.ts";
import { LiveTrace } from "./live-trace.ts";
import { PlayerReplays } from "./player-replays.ts";
import type { Reporter } from "./reporter.ts";
import { bossesMetIn, runOptionsFor } from "./run-options.ts";

/** Each is in the run's result, and a guest is a new one with every join. */
const MAX_PARTICIPANTS = 256;
const NOTHING_SHOWN: readonly object[] = [];

export interface RoomRunsOptions {
  service: RoomService;
  roomId: string;
  state: BossRoomState;
  reporter: Reporter;
  record: RoomRecord | undefined;
  log: Logger;
}

/** A room's runs, one after another. It starts each, and sees that each has exactly one result. */
export class RoomRuns implements Runs {
  readonly #options: RoomRunsOptions;
  readonly #replays: PlayerReplays;
  #status: Runs["status"] = "none";
  /** It stays after its world has gone, since the state still shows it. */
  #latest: Run | undefined;
  #journal: Journal | undefined;
  #cuts: CutLog | undefined;
  #trace: LiveTrace | undefined;
  /** The bosses that a restart is to meet again. */
  #bossesKept: LevelBosses = {};
  /** The tick that the bots last looked at. */
  #botsUpdatedTick: number | undefined;
  /** Known in advance, so that an order has one result whether it is played or cancelled. */
  #nextId: string = randomUUID();

  constructor(options: RoomRunsOptions) {
    this.#options = options;
    this.#replays = new PlayerReplays(options.service.playerReplayMemory, options.log);
  }

  get status(): Runs["status"] {
    return this.#status;
  }

  /** The run that has a world, if any. */
  get current(): Run | undefined {
    return this.#status === "none" ? undefined : this.#latest;
  }

  get isFull(): boolean {
    return (this.current?.participants.size ?? 0) >= MAX_PARTICIPANTS;
  }

  get need(): string | undefined {
    const run = this.current;
    return run && runNeed(run.simulation.world, run.participants.values());
  }

  /** Of the latest run. */
  get seed(): string {
    return this.#latest?.simulation.world.options.seed ?? "";
  }

  get bossesMet(): LevelBosses {
    return this.#latest ? bossesMetIn(this.#latest.simulation.world) : {};
  }

  /** What the latest run's state has pointed at, if that run was of this content. */
  definitionsShown(content: Content): readonly object[] {
    return this.#latest?.simulation.world.content === content ? this.#latest.definitionsShown : NOTHING_SHOWN;
  }

  hasHad({ id }: Member): boolean {
    return this.current?.participants.has(id) ?? false;
  }

  start(party: Party, entrants: readonly Member[]): void {
    const { state, record, log } = this.#options;
    const header = this.#headerFor(party);
    const options = runOptionsFor(party, this.#bossesKept, this.seed);
    this.#bossesKept = {};
    this.#botsUpdatedTick = undefined;
    this.#nextId = randomUUID();
    this.#latest?.clear();
    // First, so that a run which cannot be made leaves no replay open.
    const simulation = new Simulation(options);
    const [replay, picture] = [record?.createReplay(header.id), this.#replays.startRun(entrants)];
    const run = new Run(simulation, { header, state, replay, picture });
    this.#play(run);
    for (const member of entrants) run.join(member.seat, member);
    // Like its players, the log hears of a run only once that is sure of a result.
    void Promise.resolve(record?.flush()).then(() =>
      log.info({ runId: header.id, mode: options.mode, seed: options.seed, seats: entrants.length }, "run started"),
    );
    this.#step(run);
  }

  /** Takes up what a room was doing when it was saved. It yields when a patch is due. */
  *restore({ saved, run: restored }: Restoration, party: Party): Generator<void> {
    const { state, reporter, record } = this.#options;
    this.#nextId = saved.nextId;
    reporter.restore(saved.announcement);
    // A run that was ended from outside may have been saved before the state showed that.
    if (!restored) state.phase = saved.phase === "playing" ? "defeat" : saved.phase;
    if (restored && saved.run && saved.progress) {
      const { header } = saved.run;
      const replay = restored.replay && record?.createReplay(header.id, restored.replay);
      const picture = this.#replays.startRun(party.roster.playersInRun);
      const run = new Run(restored.simulation, { header, state, replay, picture });
      this.#latest = run;
      yield* run.restore(saved.run, saved.progress, restored.entries, party.roster.seated);
      this.#play(run);
      run.sync();
    }
    state.run = saved.runsStarted;
  }

  save(): Pick<SavedRoom, "nextId" | "announcement" | "run"> {
    const run = this.#status === "playing" ? this.#latest?.save() : undefined;
    return { nextId: this.#nextId, announcement: this.#options.reporter.expected, run };
  }

  /** Of the run that is being played, since it was last asked. */
  takeJournal(): JournalEntry[] {
    return this.#journal?.take() ?? [];
  }

  /** The result to report should the process die and the room not be restored. An order that waits has one too. */
  checkpoint(party: Party): RunResult | undefined {
    const { wait } = party.life;
    const reason = FAREWELLS.crash.message;
    if (this.#status === "playing") return this.#latest?.result("aborted", reason);
    return wait && this.#cancellationOf(party, wait.attendance, reason);
  }

  enter(member: Member): Pick<Member, "ship" | "inheritedDamage"> {
    const run = this.#latest as Run;
    const left = run.simulation.world.ships.find(({ id }) => id === member.seat);
    const inheritedDamage = left !== undefined && left.record.player !== member.id && left.hp < left.maxHp;
    run.join(member.seat, member);
    return { ship: run.participants.get(member.id)?.ship ?? member.ship, inheritedDamage };
  }

  leave(seat: number): void {
    this.current?.leave(seat);
  }

  /** One tick. */
  step(): void {
    const run = this.current;
    if (!run) return;
    this.#step(run);
    this.#cuts?.look(run.simulation);
    const { outcome } = run.simulation;
    if (outcome) this.#decide(outcome);
  }

  /** Brings the state up to date, just before a patch. */
  sync(): void {
    const run = this.current;
    if (!run) return;
    const { tick, isFinished } = run.simulation;
    run.sync();
    // Or how long a run was held would change what its bots do.
    if (tick !== this.#botsUpdatedTick) run.updateBots();
    this.#botsUpdatedTick = tick;
    if (isFinished) this.#free();
  }

  readReplay(member: Member, asked: ClientMessages["replay"]): Promise<Piece> {
    const run = this.current?.header.id === asked.id ? this.current : undefined;
    return this.#replays.read(member, asked, () => run?.endPicture());
  }

  /** The room has gone. */
  dispose(): void {
    this.suspend();
    this.#replays.free();
  }

  /** The lines since the last patch. Outside dev mode there are none. */
  takeTrace(): string[] {
    return this.#trace?.take() ?? [];
  }

  abandon(): void {
    this.current?.abandon();
    this.#decide("abandoned");
  }

  abort(reason: string, { isSilent = false } = {}): void {
    this.#despiteFaults(() => {
      this.#decide("aborted", reason, isSilent);
      this.#free();
    });
  }

  suspend(): void {
    this.#status = "none";
    this.#journal = undefined;
    this.#despiteFaults(() => this.#latest?.dispose({ isOver: false }));
  }

  /** Takes the last run's picture out of the state, since it points into a catalogue that is about to go. */
  clearState(): void {
    this.#latest?.clear();
    this.#options.state.level.mode = 0;
  }

  discard(): void {
    this.#bossesKept = this.bossesMet;
    this.abort("The run was restarted.", { isSilent: true });
    this.#latest?.clear();
    // The next run may have to wait, for a player or for headroom.
    this.#options.state.phase = "lobby";
  }

  cancel(party: Party, attendance: Cancellation, reason: string): void {
    this.#options.reporter.report(this.#cancellationOf(party, attendance, reason));
  }

  #play(run: Run): void {
    const { service, reporter, record, log } = this.#options;
    this.#latest = run;
    this.#journal = record?.wantsJournal ? new Journal(run.simulation) : undefined;
    this.#cuts = new CutLog(log.child({ runId: run.header.id }), service.observer);
    this.#trace = service.settings.dev ? new LiveTrace(run.simulation) : undefined;
    this.#status = "playing";
    reporter.startRun(run.header.id);
  }

  #step(run: Run): void {
    const commands = run.step();
    this.#journal?.add(commands);
  }

  #decide(outcome: RunOutcome, reason?: string, isSilent = false): void {
    const run = this.current;
    if (!run || this.#status !== "playing") return;
    this.#status = "ending";
    this.#journal = undefined;
    this.#cuts?.end();
    const playerIds = [...run.participants.keys()];
    const audience = isSilent ? undefined : { playerIds, hasReplay: this.#replays.offer(run.header.id, playerIds) };
    // Not at once: the tick has yet to be synced, and a run that was aborted ends its replay itself.
    const replaySaved = Promise.resolve().then(() => run.saveReplay());
    this.#options.reporter.report(run.decide(outcome, reason), audience, replaySaved);
  }

  #free(): void {
    const run = this.current;
    this.#status = "none";
    run?.dispose();
  }

  #despiteFaults(endRun: () => void): void {
    try {
      endRun();
    } catch (error) {
      this.#options.log.error({ err: error }, "could not free the physics world");
    }
  }

  #headerFor({ config }: Party): RunHeader {
    const { roomId } = this.#options;
    return { id: this.#nextId, roomId, startedAt: new Date().toISOString(), metadata: config.metadata ?? null };
  }

  #cancellationOf(party: Party, attendance: Cancellation, reason: string): RunResult {
    const { seed = "", difficulty, level } = party.config;
    const options = { content: party.content, mode: party.fight.mode, seed, difficulty, startLevel: level };
    return cancellationOf(this.#headerFor(party), options, reason, attendance);
  }
}
