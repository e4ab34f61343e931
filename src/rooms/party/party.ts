import {
  type BotSkill,
  type Cancellation,
  type DevSettings,
  type Farewell,
  type FightChoice,
  PROTOCOL_VERSION,
} from "../../schema/index.ts";
import { minPlayersFor } from "../../sim/boss-choice.ts";
import { type Content, lookUp } from "../../sim/definitions/content.ts";
import { canPlay, DEFAULT_MODE, type RoomConfig } from "../config.ts";
import { FAREWELLS } from "../farewells.ts";
import { whyKitInvalid } from "../joining/identity.ts";
import { isProtocol1, shipNeedOf } from "../joining/request.ts";
import { Reservations } from "../joining/reservations.ts";
import { bossNeed, fightNeed, othersTooOldFor, shipNeed, tooOldFor } from "../protocol-needs.ts";
import { Refused } from "../refusal.ts";
import type { RoomSettings } from "../settings.ts";
import { LifeCycle, type PartyState, type SavedLife } from "./life-cycle.ts";
import type { Member } from "./member.ts";
import { hasQuorum } from "./ready-check.ts";
import { Roster, type SavedRoster } from "./roster.ts";

/** What a party needs of its runs. */
export interface Runs {
  readonly status: "none" | "playing" | "ending";
  /** Whether the run can take no more players than those that it has had. */
  readonly isFull: boolean;
  /** Why a protocol 1 client cannot come into the run that is under way. */
  readonly need: string | undefined;
  hasHad(member: Member): boolean;
  start(party: Party, entrants: readonly Member[]): void;
  /** Gives a member a ship in mid-run. */
  enter(member: Member): Pick<Member, "ship" | "inheritedDamage">;
  leave(seat: number): void;
  abandon(): void;
  /** Ends the run, if there is one, and frees its world. Never throws. */
  abort(reason: string): void;
  /** For dev mode: the same, but nobody is told, and the state is emptied. */
  discard(): void;
  /** Frees the world of a run that goes on elsewhere. */
  suspend(): void;
  /** Reports an order whose run never started. */
  cancel(party: Party, attendance: Cancellation, reason: string): void;
}

export interface PartyOptions {
  config: RoomConfig;
  service: {
    readonly settings: RoomSettings;
    readonly content: Content;
    readonly isDraining: boolean;
    readonly isHandingOver: boolean;
    readonly isFull: boolean;
    readonly load: { takeStart(options?: { isHeld: boolean }): boolean };
  };
  runs: Runs;
  /** For a room that is being restored. */
  roster?: Roster;
  content?: Content;
  /** This session is no member's any more. */
  dismiss(sessionId: string, farewell?: Farewell): void;
  onClose(farewell: Farewell): void;
}

export interface SavedParty {
  config: RoomConfig;
  dev: DevSettings;
  roster: SavedRoster;
  life: SavedLife;
}

/** A leader who switches app to send the link is dropped, and must still have a party to come back to. */
const EMPTY_PARTY_SECONDS = 300;

/** The people in a room, as they come and go. It has no sockets and no clock: time passes only through `advance`. */
export class Party {
  readonly roster: Roster;
  readonly reservations = new Reservations();
  readonly life: LifeCycle;
  readonly settings: RoomSettings;
  config: RoomConfig;
  content: Content;
  /** What its runs start with, in dev mode. */
  dev: DevSettings = {};
  readonly #options: PartyOptions;

  constructor(options: PartyOptions) {
    this.#options = options;
    this.settings = options.service.settings;
    this.config = options.config;
    this.content = options.content ?? options.service.content;
    this.roster = options.roster ?? new Roster(this.config.maxPlayers ?? this.settings.maxPlayers);
    this.life = new LifeCycle(this, options);
  }

  /** Nobody is connected yet. `resumeSeconds` is for a party that has a run. */
  static restore(saved: SavedParty, options: Omit<PartyOptions, "config">, resumeSeconds: number | undefined): Party {
    const party = new Party({ ...options, config: saved.config, roster: Roster.restore(saved.roster) });
    party.dev = saved.dev;
    party.life.restore(saved.life, resumeSeconds);
    return party;
  }

  save(): SavedParty {
    return { config: this.config, dev: this.dev, roster: this.roster.save(), life: this.life.save() };
  }

  get state(): PartyState {
    return this.life.state;
  }

  /** A run is being played by all who have a seat, and nobody is away or on their way. So time alone changes nothing about the party. */
  get isSteady(): boolean {
    const isSettled = ({ seat, connected, isInRun }: Member): boolean => connected && (isInRun || seat === 0);
    const { toPlay, toWatch } = this.reservations;
    if (toPlay.length + toWatch.length > 0) return false;
    return this.state === "playing" && this.life.hold.state === "none" && this.roster.members.every(isSettled);
  }

  get leader(): Member | undefined {
    return this.config.access === "party" ? this.roster.firstInLine : undefined;
  }

