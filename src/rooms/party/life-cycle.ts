import type { Farewell } from "../../schema/index.ts";
import { FAREWELLS } from "../farewells.ts";
import type { Demand } from "../scheduling/load.ts";
import { Hold } from "./hold.ts";
import { type Member, wantsToEnter } from "./member.ts";
import { OrderWait } from "./order-wait.ts";
import type { Party, PartyOptions } from "./party.ts";
import { checkReady, chooseEntrants, countReady, isProtocol1 } from "./ready-check.ts";

/**
 *     waiting ⇄ lobby ⇄ countdown → playing → ending → lobby, or finished for an order
 *
 * A ready lobby skips the countdown, so does a leader by way of `starting`, and any state can become `closed`.
 */
export type PartyState =
  | "waiting" // An order lacks players.
  | "lobby" // Before a run, or on its result screen.
  | "countdown"
  | "starting" // The leader has said so, and the next `advance` starts the run.
  | "playing"
  | "ending" // The outcome is known, and the world is still up.
  | "finished" // An order is played once, so that it cannot be farmed for many results.
  | "closed";

/** Its leader can start at once, so this only has to get a party past a leader who has walked away. */
const PARTY_COUNTDOWN_SECONDS = 180;
/** How long a room waits with nobody in it: for its first player, or for an order's run. */
const FIRST_JOIN_SECONDS = 8;
const ORDER_EXPIRY_SECONDS = 300;
/** How long a lobby on a draining process waits for another to take it. */
const HANDOVER_PATIENCE_MS = 15_000;
/** A room between runs counts towards the load until nobody has done anything in it for this long. */
const EXPECTED_MS = 60_000;
/** A run that waits for headroom says so after the first of these, and after the second its party had better go elsewhere. */
const QUEUE_MS = { shown: 1000, longest: 20_000 };

/** What a restored party's state is worked out from. A countdown starts again. */
export interface SavedLife {
  hasPlayed: boolean;
  isIntroAhead: boolean;
  /** In whole steps of `AGE_STEP_MS`, so that it changes seldom. */
  ageMs: number;
}

/** A room is saved whenever that would change something, and so at least this often. */
const AGE_STEP_MS = 10_000;

/** A party's state machine: when its runs start and end, and when its room closes. */
export class LifeCycle {
  readonly hold = new Hold();
  /** It is closed here, and goes on elsewhere. */
  isSuspended = false;
  readonly #party: Party;
  readonly #options: PartyOptions;
  #state: PartyState;
  #wait: OrderWait | undefined;
  #hasPlayed = false;
  #isRestarting = false;
  #ageMs = 0;
  #idleMs = 0;
  /** Unlike idle time, it also passes while nobody is here. */
  #quietMs = 0;
  #queuedMs = 0;
  #drainMs = 0;
  #countdownMs = 0;
  /** How many were ready when the countdown began. */
  #quorum = 0;

  constructor(party: Party, options: PartyOptions) {
    this.#party = party;
    this.#options = options;
    this.#wait = party.config.waitFor && new OrderWait(party.config.waitFor, party.roster);
    this.#state = this.#wait ? "waiting" : "lobby";
  }

  get state(): PartyState {
    return this.#state;
  }

  get hasPlayed(): boolean {
    return this.#hasPlayed;
  }

