import type { BotSkill } from "../../schema/index.ts";
import { isAround, type Member, newBot, savedMember } from "./member.ts";

export interface SavedRoster {
  size: number;
  members: Member[];
  departed: Member[];
  bannedUsers: string[];
  isNew: boolean;
  botsMade: number;
}

/** Who is in a room, who sits where, and who leads. */
export class Roster {
  /** How many seats there are. */
  readonly size: number;
  readonly bannedUsers = new Set<string>();
  /** Until someone has joined. */
  isNew = true;
  /** In the order in which the lead passes. */
  #members: Member[] = [];
  /** People who have left a seat since the last run started, the latest first. */
  #departed: Member[] = [];
  #botsMade = 0;

  constructor(size: number) {
    this.size = size;
  }

  static restore({ size, members, departed, bannedUsers, isNew, botsMade }: SavedRoster): Roster {
    const roster = Object.assign(new Roster(size), { isNew, bannedUsers: new Set(bannedUsers) });
    roster.#members = members;
    roster.#departed = departed;
    roster.#botsMade = botsMade;
    return roster;
  }

  save(): SavedRoster {
    const { size, isNew } = this;
    const [members, departed] = [this.#members.map(savedMember), this.#departed];
    return { size, members, departed, bannedUsers: [...this.bannedUsers], isNew, botsMade: this.#botsMade };
  }

  get members(): readonly Member[] {
    return this.#members;
  }

  /** Players and bots, by seat. */
  get seated(): Member[] {
    return this.#members.filter(({ seat }) => seat > 0).sort((a, b) => a.seat - b.seat);
  }

  get players(): Member[] {
    return this.#members.filter(({ seat, skill }) => seat > 0 && !skill);
  }

  /** The players who entered the latest run. */
  get playersInRun(): Member[] {
    return this.players.filter(({ isInRun }) => isInRun);
  }

  get spectators(): Member[] {
    return this.#members.filter(({ seat }) => seat === 0);
  }

  get emptySeats(): number[] {
    return Array.from({ length: this.size }, (_, index) => index + 1).filter((seat) => !this.at(seat));
  }

  /** One who drops has the lead back when they return. A protocol 1 client has no way to use it. */
  get firstInLine(): Member | undefined {
    const line = this.players.filter(({ protocol }) => protocol > 1);
    return line.find(isAround) ?? line[0];
  }

  find(test: (member: Member) => boolean): Member | undefined {
    return this.#members.find(test);
  }

  at(seat: number): Member | undefined {
    return seat > 0 ? this.find((member) => member.seat === seat) : undefined;
  }

  /** Who this user was when they last had a seat here. */
  formerSelf({ id }: Member): Member | undefined {
    return [...this.players, ...this.#departed].find((other) => other.id === id);
  }

  addSpectator(member: Member): void {
    this.#members.push(member);
  }

  /**
   * Their own seat if they have or had one, then an unused one, then any that is empty or a bot's. A guest could be
   * anyone who has just left, so a guest gets the seat that a guest left last, with the damage that its ship has.
   */
  chooseSeat({ id, userId }: Member): number | undefined {
    const own = this.players.find((player) => player.id === id);
    const left = this.#departed.filter(({ seat }) => !this.players.some((player) => player.seat === seat));
    const former = left.find((other) => (userId === undefined ? other.userId === undefined : other.id === id));
    const unused = this.emptySeats.find((seat) => !left.some((other) => other.seat === seat));
    return (own ?? former)?.seat ?? unused ?? this.emptySeats[0] ?? this.find(({ skill }) => skill !== undefined)?.seat;
  }

  /** Returns whom they replace: a bot, or themselves on another socket, whose place in line they keep. */
  seat(member: Member, seat: number): Member | undefined {
    const replaced = this.at(seat);
    const others = this.#members.filter((other) => other !== member);
    member.seat = seat;
    this.#members =
      replaced?.id === member.id
        ? others.map((other) => (other === replaced ? member : other))
        : [...others.filter((other) => other !== replaced), member];
    return replaced;
  }

  /** By default the bot takes the one of `ships` of which the party has fewest. */
  addBot(seat: number, skill: BotSkill, ships: string[]): Member {
    const pilotsOf = (id: string): number => this.seated.filter(({ ship }) => ship === id).length;
    const [rarest = ""] = ships.toSorted((a, b) => pilotsOf(a) - pilotsOf(b));
    const bot = newBot(++this.#botsMade, seat, skill, rarest);
    this.#members.push(bot);
    return bot;
  }

  remove(member: Member): void {
    this.#members = this.#members.filter((other) => other !== member);
  }

  /** Keeps the seat in mind for when they come back. */
  noteDeparture(member: Member): void {
    // A guest never comes back under the same id, so only the last one to leave each seat matters.
    const isOutdated = ({ id, userId, seat }: Member): boolean =>
      id === member.id || (userId === undefined && seat === member.seat);
    this.#departed = [member, ...this.#departed.filter((other) => !isOutdated(other))];
  }

  /** In a new run every ship is new. */
  beginRun(entrants: readonly Member[]): void {
    this.#departed = [];
    for (const member of this.#members)
      Object.assign(member, { isInRun: entrants.includes(member), inheritedDamage: false, missedRun: false });
  }

  promote(member: Member): void {
    this.#members = [member, ...this.#members.filter((other) => other !== member)];
  }
}
