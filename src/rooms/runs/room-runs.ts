import { randomBytes, randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { toTicks } from "../../motion/index.ts";
import { cancellationOf, type RunHeader } from "../../run/result.ts";
import { Run } from "../../run/run.ts";
import type {
  BossRoomState,
  Cancellation,
  ClientMessages,
  ReplayPiece,
  RunOutcome,
  RunResult,
} from "../../schema/index.ts";
import { isBossLevel } from "../../sim/definitions/content.ts";
import type { LevelBosses, TunedOptions } from "../../sim/run.ts";
import { tuningFor } from "../party/dev.ts";
import type { Member } from "../party/member.ts";
import type { Party, Runs } from "../party/party.ts";
import { runNeed } from "../protocol-needs.ts";
import type { RoomService } from "../service.ts";
import { CutLog } from "./cut-log.ts";
import { LiveTrace } from "./live-trace.ts";
import { PlayerReplays } from "./player-replays.ts";
import type { Reporter } from "./reporter.ts";

/** Each is in the run's result, and a guest is a new one with every join. */
const MAX_PARTICIPANTS = 256;
const CHECKPOINT_TICKS = toTicks(10);
const CRASH = "The server stopped unexpectedly.";

export interface RoomRunsOptions {
  service: RoomService;
  roomId: string;
  state: BossRoomState;
  reporter: Reporter;
  log: Logger;
}

/** A room's runs, one after another. It starts each, and sees that each has exactly one result. */
export class RoomRuns implements Runs {
  readonly #options: RoomRunsOptions;
  readonly #replays: PlayerReplays;
  #status: Runs["status"] = "none";
  /** It stays after its world has gone, since the state still shows it. */
  #latest: Run | undefined;
  #cuts: CutLog | undefined;
  #trace: LiveTrace | undefined;
  /** The bosses that a restart is to meet again. */
  #bossesKept: LevelBosses = {};
  /** The tick that the bots last looked at. */
  #thoughtTick: number | undefined;
  /** Known in advance, so that an order has one result whether it is played or cancelled. */
  #nextId = randomUUID();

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

  /** By the latest run, and by those that it was a restart of. */
  get bossesMet(): LevelBosses {
    if (!this.#latest) return {};
    const { options, run, bosses } = this.#latest.simulation.world;
    const { startLevel = 1, levelBosses }: TunedOptions = options;
    const levels = run.levels.flatMap((level, index) =>
      isBossLevel(level) && index + 1 >= startLevel ? index + 1 : [],
    );
    return { ...levelBosses, ...Object.fromEntries(bosses.map(({ boss }, index) => [levels[index], boss])) };
  }

  hasHad({ id }: Member): boolean {
    return this.current?.participants.has(id) ?? false;
  }

  start(party: Party, entrants: readonly Member[]): void {
    const { service, state, reporter, log } = this.#options;
    const { config, content, fight, dev } = party;
    const header = this.#headerFor(party);
    const seed = dev.seed ?? config.seed ?? randomBytes(8).toString("hex");
    const protocol = party.oldestClient === 1 && content.needs.bosses.size > 0 ? 1 : undefined;
    // A seed from a bug report has to draw its own bosses.
    const isOtherSeed = dev.seed !== undefined && dev.seed !== this.#latest?.simulation.world.options.seed;
    const kept = Object.entries(isOtherSeed ? {} : this.#bossesKept).filter(
      ([, id]) => !protocol || !content.needs.bosses.has(id),
    );
    const tuning = tuningFor({ content, ...fight }, dev, Object.fromEntries(kept));
    this.#bossesKept = {};
    this.#thoughtTick = undefined;
    this.#nextId = randomUUID();
    this.#latest?.clear();
    const run = new Run(
      { content, seed, ...fight, difficulty: config.difficulty, protocol, ...tuning },
      { header, state, replay: service.replays?.create(header.id), picture: this.#replays.startRun(entrants) },
    );
    this.#latest = run;
    this.#cuts = new CutLog(log.child({ runId: header.id }), service.observer);
    this.#trace = service.settings.dev ? new LiveTrace(run.simulation) : undefined;
    this.#status = "playing";
    reporter.startRun(header.id);
    for (const member of entrants) run.join(member.seat, member);
    log.info({ runId: header.id, mode: fight.mode, seed, seats: entrants.length }, "run started");
    service.observer.checkpoint?.(run.result("aborted", CRASH));
    run.step();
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
    run.step();
    this.#cuts?.look(run.simulation);
    const { outcome, tick } = run.simulation;
    if (outcome) this.#decide(outcome);
    else if (tick % CHECKPOINT_TICKS === 0) this.#options.service.observer.checkpoint?.(run.result("aborted", CRASH));
  }

  /** Brings the state up to date, just before a patch. */
  sync(): void {
    const run = this.current;
    if (!run) return;
    const { tick, isFinished } = run.simulation;
    run.sync();
    // Or how long a run was held would change what its bots do.
    if (tick !== this.#thoughtTick) run.think();
    this.#thoughtTick = tick;
    if (isFinished) this.#free();
  }

  readReplay(member: Member, asked: ClientMessages["replay"]): Promise<ReplayPiece> {
    const run = this.current?.header.id === asked.id ? this.current : undefined;
    return this.#replays.read(member, asked, () => run?.endPicture());
  }

  /** The room has gone. */
  dispose(): void {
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
    try {
      this.#decide("aborted", reason, isSilent);
      this.#free();
    } catch (error) {
      this.#options.log.error({ err: error }, "could not free the physics world");
    }
  }

  discard(): void {
    this.#bossesKept = this.bossesMet;
    this.abort("The run was restarted.", { isSilent: true });
    this.#latest?.clear();
  }

  cancel(party: Party, attendance: Cancellation, reason: string): void {
    this.#options.reporter.report(this.#cancellationOf(party, attendance, reason));
  }

  /** For an order that still waits, so that its backend hears of it even if the process dies. */
  checkpointOrder(party: Party): void {
    const { wait } = party.life;
    if (wait) this.#options.service.observer.checkpoint?.(this.#cancellationOf(party, wait.attendance, CRASH));
  }

  #decide(outcome: RunOutcome, reason?: string, isSilent = false): void {
    const run = this.current;
    if (!run || this.#status !== "playing") return;
    this.#status = "ending";
    this.#cuts?.end();
    const playerIds = [...run.participants.keys()];
    const audience = isSilent ? undefined : { playerIds, hasReplay: this.#replays.offer(run.header.id, playerIds) };
    this.#options.reporter.report(run.decide(outcome, reason), audience);
  }

  #free(): void {
    const run = this.current;
    this.#status = "none";
    run?.dispose();
  }

  #headerFor({ config }: Party): RunHeader {
    const { roomId } = this.#options;
    return { id: this.#nextId, roomId, startedAt: new Date().toISOString(), metadata: config.metadata ?? null };
  }

  #cancellationOf(party: Party, attendance: Cancellation, reason: string): RunResult {
    const { seed = "", difficulty } = party.config;
    const options = { content: party.content, mode: party.fight.mode, seed, difficulty };
    return cancellationOf(this.#headerFor(party), options, reason, attendance);
  }
}
