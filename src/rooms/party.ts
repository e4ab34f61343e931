import { randomBytes, randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { type Controls, toTicks } from "../motion/index.ts";
import type { BossRoomState, BotSkill, DevSettings, ResultNotice, RunOutcome } from "../schema/index.ts";
import { minPlayersFor } from "../sim/boss-choice.ts";
import { type Content, lookUp } from "../sim/definitions/content.ts";
import { buildCatalogue } from "../sync/catalogue.ts";
import type { RoomHost } from "./host.ts";
import { DEFAULT_MODE } from "./join-options.ts";
import { copyLobby, copySeats } from "./lobby.ts";
import { Match } from "./match.ts";
import type { RoomPlan } from "./plan.ts";
import { Reporter } from "./reporter.ts";
import { type Occupant, Seats } from "./seats.ts";

const CHECKPOINT_TICKS = toTicks(10);
const BOT_NAMES = ["Ash", "Birch", "Cedar", "Dune", "Ember", "Flint", "Gale", "Hazel"];

export interface PartyOptions {
  host: RoomHost;
  plan: RoomPlan;
  roomId: string;
  state: BossRoomState;
  log: Logger;
  announce(notice: ResultNotice): void;
}

/** The people in a room and the runs that they play: ready check, run, result, and round again. No sockets. */
export class Party {
  readonly seats: Seats;
  readonly reporter: Reporter;
  readonly #options: PartyOptions;
  #content: Content;
  #match: Match | undefined;
  #isDecided = true;
  #botsMade = 0;
  #dev: DevSettings = {};
  #mustRestart = false;

  constructor(options: PartyOptions) {
    this.#options = options;
    this.reporter = new Reporter(options.host.onResult, options.log, options.announce);
    this.#content = options.host.content;
    this.seats = new Seats(options.plan.maxPlayers ?? options.host.settings.maxPlayers);
    options.state.catalogue = buildCatalogue(this.#content);
  }

  get content(): Content {
    return this.#content;
  }

  /** The run that has a world, if any. */
  get match(): Match | undefined {
    return this.#match?.isRunning ? this.#match : undefined;
  }

  /** Whether a run has started and has no outcome yet. */
  get isFighting(): boolean {
    return !this.#isDecided;
  }

  get isOrdered(): boolean {
    return this.#options.plan.access === "ordered";
  }

  get hasPlayed(): boolean {
    return this.#match !== undefined;
  }

  /** Whether everyone here has asked for a run. It may still lack players. */
  get isEager(): boolean {
    const present = this.seats.humans.filter(({ connected }) => connected);
    return present.length > 0 && present.every(({ ready }) => ready);
  }

  /** An ordered fight is played once, so that one order cannot be farmed for many results. */
  get isSpent(): boolean {
    return this.isOrdered && this.hasPlayed && this.#isDecided;
  }

  sit(seat: number, occupant: Occupant): void {
    this.seats.sit(seat, occupant);
    this.match?.seat(seat, occupant);
  }

  /** In a room that bots fill, one takes over a ship that is left mid-fight. */
  vacate(seat: number): void {
    const [ship, skill] = [this.seats.taken.get(seat)?.ship, this.#fillSkill()];
    this.seats.vacate(seat);
    this.match?.unseat(seat);
    if (!this.isFighting) return;
    if (this.seats.humans.length === 0) this.#abandon();
    else if (skill) this.addBot(seat, skill, ship);
  }

  /** By default the bot takes a ship of which the party has fewest. */
  addBot(seat: number, skill: BotSkill, ship?: string): void {
    const flown = [...this.seats.taken.values()].map((occupant) => occupant.ship);
    const pilotsOf = (id: string): number => flown.filter((other) => other === id).length;
    const [rarest = ""] = [...this.#content.ships.keys()].sort((a, b) => pilotsOf(a) - pilotsOf(b));
    const name = `${BOT_NAMES[seat - 1]} (bot)`;
    const unowned = { userId: undefined, sessionId: "", loadout: undefined, isShipFixed: false };
    this.sit(seat, {
      ...unowned,
      player: `bot:${++this.#botsMade}`,
      name,
      skill,
      ship: ship ?? rarest,
      ready: true,
      connected: true,
    });
  }

  /** Starts the run again with other dev settings. */
  restart(settings: DevSettings): void {
    this.#dev = settings;
    this.#mustRestart = true;
  }

  step(inputs: ReadonlyMap<number, Controls>): void {
    const { match } = this;
    if (!match) return;
    for (const [seat, controls] of inputs) match.press(seat, controls);
    match.step();
    const { outcome, tick } = match.simulation;
    if (outcome) this.#decide(outcome);
    else if (tick % CHECKPOINT_TICKS === 0) this.#checkpoint(match);
  }

  /** Brings the state up to date, just before a patch. Runs start and stop only here, so no patch shows half of that. */
  sync(spectators: number): void {
    const { host, state, plan } = this.#options;
    const isStale = this.#content !== host.content;
    const restarts = this.#mustRestart || (isStale && this.#match !== undefined);
    if (restarts) this.end("aborted", "The run was restarted.", { isSilent: true });
    if (isStale) this.#adopt(host.content);
    if (!this.match && !host.isDraining && (restarts || this.#isReady())) this.#start();
    this.#mustRestart = false;

    copySeats(state.seats, this.seats, this.#content);
    this.match?.sync();
    if (this.match?.simulation.isFinished) this.match.stop();
    const counts = { minPlayers: this.#minPlayers(), maxPlayers: this.seats.size, spectators };
    copyLobby(state.lobby, { ...this.#runChoice(), ...counts, code: plan.code, dev: host.settings.dev }, host.problems);
    this.reporter.release();
  }

  /** Ends the run from outside, if there is one, and frees its world. Never throws, even after a Rapier panic. */
  end(outcome: RunOutcome, reason?: string, { isSilent = false } = {}): void {
    try {
      this.#decide(outcome, reason, isSilent);
      this.reporter.release();
      this.match?.stop();
    } catch (error) {
      this.#options.log.error({ err: error }, "could not free the physics world");
    }
  }

  /** The last player has gone. Bots do not play on alone, and nobody is left to earn a result. */
  #abandon(): void {
    this.match?.abandon();
    this.#decide("abandoned");
  }

  #isReady(): boolean {
    if (this.isSpent || !this.isEager) return false;
    return (this.#fillSkill() ? this.seats.size : this.seats.taken.size) >= this.#minPlayers();
  }

  #start(): void {
    const { host, plan, roomId, state, log } = this.#options;
    const skill = this.#fillSkill();
    if (skill) for (const seat of this.seats.empty) this.addBot(seat, skill);
    const id = randomUUID();
    const replay = host.replays?.create(id);
    const header = {
      id,
      roomId,
      startedAt: new Date().toISOString(),
      metadata: plan.metadata ?? null,
      ...(replay && { replay: replay.name }),
    };
    const seed = this.#dev.seed ?? plan.seed ?? randomBytes(8).toString("hex");
    const tuning = { difficulty: plan.difficulty, startPhase: this.#dev.phase, invulnerable: this.#dev.invulnerable };
    this.#match?.clear();
    this.seats.forgetDepartures();
    const match = new Match(header, { content: this.#content, seed, ...this.#runChoice(), ...tuning }, state, replay);
    this.#match = match;
    this.#isDecided = false;
    this.reporter.startRun(id);
    for (const [seat, occupant] of this.seats.taken) match.seat(seat, occupant);
    log.info({ runId: header.id, mode: plan.mode, seed, seats: this.seats.taken.size }, "run started");
    this.#checkpoint(match);
    match.step();
  }

  #checkpoint(match: Match): void {
    this.#options.host.observer.checkpoint?.(match.result("aborted", "The server stopped unexpectedly."));
  }

  #decide(outcome: RunOutcome, reason?: string, isSilent = false): void {
    if (this.#isDecided || !this.#match) return;
    this.#isDecided = true;
    for (const occupant of this.seats.humans) occupant.ready = false;
    this.reporter.report(this.#match.decide(outcome, reason), isSilent);
  }

  /** Only in dev mode does content change under a room, and then what the party chose may be gone. */
  #adopt(content: Content): void {
    this.#content = content;
    this.#match?.clear();
    this.#options.state.catalogue = buildCatalogue(content);
    for (const occupant of this.seats.taken.values()) {
      if (!content.ships.has(occupant.ship)) occupant.ship = content.ships.keys().next().value as string;
    }
  }

  #runChoice(): { mode: string; boss: string | undefined } {
    const { mode, boss = "" } = this.#options.plan;
    return {
      mode: this.#content.runs.has(mode) ? mode : DEFAULT_MODE,
      boss: this.#content.bosses.has(boss) ? boss : undefined,
    };
  }

  #minPlayers(): number {
    const { mode, boss } = this.#runChoice();
    return minPlayersFor(this.#content, lookUp(this.#content.runs, mode, "mode"), boss);
  }

  #fillSkill(): BotSkill | undefined {
    return this.#options.plan.bots ?? this.#options.host.settings.bots;
  }
}