  get demand(): Demand {
    if (this.#options.runs.status !== "none") return this.hold.state === "none" ? "playing" : "held";
    if (this.#state === "finished" || this.#state === "closed") return "idle";
    return this.#state === "countdown" || this.#queuedMs > 0 || this.#quietMs < EXPECTED_MS ? "expected" : "idle";
  }

  get isQueued(): boolean {
    return this.#queuedMs >= QUEUE_MS.shown;
  }

  /** For an order with `waitFor`, until its run starts or its room closes. */
  get wait(): OrderWait | undefined {
    return this.#wait;
  }

  /** What the timer of this state has left, if it has one. */
  get timerMs(): { start?: number; wait?: number; idle?: number } {
    if (this.#state === "countdown") return { start: this.#countdownMs };
    if (this.#state === "waiting") return { wait: this.#wait?.leftMs };
    const { idleSeconds } = this.#party.settings;
    return idleSeconds && this.#isIdling ? { idle: idleSeconds * 1000 - this.#idleMs } : {};
  }

  save(): SavedLife {
    const ageMs = this.#ageMs - (this.#ageMs % AGE_STEP_MS);
    return { hasPlayed: this.#hasPlayed, isIntroAhead: this.hold.isIntroAhead, ageMs };
  }

  /** If there is a run, it waits `resumeSeconds` for a player to come back. */
  restore({ hasPlayed, isIntroAhead, ageMs }: SavedLife, resumeSeconds: number | undefined): void {
    const { config, settings } = this.#party;
    this.#hasPlayed = hasPlayed;
    this.#ageMs = ageMs;
    // Or a deploy's forgotten lobbies would fill the successor before any fight had moved.
    this.#quietMs = EXPECTED_MS;
    if (this.#wait) this.#wait.leftMs -= ageMs;
    if (!hasPlayed) return;
    this.#wait = undefined;
    this.#state = resumeSeconds !== undefined ? "playing" : config.access === "ordered" ? "finished" : "lobby";
    if (resumeSeconds !== undefined) this.hold.awaitReturn(resumeSeconds, isIntroAhead ? settings.introSeconds : 0);
  }

  /** Lets time pass, and makes whichever change of state is due. */
  advance(elapsedMs: number): void {
    this.#ageMs += elapsedMs;
    this.#quietMs += elapsedMs;
    if (this.#options.service.isDraining) this.#drainMs += elapsedMs;
    this.#countdownMs = Math.max(0, this.#countdownMs - elapsedMs);
    if (this.#wait) this.#wait.leftMs -= elapsedMs;
    if (this.#isIdling) this.#passIdleTime(elapsedMs);
    if (this.#state === "playing") this.#whilePlaying(elapsedMs);
    else if (this.#state === "ending") this.#whileEnding();
    else if (this.#state !== "closed") this.#betweenRuns(elapsedMs);
  }

  noteActivity(member: Member): void {
    this.#idleMs = 0;
    this.#quietMs = 0;
    member.silentMs = 0;
  }

  /** Skips the ready check, and what is left of a victory's pause. */
  startNow(): void {
    this.#options.runs.abort(FAREWELLS.closed.message);
    this.#state = "starting";
  }

  /** For dev mode: starts the run again, with everyone and with no intro. One that was paused stays so. */
  restart(): void {
    this.#options.runs.discard();
    this.#isRestarting = true;
    if (this.hold.state !== "paused") this.hold.release();
    for (const player of this.#party.roster.players) player.ready = true;
    this.#state = "starting";
  }

  /** Everyone has to ready again. */
  resetReadyCheck(): void {
    for (const player of this.#party.roster.players) player.ready = false;
    if (this.#state === "countdown" || this.#state === "starting") this.#state = "lobby";
  }

  /** Bots do not play on alone, and nobody is left to earn a result. */
  abandonRun(): void {
    this.#options.runs.abandon();
    this.#endRun();
  }

  /** Aborts the run, or cancels the order, and ends the room. */
  close(farewell: Farewell): void {
    if (this.#state === "closed") return;
    const { runs, onClose } = this.#options;
    const attendance = runs.status === "none" ? this.#wait?.attendance : undefined;
    this.#state = "closed";
    this.#wait = undefined;
    if (attendance) runs.cancel(this.#party, attendance, farewell.message);
    else runs.abort(farewell.message);
    onClose(farewell);
  }

  /** Ends the room on this process, with no result: it goes on from what the store has. */
  suspend(): void {
    this.#state = "closed";
    this.isSuspended = true;
    this.#options.runs.suspend();
  }

  #passIdleTime(elapsedMs: number): void {
    const { config, roster } = this.#party;
    this.#idleMs += elapsedMs;
    // Friends talk elsewhere, and have a leader.
    if (config.access !== "party") for (const player of roster.players) player.silentMs += elapsedMs;
  }

  #whilePlaying(elapsedMs: number): void {
    const party = this.#party;
    if (this.#options.runs.status !== "playing") this.#endRun();
    else for (const player of party.roster.players) if (!player.isInRun && wantsToEnter(player)) party.enterRun(player);
    // An intro costs nothing, so only its end shows what a rush of runs will take.
    const isQueued = this.hold.endsIntroIn(elapsedMs) && !this.#options.service.load.takeStart({ isHeld: true });
    this.#queuedMs = isQueued ? this.#queuedMs + elapsedMs : 0;
    if (!isQueued) this.hold.advance(elapsedMs, party.roster.playersInRun, this.#mustFinish);
    if (this.hold.hasTimedOut) this.close(FAREWELLS.crash);
    else if (this.#queuedMs >= QUEUE_MS.longest) this.close(FAREWELLS.overloaded);
  }

  #whileEnding(): void {
    const { isDeserted, roster, config } = this.#party;
    if (isDeserted && roster.spectators.length === 0) this.close(FAREWELLS.closed);
    else if (this.#options.runs.status === "none") this.#state = config.access === "ordered" ? "finished" : "lobby";
  }

  #betweenRuns(elapsedMs: number): void {
    const { isDraining, load } = this.#options.service;
    const farewell = this.#reasonToClose();
    const next = this.#nextBetweenRuns();
    const isQueued = next === "playing" && !farewell && !isDraining && !load.takeStart();
    this.#queuedMs = isQueued ? this.#queuedMs + elapsedMs : 0;
    if (farewell) this.close(farewell);
    else if (isDraining || isQueued) return;
    else if (next === "playing") this.#startRun();
    else if (next === "countdown" && this.#state !== next) this.#startCountdown();
    else this.#state = next;
  }

  #nextBetweenRuns(): PartyState {
    const { playersNeeded: needed, roster } = this.#party;
    const { players } = roster;
    if (this.#state === "finished") return "finished";
    if (this.#state === "starting" && players.some(wantsToEnter)) return "playing";
    if (this.#wait?.holdsRunBack) return "waiting";
    // Newcomers do not stop a countdown, or passers-by could put a run off for ever.
    const goesOn = this.#state === "countdown" && !isProtocol1(players) && countReady(players) >= this.#quorum;
    const next = checkReady(players, needed, goesOn || this.#wait?.isOver === true);
    const isTimeUp = next === "countdown" && this.#state === next && this.#countdownMs === 0;
    // If it runs out while those who asked for it are reloading, it waits for them.
    const isWanted = this.#wait !== undefined || players.some(({ ready, connected }) => ready && connected);
    return isTimeUp && isWanted && this.#entrants.length >= Math.max(1, needed) ? "playing" : next;
  }

  #reasonToClose(): Farewell | undefined {
    if (this.#mustFinish) return FAREWELLS.shutdown;
    if (this.#queuedMs >= QUEUE_MS.longest) return FAREWELLS.overloaded;
    if (this.#wait?.hasFailed(this.#party.playersNeeded)) return FAREWELLS.cancelled;
    if ((this.timerMs.idle ?? 1) <= 0) return FAREWELLS.idle;
    return this.#party.isDeserted && !this.#expectsPlayers ? FAREWELLS.closed : undefined;
  }

  #startCountdown(): void {
    const { config, settings, roster } = this.#party;
    this.#quorum = countReady(roster.players);
    this.#countdownMs = 1000 * (config.access === "party" ? PARTY_COUNTDOWN_SECONDS : settings.countdownSeconds);
    this.#state = "countdown";
  }

  #startRun(): void {
    const party = this.#party;
    const { roster, fillSkill } = party;
    const chosen = this.#entrants;
    if (fillSkill) for (const seat of roster.emptySeats) party.addBot(seat, fillSkill);
    const entrants = roster.seated.filter((member) => member.skill || chosen.includes(member));
    roster.beginRun(entrants);
    this.#state = "playing";
    this.#hasPlayed = true;
    if (!this.#isRestarting) this.hold.startIntro(party.settings.introSeconds, roster.playersInRun);
    this.#isRestarting = false;
    this.#options.runs.start(party, entrants);
    // Only now, so that an order whose run could not be made is still reported.
    this.#wait = undefined;
  }

  #endRun(): void {
    this.#state = "ending";
    this.#drainMs = 0;
    this.#idleMs = 0;
    this.#quietMs = 0;
    this.#queuedMs = 0;
    this.hold.release();
    this.resetReadyCheck();
    for (const player of this.#party.roster.playersInRun) player.silentMs = 0;
  }

  /** Its process is stopping, and it is not about to move to another. */
  get #mustFinish(): boolean {
    const { isDraining, isHandingOver } = this.#options.service;
    return isDraining && !(isHandingOver && this.#party.canMove && this.#drainMs < HANDOVER_PATIENCE_MS);
  }

  /** Nobody sits out a run that has waited for them. */
  get #entrants(): Member[] {
    const { roster, playersNeeded } = this.#party;
    return chooseEntrants(roster.players, this.#wait ? roster.size : playersNeeded);
  }

  /** An order waits for its players even if one has looked in and gone. */
  get #expectsPlayers(): boolean {
    const { config, roster } = this.#party;
    if (config.access !== "ordered") return roster.isNew && this.#ageMs < FIRST_JOIN_SECONDS * 1000;
    return this.#wait !== undefined || (!this.#hasPlayed && this.#ageMs < ORDER_EXPIRY_SECONDS * 1000);
  }

  /** Time spent away does not count, since nobody could have seen the warning. */
  get #isIdling(): boolean {
    const isAnyoneHere = this.#party.roster.players.some(({ connected }) => connected);
    return isAnyoneHere && (this.#state === "lobby" || this.#state === "finished");
  }
}
