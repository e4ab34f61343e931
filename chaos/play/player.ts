import { Bot } from "../../loadtest/bots/bot.ts";
import { emptyStats, takeStats } from "../../loadtest/bots/stats.ts";
import type { ResultNotice, Session } from "../../src/client/index.ts";
import type { Observations, Sighting } from "../observations.ts";

/** Longer than the server takes to give up on storing a result. */
const NOTICE_LIMIT_MS = 15_000;
/** On the result screen. A run that is wrongly played again has to find someone there. */
const LINGER_MS = 700;

export interface PlayerOptions {
  seen: Observations;
  /** Asked after each run. */
  wantsRun(runsPlayed: number): boolean;
  /** This player is saying that they are ready, and all the others have. */
  onLastReady(): void;
}

/** A bot on a real socket, who notes what they see. They never leave a run, so none has a reason to be abandoned. */
export class Player {
  readonly session: Session;
  /** Resolves when the session has closed, for whatever reason. */
  readonly gone: Promise<unknown>;
  readonly #options: PlayerOptions;
  readonly #stats = emptyStats();
  readonly #bot: Bot;
  readonly #sightings: Sighting[] = [];
  /** Those that came on a new socket before its state did. */
  readonly #notices: ResultNotice[] = [];
  #last = { run: 0, tick: 0 };
  #hasDropped = false;
  #isInRun = false;
  #wantsRun = true;
  /** When it last was in play, without a link, or told of a result. */
  #busyMs = performance.now();

  constructor(session: Session, options: PlayerOptions) {
    this.session = session;
    this.gone = new Promise((resolve) => session.on("closed", resolve));
    this.#options = options;
    this.#bot = new Bot(session, { skill: "competent", isLight: false, stats: this.#stats, isFighting: () => false });
    session.on("change", () => this.#look());
    session.on("status", (status) => {
      this.#hasDropped ||= status === "reconnecting";
    });
    session.on("result", (notice) => {
      this.#notices.push(notice);
      if (session.status === "connected") this.#takeNotices();
    });
    session.on("closed", ({ reason, message }) => reason !== "left" && this.#noteLoss(`${message} (${reason})`));
    this.#look();
  }

  get hasPlayed(): boolean {
    return this.#sightings.length > 0;
  }

  /** Whether it is neither reconnecting nor held. */
  get isSettled(): boolean {
    return this.session.status === "connected" && this.session.state.lobby.hold === "none";
  }

  frame(nowMs: number): void {
    const { session } = this;
    for (const { kind, message } of takeStats(this.#stats).errors)
      if (kind === "decode") this.#options.seen.errors.push(`A patch of room ${session.roomId}: ${message}`);
    if (!this.#bot.isConnected) {
      this.#busyMs = nowMs;
      return;
    }
    this.#bot.play(nowMs);
    const seat = session.state.seats.get(String(session.seat));
    const isPlaying = session.state.phase === "playing" && !seat?.sittingOut;
    if (isPlaying) this.#busyMs = nowMs;
    else if (this.#isInRun) {
      if (nowMs - this.#busyMs > NOTICE_LIMIT_MS) this.#endRun();
    } else if (this.#wantsRun) {
      if (!seat?.ready) this.#ready();
    } else if (nowMs - this.#busyMs > LINGER_MS) void session.leave();
  }

  #ready(): void {
    const { state } = this.session;
    const unready = [...state.seats.values()].filter(({ ready, bot }) => !ready && !bot);
    void this.#bot.ready();
    if (unready.length === 1 && state.phase !== "playing") this.#options.onLastReady();
  }

  #look(): void {
    const { roomId, seat, state } = this.session;
    const { run, tick, phase } = state;
    const isPlaying = phase === "playing";
    const sighting = this.#sightings.find((known) => known.run === run);
    if (this.#hasDropped && isPlaying && run === this.#last.run)
      this.#options.seen.ticksLost.push(Math.max(0, this.#last.tick - tick));
    this.#hasDropped = false;
    this.#last = { run, tick };
    if (isPlaying && sighting?.told.some(({ saved }) => saved)) sighting.wasPlayedOn = true;
    if (isPlaying && !sighting && state.ships.has(String(seat)) && !state.seats.get(String(seat))?.sittingOut)
      this.#beginRun({ roomId, run, told: [], wasPlayedOn: false });
    this.#takeNotices();
  }

  #beginRun(sighting: Sighting): Sighting {
    this.#sightings.push(sighting);
    this.#options.seen.sightings.push(sighting);
    this.#isInRun = true;
    return sighting;
  }

  #takeNotices(): void {
    const { roomId, state } = this.session;
    for (const notice of this.#notices.splice(0)) {
      if (notice.playerIndex === undefined) continue;
      // A slow store can be overtaken by the start of the next run.
      const late = state.phase === "playing" ? this.#sightings.findLast(({ run }) => run < state.run) : undefined;
      const sighting =
        (late?.told.length === 0 ? late : undefined) ??
        this.#sightings.find(({ run }) => run === state.run) ??
        this.#beginRun({ roomId, run: state.run, told: [], wasPlayedOn: false });
      sighting.told.push(notice);
      if (sighting === this.#sightings.at(-1)) this.#endRun();
    }
  }

  #endRun(): void {
    this.#isInRun = false;
    this.#busyMs = performance.now();
    this.#wantsRun = this.#options.wantsRun(this.#sightings.length);
  }

  #noteLoss(closure: string): void {
    this.#takeNotices();
    const sighting = this.#isInRun ? this.#sightings.at(-1) : undefined;
    if (sighting) sighting.closure = closure;
    else this.#options.seen.lobbiesLost.push(`A session in ${describe(this.session)}. ${closure}`);
  }
}

export function describe({ roomId, status, state }: Session): string {
  return `room ${roomId}: ${status}, run ${state.run}, ${state.phase}, tick ${state.tick}, hold ${state.lobby.hold}`;
}
