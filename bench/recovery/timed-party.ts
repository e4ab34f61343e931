import { describe } from "../../chaos/play/player.ts";
import { Bot } from "../../loadtest/bots/bot.ts";
import { emptyStats, takeStats } from "../../loadtest/bots/stats.ts";
import { waitFor } from "../../scripts/wait.ts";
import { BossroomClient, type PlayOptions, type Session, TICKS_PER_SECOND } from "../../src/client/index.ts";

export const PLAYERS = 4;
const LIMIT_MS = 120_000;

/** A patch that took the run further than the one before it on the same socket. */
export interface Advance {
  atMs: number;
  tick: number;
  /** How many times the leader had reconnected by then. */
  socket: number;
}

/** A party of the load test's bots, each with a session of its own. It notes when its leader sees the run go on. */
export class TimedParty {
  readonly advances: Advance[] = [];
  readonly leader: Session;
  readonly #url: string;
  readonly #stats = emptyStats();
  readonly #bots: Bot[] = [];
  readonly #timer = setInterval(() => this.#frame(), 1000 / TICKS_PER_SECOND);
  #socket = 0;
  #closure: string | undefined;

  /** Resolves once its run has begun. */
  static async start(url: string, players = PLAYERS, options: PlayOptions = {}): Promise<TimedParty> {
    const party = new TimedParty(url, await new BossroomClient(url).createParty(options));
    await party.fill(players);
    await party.until("a run to start", () => party.advances.length > 0);
    return party;
  }

  private constructor(url: string, leader: Session) {
    this.#url = url;
    this.leader = leader;
    this.#seat(leader);
    let last = { room: leader.room, tick: leader.state.tick };
    leader.on("change", () => {
      const { room, state } = leader;
      if (room !== last.room) this.#socket++;
      else if (state.tick > last.tick)
        this.advances.push({ atMs: performance.now(), tick: state.tick, socket: this.#socket });
      last = { room, tick: state.tick };
    });
  }

  get tick(): number {
    return this.leader.state.tick;
  }

  get socketUrl(): string {
    return this.leader.room.connection.url ?? "";
  }

  /** Brings it up to this many players. In a run, they take the seats of the server's bots. */
  async fill(players: number): Promise<void> {
    while (this.#bots.length < players)
      this.#seat(await new BossroomClient(this.#url).joinParty(this.leader.state.lobby.code));
    await Promise.all(this.#bots.map((bot) => bot.ready()));
  }

  /** Call it before the fault. Resolves to when the run first goes on again on another socket. */
  async resumption(): Promise<number> {
    const before = this.#socket;
    await this.until("a run to go on", () => (this.advances.at(-1)?.socket ?? 0) > before);
    await this.until("every player to be back", () => this.#bots.every((bot) => bot.isConnected));
    return (this.advances.find(({ socket }) => socket > before) as Advance).atMs;
  }

  /** From the last advance before `fromMs` to the first at or after `toMs`. */
  async advancesOver(fromMs: number, toMs: number): Promise<Advance[]> {
    const findLast = (): number => this.advances.findIndex(({ atMs }) => atMs >= toMs);
    await this.until("a patch", () => findLast() >= 0);
    const first = this.advances.findLastIndex(({ atMs }) => atMs <= fromMs);
    return this.advances.slice(first, findLast() + 1);
  }

  /** It fails at once if the run has ended or a player is out of it, since a figure would then mean nothing. */
  until(what: string, condition: () => boolean, limitMs = LIMIT_MS): Promise<void> {
    return waitFor(what, limitMs, () => {
      const result = this.leader.result?.result;
      const end = this.#closure ?? (result && `${result.outcome}. ${result.reason ?? ""}`);
      if (end) throw new Error(`Waited for ${what}, but a fight ended: ${end}`);
      return condition();
    }).catch((error: Error) => {
      throw new Error(`${error.message} Its leader is in ${describe(this.leader)}.`);
    });
  }

  async leave(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(this.#bots.map(({ session }) => session.leave()));
  }

  /** All but the leader are light, or the players would take more of the machine than the servers. */
  #seat(session: Session): void {
    const isLight = session !== this.leader;
    this.#bots.push(new Bot(session, { skill: "competent", isLight, stats: this.#stats, isFighting: () => false }));
    session.on("closed", ({ message }) => {
      this.#closure ??= message;
    });
  }

  #frame(): void {
    const [leader, ...others] = this.#bots;
    takeStats(this.#stats);
    if (!leader?.isConnected) return;
    const lead = leader.play(performance.now());
    for (const bot of others) if (bot.isConnected) bot.follow(lead);
  }
}

export function longestGapMs(advances: readonly Advance[]): number {
  return Math.max(...advances.slice(1).map(({ atMs }, index) => atMs - (advances[index] as Advance).atMs));
}