  /** After a reload, what the party chose may be gone. */
  get fight(): { mode: string; boss: string | undefined } {
    const { mode, boss = "" } = this.config;
    const { runs, bosses } = this.content;
    return { mode: runs.has(mode) ? mode : DEFAULT_MODE, boss: bosses.has(boss) ? boss : undefined };
  }

  get minPlayers(): number {
    const { mode, boss } = this.fight;
    return minPlayersFor(
      this.content,
      lookUp(this.content.runs, mode, "mode"),
      boss,
      this.oldestClient,
      this.config.level,
    );
  }

  /** The lowest protocol among those who are here or on their way in. A spectator has to draw the fight too. */
  get oldestClient(): number {
    const { toPlay, toWatch } = this.reservations;
    const isHere = this.roster.members.some(({ protocol }) => protocol === 1);
    return isHere || [...toPlay, ...toWatch].some(isProtocol1) ? 1 : PROTOCOL_VERSION;
  }

  /** Why a protocol 1 client cannot join now, if it cannot. */
  get need(): string | undefined {
    return this.#options.runs.need ?? this.#needOfChoices;
  }

  /** How many people the fight needs, besides the bots that are seated or will fill the empty seats. */
  get playersNeeded(): number {
    const { size, seated, players } = this.roster;
    return this.minPlayers - ((this.fillSkill ? size : seated.length) - players.length);
  }

  get fillSkill(): BotSkill | undefined {
    return this.config.bots ?? this.settings.bots;
  }

  /** Users for whom a seat is kept. */
  get expectedUsers(): string[] {
    const coming = this.reservations.toPlay.flatMap(({ identity }) => identity?.userId ?? []);
    const { wait } = this.life;
    const awaited = wait?.holdsRunBack ? wait.attendance.missingUsers : [];
    const { players } = this.roster;
    return [...new Set([...coming, ...awaited])].filter((user) => !players.some(({ userId }) => userId === user));
  }

  get freeSeats(): number {
    const guestsComing = this.reservations.toPlay.filter(({ identity }) => !identity);
    return this.roster.size - this.roster.players.length - this.expectedUsers.length - guestsComing.length;
  }

  /** Not while it looks at its result, since it may never ready up again. */
  get takesQuickPlay(): boolean {
    const { service, runs } = this.#options;
    if (this.state === "closed" || this.life.hold.state === "resuming" || service.isDraining || runs.isFull)
      return false;
    // Newcomers have chosen from the newer content.
    if (this.content.hash !== service.content.hash) return false;
    return !this.life.hasPlayed || this.state === "playing" || hasQuorum(this.roster.players);
  }

  /** Whether no player is here or on the way. Spectators alone keep no room open. */
  get isDeserted(): boolean {
    return this.roster.players.length === 0 && this.reservations.toPlay.length === 0;
  }

  /** Whether anyone could come to it after a crash: a player who has a secret, or those whom an order was made for. */
  get isRestorable(): boolean {
    const { players } = this.roster;
    if (this.state === "closed") return false;
    if (players.length > 0) return players.some(({ protocol }) => protocol > 1);
    return this.config.access === "ordered" && !this.life.hasPlayed;
  }

  /** Whether all of its players would follow it to another process. */
  get canMove(): boolean {
    return this.isRestorable && this.roster.players.every(({ protocol }) => protocol > 1);
  }

  join(member: Member, wantsSeat: boolean): void {
    member.missedRun = this.life.hasPlayed && this.state !== "playing";
    if (wantsSeat) this.seat(member);
    else this.roster.addSpectator(member);
    this.roster.isNew = false;
  }

  /** For a newcomer, a spectator, or a user who joins again. */
  seat(member: Member): void {
    const { roster } = this;
    const { runs, dismiss } = this.#options;
    const seat = roster.chooseSeat(member);
    if (seat === undefined) throw new Refused("roomFull", "This room is full.");
    this.requireProtocolSupport(shipNeed(this.content, member), member);
    const self = roster.players.find(({ id }) => id === member.id);
    // A newcomer enters a run at once. Protocol 1 has them enter the pause after a victory too.
    const enters = runs.status !== "none" && (member.protocol === 1 || (self?.isInRun ?? this.state === "playing"));
    if (enters && runs.isFull && !runs.hasHad(member))
      throw new Refused("roomFull", "This run has had as many players as one can. Join the next one.");
    if (self && member.protocol > 1) Object.assign(member, { ready: self.ready, missedRun: self.missedRun });
    const pilot = this.content.theme.words?.pilot ?? "pilot";
    member.name ||= `${pilot.replace(/^./u, (first) => first.toUpperCase())} ${seat}`;
    member.ship = this.#allowedShip(member, member.ship || roster.formerSelf(member)?.ship);
    const replaced = roster.seat(member, seat);
    if (enters) this.enterRun(member);
    else if (replaced?.isInRun) this.#leaveRun(seat);
    if (replaced?.sessionId) dismiss(replaced.sessionId, FAREWELLS.replaced);
    this.life.noteActivity(member);
  }

