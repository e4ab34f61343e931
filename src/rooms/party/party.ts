import type { BotSkill, Cancellation, DevSettings, Farewell, FightChoice } from "../../schema/index.ts";
import { minPlayersFor } from "../../sim/boss-choice.ts";
import { type Content, lookUp } from "../../sim/definitions/content.ts";
import { DEFAULT_MODE, type RoomConfig } from "../config.ts";
import { FAREWELLS } from "../farewells.ts";
import { Reservations } from "../joining/reservations.ts";
import { Refused } from "../refusal.ts";
import type { RoomSettings } from "../settings.ts";
import { type Member, wantsToEnter } from "./member.ts";
import { checkReady, chooseEntrants, findAwaited, isEager } from "./ready-check.ts";
import { Roster } from "./roster.ts";

/**
 *   waiting ⇄ lobby ⇄ countdown → starting → playing → ending → lobby, or finished. Any of them → closed.
 *
 * `waiting`: an order lacks players. `starting`: the next `advance` starts the run. `ending`: the outcome is known, and the
 * world is still up. `finished`: an order's one run is over, so that it cannot be farmed for many results.
 */
export type PartyState = "waiting" | "lobby" | "countdown" | "starting" | "playing" | "ending" | "finished" | "closed";

/** What a party needs of its runs. */
export interface Runs {
  readonly status: "none" | "playing" | "ending";
  /** Whether the run can take no more players than those that it has had. */
  readonly isFull: boolean;
  hasHad(member: Member): boolean;
  start(party: Party, entrants: readonly Member[]): void;
  /** Gives a member a ship in mid-run. */
  enter(member: Member): Pick<Member, "ship" | "inheritedDamage">;
  leave(seat: number): void;
  abandon(): void;
  /** Ends the run, if there is one, and frees its world. Never throws. */
  abort(reason: string): void;
  /** For dev mode: the same, but nobody is told, and the state is emptied. */
  discard(dev?: DevSettings): void;
  /** Reports an order whose run never started. */
  cancel(party: Party, reason: string): void;
}

export interface PartyOptions {
  config: RoomConfig;
  service: { readonly settings: RoomSettings; readonly content: Content; readonly isDraining: boolean };
  runs: Runs;
  /** This session is no member's any more. */
  dismiss(sessionId: string, farewell?: Farewell): void;
  onClose(farewell: Farewell): void;
}

/** Its leader can start at once, so this only has to get a party past a leader who has walked away. */
const PARTY_COUNTDOWN_SECONDS = 180;
/** A host who switches app to send the link is dropped, and must still have a party to come back to. */
const LONE_HOST_SECONDS = 300;
/** How long a room waits with nobody in it: for its first player, or for an order's run. */
const FIRST_JOIN_SECONDS = 8;
const ORDER_EXPIRY_SECONDS = 300;

/** The people in a room and its life cycle. It has no sockets and no clock: time passes only through `advance`. */
export class Party {
  readonly roster: Roster;
  readonly reservations = new Reservations();
  readonly settings: RoomSettings;
  config: RoomConfig;
  content: Content;
  readonly #options: PartyOptions;
  readonly #runs: Runs;
  #state: PartyState;
  #hasHadMembers = false;
  #hasPlayed = false;
  #ageMs = 0;
  #idleMs = 0;
  #countdownMs = 0;

  constructor(options: PartyOptions) {
    this.#options = options;
    this.#runs = options.runs;
    this.settings = options.service.settings;
    this.config = options.config;
    this.content = options.service.content;
    this.roster = new Roster(this.config.maxPlayers ?? this.settings.maxPlayers);
    this.#state = this.config.waitFor ? "waiting" : "lobby";
  }

  get state(): PartyState {
    return this.#state;
  }

  get hasPlayed(): boolean {
    return this.#hasPlayed;
  }

  get leader(): Member | undefined {
    return this.config.access === "party" ? this.roster.firstInLine : undefined;
  }

