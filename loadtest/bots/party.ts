import { BossroomClient, type Session, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { waitAtMost, within } from "../../src/deadline.ts";
import type { BotConfig, RoomSpec } from "../config.ts";
import { type BotError, joinError } from "../errors.ts";
import { Bot } from "./bot.ts";
import { describeResult, logFight, secondOf } from "./fight-log.ts";
import { StateCheck } from "./state-check.ts";
import type { BotStats } from "./stats.ts";

const FRAME_MS = 1000 / TICKS_PER_SECOND;
const JOIN_LIMIT_SECONDS = 20;
const RECONNECT_LIMIT_SECONDS = 10;
const LEAVE_LIMIT_MS = 3000;
/** A fight that sends nothing for this long has stopped. */
const SILENCE_LIMIT_SECONDS = 10;

/** The bots of one room. The first one, the leader, makes a private party, always decodes, and never leaves. */
export class BotParty {
  readonly #config: BotConfig;
  readonly #spec: RoomSpec;
  readonly #stats: BotStats;
  readonly #stateCheck: StateCheck;
  /** By their index in the spec. */
  readonly #bots = new Map<number, Bot>();
  readonly #joining = new Set<Promise<Session>>();
  #timer: NodeJS.Timeout | undefined;
  #frameMs = 0;
  #resultId: string | undefined;
  /** Parties start at different points, so that they do not all churn at once. */
  #churnDue = Math.random();
  #churnCount = 0;
  #isClosed = false;
  #closing: Promise<void> | undefined;

  constructor(config: BotConfig, spec: RoomSpec, stats: BotStats) {
    this.#config = config;
    this.#spec = spec;
    this.#stats = stats;
    this.#stateCheck = new StateCheck(stats);
    void this.#joinAll();
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Whether everyone has joined, and it is still open. */
  get isFull(): boolean {
    return this.#timer !== undefined && !this.isClosed;
  }

  get connectedBots(): number {
    return [...this.#bots.values()].filter((bot) => bot.isConnected).length;
  }

  close(): Promise<void> {
    // First: a session that the server is closing reports that as it leaves, and it is no second error.
    this.#isClosed = true;
    clearInterval(this.#timer);
    this.#closing ??= this.#leaveAll();
    return this.#closing;
  }

  /** A join that is still under way is seen through, or the server would keep its seat for a player who is gone. */
  async #leaveAll(): Promise<void> {
    const joined = [...this.#joining].map((joining) => joining.then(leave));
    const leaving = Promise.allSettled([...joined, ...[...this.#bots.values()].map(({ session }) => leave(session))]);
    this.#bots.clear();
    await waitAtMost(leaving, LEAVE_LIMIT_MS);
  }

  get #isFighting(): boolean {
    return this.#bots.get(0)?.session.state.phase === "playing";
  }

  async #joinAll(): Promise<void> {
    const leader = await this.#join(0);
    if (!leader) return;
    await Promise.all(this.#spec.players.slice(1).map((_player, index) => this.#join(index + 1)));
    if (this.isClosed) return;
    const { minPlayers } = leader.session.state.lobby;
    if (minPlayers > this.#config.players)
      return this.#fail({ kind: "run", message: `This fight needs ${minPlayers} players. Raise --players.` });
    if (this.#spec.number === 1) logFight(leader.session, (text) => this.#log(leader, text));
    this.#frameMs = performance.now();
    this.#timer = setInterval(() => this.#frame(leader), FRAME_MS);
  }

  async #join(index: number): Promise<Bot | undefined> {
    const { url, mode, boss } = this.#config;
    const { ship, ticket } = this.#spec.players[index] ?? {};
    const client = new BossroomClient(url, { ticket, reconnectSeconds: RECONNECT_LIMIT_SECONDS, catalogue: "needed" });
    const player = { name: `Bot ${index + 1}`, ship };
    const code = this.#bots.get(0)?.session.state.lobby.code;
    const startMs = performance.now();
    const joining = code === undefined ? client.createParty({ ...player, mode, boss }) : client.joinParty(code, player);
    this.#joining.add(joining);
    try {
      const late = (): Error => new Error(`A join took more than ${JOIN_LIMIT_SECONDS} s.`);
      const session = await within(JOIN_LIMIT_SECONDS * 1000, joining, late);
      this.#stats.timings.joinMs.push(performance.now() - startMs);
      if (!this.isClosed) return this.#addBot(index, session);
    } catch (error) {
      this.#fail(joinError(error));
    } finally {
      this.#joining.delete(joining);
    }
    return undefined;
  }

  #addBot(index: number, session: Session): Bot {
    const { skill, light, url, latencyMs } = this.#config;
    const { host } = new URL(session.room.connection.url ?? url);
    if (latencyMs > 0 && host !== new URL(url).host)
      throw new Error(`--latency cannot apply: the server sends its players on to its public address, ${host}.`);
    const isLight = light && index > 0;
    const bot = new Bot(session, { skill, isLight, stats: this.#stats, isFighting: () => this.#isFighting });
    this.#bots.set(index, bot);
    if (!light) this.#stateCheck.watch(session);
    session.on("closed", ({ reason, message }) => {
      if (reason !== "left") this.#fail({ kind: "connection", message });
    });
    return bot;
  }

  #frame(leader: Bot): void {
    const nowMs = performance.now();
    const seconds = (nowMs - this.#frameMs) / 1000;
    this.#frameMs = nowMs;
    const { counts } = this.#stats;
    counts.roomSeconds += seconds;
    counts.botSeconds += seconds * this.#bots.size;

    const lead = leader.play(nowMs);
    for (const bot of this.#bots.values()) {
      if (bot.isLight) bot.follow(lead);
      else if (bot !== leader) bot.play(nowMs);
    }
    if (this.#isFighting) {
      counts.fightingSeconds += seconds;
      this.#churn(seconds);
    } else this.#betweenRuns(leader);
    this.#checkForSilence(leader, nowMs);
  }

  /** Waits for the state as well as the result, so that the walls are seen to come down first. */
  #betweenRuns(leader: Bot): void {
    const { state, result: notice } = leader.session;
    if (state.run > 0 && !notice) return;
    if (notice && notice.result.id !== this.#resultId) {
      const { id, outcome, reason } = notice.result;
      this.#resultId = id;
      this.#stats.outcomes.push(outcome);
      if (this.#spec.number === 1 || !this.#config.repeats) this.#log(leader, describeResult(notice.result));
      if (outcome !== "victory" && outcome !== "defeat")
        this.#stats.errors.push({ kind: "run", message: `A run was ${outcome}. ${reason ?? ""}`.trim() });
      if (!this.#config.repeats) void this.close();
    }
    for (const bot of this.#bots.values()) if (!state.seats.get(String(bot.seat))?.ready) void bot.ready();
  }

  /** In turn, a bot drops and reconnects, and a bot leaves and another joins mid-fight. */
  #churn(seconds: number): void {
    this.#churnDue += (seconds * this.#config.churnPerMinute) / 60;
    if (this.#churnDue < 1) return;
    this.#churnDue %= 1;
    const isSwap = this.#churnCount++ % 2 === 1 && this.#config.players > 1;
    const candidates = [...this.#bots].filter(([index, bot]) => bot.isConnected && !(isSwap && index === 0));
    const chosen = candidates[Math.floor(Math.random() * candidates.length)];
    if (!chosen) return;
    if (isSwap) void this.#swap(...chosen);
    else {
      this.#stats.counts.drops++;
      chosen[1].drop();
    }
  }

  async #swap(index: number, { session }: Bot): Promise<void> {
    this.#bots.delete(index);
    await leave(session);
    if (!this.isClosed && (await this.#join(index))) this.#stats.counts.lateJoins++;
  }

  /** A room that has gone quiet without closing its sockets would otherwise pass for a healthy one. */
  #checkForSilence(leader: Bot, nowMs: number): void {
    if (leader.silenceMs(nowMs) < SILENCE_LIMIT_SECONDS * 1000) return;
    this.#fail({ kind: "connection", message: `A fight sent no patch for ${SILENCE_LIMIT_SECONDS} s.` });
  }

  #log({ session }: Bot, text: string): void {
    this.#stats.log.push({ room: this.#spec.number, second: secondOf(session), text });
  }

  #fail(error: BotError): void {
    if (this.isClosed) return;
    const result = this.#bots.get(0)?.session.result?.result;
    if (result && result.id !== this.#resultId) this.#stats.outcomes.push(result.outcome);
    this.#stats.errors.push(error);
    void this.close();
  }
}

function leave(session: Session): Promise<void> {
  const late = (): Error => new Error("The server did not answer.");
  return within(LEAVE_LIMIT_MS, session.leave(), late).catch(() => session.room.connection.close());
}