  /** Their link has gone. Their place is kept for a while. */
  drop(member: Member): void {
    if (member.connected) Object.assign(member, { connected: false, awayMs: 0, keepsEmptyParty: false });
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
    const isPlaying = this.state === "playing";
    roster.remove(member);
    // Someone who sat out leaves no ship, and their seat must not be a way around the damage of one who did.
    if (seat > 0 && !skill && (isInRun || !isPlaying)) roster.noteDeparture(member);
    if (sessionId) this.#options.dismiss(sessionId, farewell);
    if (!isInRun) return;
    this.#leaveRun(seat);
    if (!isPlaying) return;
    if (roster.playersInRun.length === 0) this.life.abandonRun();
    else if (this.fillSkill) this.enterRun(this.addBot(seat, this.fillSkill, ship));
  }

  /** A user cannot come back. */
  kick(member: Member, message: string = FAREWELLS.kicked.message): void {
    if (member.userId !== undefined) this.roster.bannedUsers.add(member.userId);
    this.remove(member, { reason: "kicked", message });
  }

  addBot(seat: number, skill: BotSkill, ship?: string): Member {
    return this.roster.addBot(seat, skill, ship ? [ship] : this.#shipsFor(this.oldestClient));
  }

  /** Declines a choice that needs protocol 2 while there is an older client. */
  requireProtocolSupport(need: string | undefined, chooser: Member): void {
    if (need && this.oldestClient === 1) throw chooser.protocol === 1 ? tooOldFor(need) : othersTooOldFor(need);
  }

  /** Gives a seated member a ship in the run that is under way. */
  enterRun(member: Member): void {
    Object.assign(member, this.#options.runs.enter(member), { isInRun: true });
    this.#showComingOrGoing();
  }

  /** Those who were ready were so for another fight. */
  chooseFight({ mode = this.config.mode, boss }: FightChoice): void {
    this.config = { ...this.config, mode, boss };
    this.dev = { seed: this.dev.seed, invulnerable: this.dev.invulnerable };
    this.life.resetReadyCheck();
  }

  /** A run keeps its content, and so does a party that newer content would rob of its order or of someone's kit. */
  canUse(content: Content): boolean {
    if (this.settings.dev) return true;
    return this.#options.runs.status === "none" && fitsParty(content, this.config, this.roster.members);
  }

  /** In dev mode, the run starts again. */
  useContent(content: Content): void {
    this.content = content;
    for (const member of this.roster.seated) member.ship = this.#allowedShip(member, member.ship);
    const need = this.#needOfChoices;
    for (const member of this.roster.members)
      if (need && member.protocol === 1) this.remove(member, { reason: "kicked", message: tooOldFor(need).message });
    if (this.settings.dev && this.life.hasPlayed) this.life.restart();
  }

  advance(elapsedMs: number): void {
    this.reservations.advance(elapsedMs);
    if (this.life.hold.state !== "resuming")
      for (const member of this.roster.members) if (!member.connected) this.#stayAway(member, elapsedMs);
    this.life.advance(elapsedMs);
  }

  #leaveRun(seat: number): void {
    this.#options.runs.leave(seat);
    this.#showComingOrGoing();
  }

  /** A ship comes or goes only in a step, so a run that is held takes one. */
  #showComingOrGoing(): void {
    this.life.hold.letThrough(1);
  }

  #stayAway(member: Member, elapsedMs: number): void {
    const isAllAway = this.config.access === "party" && !this.roster.players.some(({ connected }) => connected);
    member.keepsEmptyParty ||= isAllAway && member.seat > 0 && member.protocol > 1 && this.state !== "playing";
    member.awayMs += elapsedMs;
    // Closed tabs look the same, and must not keep a full server from those who are there.
    const graceSeconds = member.keepsEmptyParty && !this.#options.service.isFull ? EMPTY_PARTY_SECONDS : 0;
    if (member.awayMs >= 1000 * Math.max(this.settings.reconnectSeconds, graceSeconds)) this.remove(member);
  }

  get #needOfChoices(): string | undefined {
    const { content, fight, roster, reservations } = this;
    return [
      fightNeed(content, fight.mode, fight.boss, this.config.level),
      bossNeed(content, this.dev.boss),
      ...roster.seated.map((member) => shipNeed(content, member)),
      ...reservations.toPlay.map((request) => shipNeedOf(request, content)),
    ].find(Boolean);
  }

  /** That one, or else the first that the room can take. The member may not be in the roster yet. */
  #allowedShip({ protocol }: Member, id = ""): string {
    const ships = this.#shipsFor(protocol === 1 ? 1 : this.oldestClient);
    return ships.includes(id) ? id : (ships[0] as string);
  }

  #shipsFor(protocol: number): string[] {
    const { ships, needs } = this.content;
    const all = [...ships.keys()];
    return protocol === 1 && needs.ships.size < ships.size ? all.filter((id) => !needs.ships.has(id)) : all;
  }
}

export function fitsParty(content: Content, config: RoomConfig, members: readonly Member[]): boolean {
  const hasKit = ({ ship, isShipFixed, loadout }: Member): boolean =>
    !whyKitInvalid(content, { ship: isShipFixed ? ship : undefined, loadout });
  return (config.access !== "ordered" || canPlay(content, config)) && members.every(hasKit);
}