  /** Only in dev mode does content change under a room, and then what the party chose may be gone. */
  get fight(): { mode: string; boss: string | undefined } {
    const { mode, boss = "" } = this.config;
    const { runs, bosses } = this.content;
    return { mode: runs.has(mode) ? mode : DEFAULT_MODE, boss: bosses.has(boss) ? boss : undefined };
  }

  get minPlayers(): number {
    const { mode, boss } = this.fight;
    return minPlayersFor(this.content, lookUp(this.content.runs, mode, "mode"), boss);
  }

  /** Who has come so far, for an order with `waitFor` whose run has yet to start. */
  get attendance(): (Cancellation & { awaited: number }) | undefined {
    const { waitFor } = this.config;
    if (!waitFor || this.#hasPlayed) return undefined;
    const { count, users } = findAwaited(waitFor, this.roster.players);
    return { arrived: this.roster.players.length, missingUsers: users, awaited: count };
  }

  /** Users for whom a seat is kept. */
  get expectedUsers(): string[] {
    const coming = this.reservations.toPlay.flatMap(({ identity }) => identity?.userId ?? []);
    const awaited = this.#waitMs > 0 ? (this.attendance?.missingUsers ?? []) : [];
    const { players } = this.roster;
    return [...new Set([...coming, ...awaited])].filter((user) => !players.some(({ userId }) => userId === user));
  }

  get freeSeats(): number {
    const guestsComing = this.reservations.toPlay.filter(({ identity }) => !identity);
    return this.roster.size - this.roster.players.length - this.expectedUsers.length - guestsComing.length;
  }

  /** Not while it looks at its result, since it may never ready up again. */
  get takesQuickPlay(): boolean {
    if (this.#state === "closed" || this.#options.service.isDraining || this.#runs.isFull) return false;
    return !this.#hasPlayed || this.#state === "playing" || isEager(this.roster.players);
  }

  /** What each timer has left, if it is running. */
  get timersMs(): { start?: number; wait?: number; idle?: number } {
    if (this.#state === "countdown") return { start: this.#countdownMs };
    if (this.#state === "waiting") return { wait: this.#waitMs };
    const { idleSeconds } = this.settings;
    return idleSeconds && this.#isIdling ? { idle: idleSeconds * 1000 - this.#idleMs } : {};
  }

  join(member: Member, wantsSeat: boolean): void {
    member.missedRun = this.#hasPlayed && this.#state !== "playing";
    if (wantsSeat) this.seat(member);
    else this.roster.addSpectator(member);
    this.#hasHadMembers = true;
  }

  /** For a newcomer or a spectator. In mid-run they enter at once. */
  seat(member: Member): void {
    const { roster } = this;
    const isPlaying = this.#state === "playing";
    const seat = roster.chooseSeat(member);
    if (seat === undefined) throw new Refused("roomFull", "This room is full.");
    if (isPlaying && this.#runs.isFull && !this.#runs.hasHad(member))
      throw new Refused("roomFull", "This run has had as many players as one can. Join the next one.");
    member.name ||= `Pilot ${seat}`;
    member.ship = this.#knownShip(member.ship || roster.formerSelf(member)?.ship);
    const replaced = roster.seat(member, seat);
    if (isPlaying) this.#enter(member);
    else if (replaced?.isInRun) this.#runs.leave(seat);
    if (replaced?.sessionId) this.#options.dismiss(replaced.sessionId, FAREWELLS.replaced);
    this.noteActivity();
  }

  /** Their link has gone. Their place is kept for a while. */
  drop(member: Member): void {
    if (!member.connected) return;
    const isAlone = !this.roster.players.some((other) => other !== member && other.connected);
    const isLoneHost =
      isAlone && this.config.access === "party" && member.protocol > 1 && member.seat > 0 && this.#state !== "playing";
    const keptSeconds = Math.max(this.settings.reconnectSeconds, isLoneHost ? LONE_HOST_SECONDS : 0);
    Object.assign(member, { connected: false, awayMs: 0, keptMs: keptSeconds * 1000 });
  }

  /** With the session that they had, or with a new one that takes its place. */
  reconnect(member: Member, sessionId: string): void {
    const before = member.sessionId;
    Object.assign(member, { connected: true, sessionId });
    if (before !== sessionId) this.#options.dismiss(before, FAREWELLS.replaced);
  }

  /** In a room that bots fill, one takes over a ship that is left mid-fight. */
  remove(member: Member, farewell?: Farewell): void {
    const { roster } = this;
    const { seat, skill, ship, isInRun, sessionId } = member;
    const isPlaying = this.#state === "playing";
    roster.remove(member);
    // Someone who sat out leaves no ship, and their seat must not be a way around the damage of one who did.
    if (seat > 0 && !skill && (isInRun || !isPlaying)) roster.noteDeparture(member);
    if (sessionId) this.#options.dismiss(sessionId, farewell);
    if (!isInRun) return;
    this.#runs.leave(seat);
    if (!isPlaying) return;
    if (!roster.players.some((player) => player.isInRun)) this.#abandonRun();
    else if (this.#fillSkill) this.#enter(this.addBot(seat, this.#fillSkill, ship));
  }

  /** A user cannot come back. */
  kick(member: Member, message: string = FAREWELLS.kicked.message): void {
    if (member.userId !== undefined) this.roster.bannedUsers.add(member.userId);
    this.remove(member, { reason: "kicked", message });
  }

  addBot(seat: number, skill: BotSkill, ship?: string): Member {
    return this.roster.addBot(seat, skill, ship ? [ship] : [...this.content.ships.keys()]);
  }

  /** Nobody is taken into a fight that they did not ready for. */
  chooseFight({ mode = this.config.mode, boss }: FightChoice): void {
    this.config = { ...this.config, mode, boss };
    for (const player of this.roster.players) player.ready = false;
    if (this.#state === "countdown" || this.#state === "starting") this.#state = "lobby";
  }

  /** Starts the run with this player and those who are ready. */
  startNow(player: Member): void {
    if (this.roster.players.filter(({ connected }) => connected).length < this.#playersNeeded)
      throw new Refused("forbidden", `This fight needs ${this.minPlayers} players. Add a bot, or wait for a friend.`);
    player.ready = true;
    this.#runs.abort(FAREWELLS.closed.message);
    this.#state = "starting";
  }

  /** For dev mode: starts the run again, with everyone. */
  restart(dev?: DevSettings): void {
    this.#runs.discard(dev);
    for (const player of this.roster.players) player.ready = true;
    this.#state = "starting";
  }

  /** For dev mode. */
  useContent(content: Content): void {
    this.content = content;
    for (const member of this.roster.seated) member.ship = this.#knownShip(member.ship);
    if (this.#hasPlayed) this.restart();
  }

  noteActivity(): void {
    this.#idleMs = 0;
  }

  /** Lets time pass, and makes whichever change of state is due. */
  advance(elapsedMs: number): void {
    if (this.#state === "closed") return;
    this.#ageMs += elapsedMs;
    this.#countdownMs = Math.max(0, this.#countdownMs - elapsedMs);
    if (this.#isIdling) this.#idleMs += elapsedMs;
    this.reservations.advance(elapsedMs);
    for (const member of this.roster.members.filter(({ connected }) => !connected)) {
      member.awayMs += elapsedMs;
      if (member.awayMs >= member.keptMs) this.remove(member);
    }
    if (this.#state === "playing") this.#whilePlaying();
    else if (this.#state === "ending") this.#whileEnding();
    else this.#betweenRuns();
  }

  /** Ends the run, or cancels the order, and with it the room. */
  close(farewell: Farewell): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    if (this.attendance) this.#runs.cancel(this, farewell.message);
    else this.#runs.abort(farewell.message);
    this.#options.onClose(farewell);
  }

  #whilePlaying(): void {
    if (this.#runs.status !== "playing") this.#endRun();
    else for (const player of this.roster.players) if (!player.isInRun && wantsToEnter(player)) this.#enter(player);
  }

  #whileEnding(): void {
    if (this.#isDeserted && this.roster.spectators.length === 0) this.close(FAREWELLS.closed);
    else if (this.#runs.status === "none") this.#state = this.config.access === "ordered" ? "finished" : "lobby";
  }

  #betweenRuns(): void {
    const farewell = this.#reasonToClose();
    const next = this.#nextBetweenRuns();
    if (farewell) this.close(farewell);
    else if (next === "playing") this.#startRun();
    else if (next === "countdown" && this.#state !== next) this.#startCountdown();
    else this.#state = next;
  }

  #nextBetweenRuns(): PartyState {
    const { players } = this.roster;
    const needed = this.#playersNeeded;
    if (this.#state === "finished") return "finished";
    if (this.#state === "starting" && players.some(wantsToEnter)) return "playing";
    if (this.#waitMs > 0 && this.attendance?.awaited) return "waiting";
    const next = checkReady(players, needed);
    const isTimeUp = next === "countdown" && this.#state === next && this.#countdownMs === 0;
    return isTimeUp && chooseEntrants(players, needed).length >= needed ? "playing" : next;
  }

  #reasonToClose(): Farewell | undefined {
    const { attendance, config } = this;
    if (this.#options.service.isDraining) return FAREWELLS.shutdown;
    if (attendance && this.#waitMs <= 0) {
      const isShort = attendance.awaited > 0 && config.waitFor?.otherwise === "cancel";
      if (isShort || attendance.arrived < Math.max(1, this.#playersNeeded)) return FAREWELLS.cancelled;
    }
    if ((this.timersMs.idle ?? 1) <= 0) return FAREWELLS.idle;
    // Spectators alone keep no room open. An order waits for its players, even if one has looked in and gone.
    const isOrder = config.access === "ordered";
    const isNew = isOrder ? !this.#hasPlayed : !this.#hasHadMembers;
    const isAwaited = isNew && this.#ageMs < 1000 * (isOrder ? ORDER_EXPIRY_SECONDS : FIRST_JOIN_SECONDS);
    return this.#isDeserted && !isAwaited && !attendance ? FAREWELLS.closed : undefined;
  }

  #startCountdown(): void {
    const seconds = this.config.access === "party" ? PARTY_COUNTDOWN_SECONDS : this.settings.countdownSeconds;
    this.#countdownMs = seconds * 1000;
    this.#state = "countdown";
  }

  #startRun(): void {
    const { roster } = this;
    const chosen = chooseEntrants(roster.players, this.#playersNeeded);
    if (this.#fillSkill) for (const seat of roster.emptySeats) this.addBot(seat, this.#fillSkill);
    for (const member of roster.members) {
      const isInRun = member.skill !== undefined || chosen.includes(member);
      Object.assign(member, { isInRun, inheritedDamage: false, missedRun: false });
    }
    roster.forgetDepartures();
    this.#state = "playing";
    this.#hasPlayed = true;
    this.#runs.start(
      this,
      roster.seated.filter(({ isInRun }) => isInRun),
    );
  }

  #enter(member: Member): void {
    Object.assign(member, this.#runs.enter(member), { isInRun: true });
  }

  /** Bots do not play on alone, and nobody is left to earn a result. */
  #abandonRun(): void {
    this.#runs.abandon();
    this.#endRun();
  }

  #endRun(): void {
    for (const player of this.roster.players) player.ready = false;
    this.#state = "ending";
    this.noteActivity();
  }

  #knownShip(id = ""): string {
    return this.content.ships.has(id) ? id : (this.content.ships.keys().next().value as string);
  }

  get #fillSkill(): BotSkill | undefined {
    return this.config.bots ?? this.settings.bots;
  }

  /** Besides the bots that are seated, or that will fill the empty seats. */
  get #playersNeeded(): number {
    const { size, seated, players } = this.roster;
    return this.minPlayers - ((this.#fillSkill ? size : seated.length) - players.length);
  }

  get #waitMs(): number {
    return (this.config.waitFor?.seconds ?? 0) * 1000 - this.#ageMs;
  }

  /** Time spent away does not count, since nobody could have seen the warning. */
  get #isIdling(): boolean {
    return (this.#state === "lobby" || this.#state === "finished") && this.roster.players.some((one) => one.connected);
  }

  get #isDeserted(): boolean {
    return this.roster.players.length === 0 && this.reservations.toPlay.length === 0;
  }
}
