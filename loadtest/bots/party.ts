import { BossroomClient, type Session, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { waitAtMost, within } from "../../src/deadline.ts";
import type { BotPlan, RoomOrder } from "../config.ts";
import { type Fault, joinFault } from "../errors.ts";
import { Bot } from "./bot.ts";
import { commentOn, describeResult, secondOf } from "./fight-log.ts";
import { StateCheck } from "./state-check.ts";
import type { Tally } from "./stats.ts";

const FRAME_MS = 1000 / TICKS_PER_SECOND;
const JOIN_LIMIT_SECONDS = 20;
const RECONNECT_LIMIT_SECONDS = 10;
const LEAVE_LIMIT_MS = 3000;
/** A fight that sends nothing for this long has stopped. */
const SILENCE_LIMIT_SECONDS = 10;

/** The bots of one room. The first one, the leader, makes a private party, always decodes, and never leaves. */
export class BotParty {
  readonly #plan: BotPlan;
  readonly #order: RoomOrder;
  readonly #tally: Tally;
  readonly #stateCheck: StateCheck;
  /** By their place in the order. */
  readonly #bots = new Map<number, Bot>();
  readonly #joining = new Set<Promise<Session>>();
  #timer: NodeJS.Timeout | undefined;
  #frameMs = 0;
  #resultId: string | undefined;
  /** Parties start at different points, so that they do not all churn at once. */
  #churnDue = Math.random();
  #churnCount = 0;
  #closing: Promise<void> | undefined;

  constructor(plan: BotPlan, order: RoomOrder, tally: Tally) {
    this.#plan = plan;
    this.#order = order;
    this.#tally = tally;
    this.#stateCheck = new StateCheck(tally);
    void this.#gather();
  }

  get isClosed(): boolean {
    return this.#closing !== undefined;
  }

  /** Whether everyone has joined, and it is still open. */
  get isGathered(): boolean {
    return this.#timer !== undefined && !this.isClosed;
  }

  get connectedBots(): number {
    return [...this.#bots.values()].filter((bot) => bot.isConnected).length;
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    this.#closing ??= this.#disband();
    return this.#closing;
  }

  /** A join that is still under way is seen through, or the server would keep its seat for a player who is gone. */
  async #disband(): Promise<void> {
    const arrivals = [...this.#joining].map((joining) => joining.then(leave));
    const leaving = Promise.allSettled([...arrivals, ...[...this.#bots.values()].map(({ session }) => leave(session))]);
    this.#bots.clear();
    await waitAtMost(leaving, LEAVE_LIMIT_MS);
  }

  get #isFighting(): boolean {
    return this.#bots.get(0)?.session.state.phase === "playing";
  }

  async #gather(): Promise<void> {
    const leader = await this.#join(0);
    if (!leader) return;
    await Promise.all(this.#order.players.slice(1).map((_player, index) => this.#join(index + 1)));
    if (this.isClosed) return;
    const { minPlayers } = leader.session.state.lobby;
    if (minPlayers > this.#plan.players)
      return this.#fail({ kind: "run", message: `This fight needs ${minPlayers} players. Raise --players.` });
    if (this.#order.number === 1) commentOn(leader.session, (text) => this.#say(leader, text));
    this.#frameMs = performance.now();
    this.#timer = setInterval(() => this.#frame(leader), FRAME_MS);
  }

  async #join(place: number): Promise<Bot | undefined> {
    const { url, mode, boss } = this.#plan;
    const { ship, ticket } = this.#order.players[place] ?? {};
    const client = new BossroomClient(url, { ticket, reconnectSeconds: RECONNECT_LIMIT_SECONDS, catalogue: "needed" });
    const player = { name: `Bot ${place + 1}`, ship };
    const code = this.#bots.get(0)?.session.state.lobby.code;
    const startMs = performance.now();
    const joining = code === undefined ? client.createParty({ ...player, mode, boss }) : client.joinParty(code, player);
    this.#joining.add(joining);
    try {
      const late = (): Error => new Error(`A join took more than ${JOIN_LIMIT_SECONDS} s.`);
      const session = await within(JOIN_LIMIT_SECONDS * 1000, joining, late);
      this.#tally.timings.joinMs.push(performance.now() - startMs);
      if (!this.isClosed) return this.#seat(place, session);
    } catch (error) {
      this.#fail(joinFault(error));
    } finally {
      this.#joining.delete(joining);
    }
    return undefined;
  }

  #seat(place: number, session: Session): Bot {
    const { skill, light, url, latencyMs } = this.#plan;
    const { host } = new URL(session.room.connection.url ?? url);
    if (latencyMs > 0 && host !== new URL(url).host)
      throw new Error(`--latency cannot apply: the server sends its players on to its public address, ${host}.`);
    const isLight = light && place > 0;
    const bot = new Bot(session, { skill, isLight, tally: this.#tally, isFighting: () => this.#isFighting });
    this.#bots.set(place, bot);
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
    const { counts } = this.#tally;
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
    this.#watchForSilence(leader, nowMs);
  }

  /** Waits for the state as well as the result, so that the walls are seen to come down first. */
  #betweenRuns(leader: Bot): void {
    const { state, result: notice } = leader.session;
    if (state.run > 0 && !notice) return;
    if (notice && notice.result.id !== this.#resultId) {
      const { id, outcome, reason } = notice.result;
      this.#resultId = id;
      this.#tally.outcomes.push(outcome);
      if (this.#order.number === 1 || !this.#plan.repeats) this.#say(leader, describeResult(notice.result));
      if (outcome !== "victory" && outcome !== "defeat")
        this.#tally.faults.push({ kind: "run", message: `A run was ${outcome}. ${reason ?? ""}`.trim() });
      if (!this.#plan.repeats) void this.close();
    }
    for (const bot of this.#bots.values()) if (!state.seats.get(String(bot.seat))?.ready) void bot.ready();
  }

  /** In turn, a bot drops and reconnects, and a bot leaves and another joins mid-fight. */
  #churn(seconds: number): void {
    this.#churnDue += (seconds * this.#plan.churnPerMinute) / 60;
    if (this.#churnDue < 1) return;
    this.#churnDue %= 1;
    const isSwap = this.#churnCount++ % 2 === 1 && this.#plan.players > 1;
    const candidates = [...this.#bots].filter(([place, bot]) => bot.isConnected && !(isSwap && place === 0));
    const chosen = candidates[Math.floor(Math.random() * candidates.length)];
    if (!chosen) return;
    if (isSwap) void this.#swap(...chosen);
    else {
      this.#tally.counts.drops++;
      chosen[1].drop();
    }
  }

  async #swap(place: number, { session }: Bot): Promise<void> {
    this.#bots.delete(place);
    await leave(session);
    if (!this.isClosed && (await this.#join(place))) this.#tally.counts.lateJoins++;
  }

  /** A room that has gone quiet without closing its sockets would otherwise pass for a healthy one. */
  #watchForSilence(leader: Bot, nowMs: number): void {
    if (leader.silenceMs(nowMs) < SILENCE_LIMIT_SECONDS * 1000) return;
    this.#fail({ kind: "connection", message: `A fight sent no patch for ${SILENCE_LIMIT_SECONDS} s.` });
  }

  #say({ session }: Bot, text: string): void {
    this.#tally.remarks.push({ room: this.#order.number, second: secondOf(session), text });
  }

  #fail(fault: Fault): void {
    if (this.isClosed) return;
    const result = this.#bots.get(0)?.session.result?.result;
    if (result && result.id !== this.#resultId) this.#tally.outcomes.push(result.outcome);
    this.#tally.faults.push(fault);
    void this.close();
  }
}

function leave(session: Session): Promise<void> {
  const late = (): Error => new Error("The server did not answer.");
  return within(LEAVE_LIMIT_MS, session.leave(), late).catch(() => session.room.connection.close());
}
