import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { createNanoEvents } from "nanoevents";
import { messageOf } from "../../loadtest/faults.ts";
import { BossroomClient, JoinError, type JoinFailure, type Session, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { mintTicket } from "../../src/server/tickets.ts";
import type { Moment } from "../faults/plan.ts";
import type { Observations } from "../observations.ts";
import { Random } from "../random.ts";
import { waitFor } from "../wait.ts";
import type { Backend } from "./backend.ts";
import { describe, Player } from "./player.ts";

const WAYS_IN = ["quickPlay", "party", "order"] as const;
/** Of the pack in `chaos/pack`. */
const MODES = ["boss", "boss", "trek", "trek", "duel", "flash", "rout"];
/** A full room may only be keeping a place for an earlier try. */
const WORTH_RETRYING: readonly JoinFailure[] = ["unavailable", "unreachable", "roomFull"];
const RETRY_MS = 300;
const JOIN_LIMIT_MS = 60_000;
const FINISH_LIMIT_MS = 90_000;

export interface CrowdOptions {
  url: string;
  backend: Backend;
  seen: Observations;
  seed: string;
  /** How many groups play at once. */
  groups: number;
  /** With it they are users, and without it guests. */
  ticketSecret: string | undefined;
  /** For the log. */
  note(text: string): void;
}

/** Groups of one to three players. Each comes in one of three ways, plays a few runs, and makes way for the next. */
export class Crowd {
  readonly #options: CrowdOptions;
  readonly #players = new Set<Player>();
  readonly #events = createNanoEvents<{ moment(moment: Moment, socketUrl: string): void }>();
  readonly #timer = setInterval(() => this.#frame(), 1000 / TICKS_PER_SECOND);
  #groupsLeft: number;
  #isFinishing = false;

  constructor(options: CrowdOptions) {
    this.#options = options;
    this.#groupsLeft = options.groups;
    for (let index = 0; index < options.groups; index++) void this.#playGroups(index);
  }

  /** Whether there are players, and none is reconnecting or held. */
  get isSettled(): boolean {
    return this.#players.size > 0 && [...this.#players].every((player) => player.isSettled);
  }

  /** For the moments that players know of before any log does. Returns a function that removes the listener. */
  onMoment(listener: (moment: Moment, socketUrl: string) => void): () => void {
    return this.#events.on("moment", listener);
  }

  /** Lets everyone see their run out. */
  async finish(): Promise<void> {
    this.#isFinishing = true;
    await waitFor(FINISH_LIMIT_MS, () => this.#groupsLeft === 0);
    for (const { session } of this.#players)
      this.#options.seen.errors.push(`A player is stuck in ${describe(session)}.`);
  }

  close(): void {
    this.#isFinishing = true;
    clearInterval(this.#timer);
    for (const { session } of this.#players) void session.leave();
  }

  #frame(): void {
    for (const player of this.#players) player.frame(performance.now());
  }

  async #playGroups(index: number): Promise<void> {
    const { seed, seen } = this.#options;
    const random = new Random(`${seed} group ${index}`);
    for (let turn = index; !this.#isFinishing; turn++) {
      const players: Player[] = [];
      await this.#gather(WAYS_IN[turn % WAYS_IN.length] ?? "party", random, players).catch((error: unknown) => {
        seen.errors.push(`A group could not gather: ${messageOf(error)}`);
      });
      for (const player of players) this.#players.add(player);
      await waitFor(Number.POSITIVE_INFINITY, () => players.every(({ session }) => session.status === "closed"));
      for (const player of players) this.#players.delete(player);
    }
    this.#groupsLeft--;
  }

  async #gather(way: (typeof WAYS_IN)[number], random: Random, players: Player[]): Promise<void> {
    const { backend, seen, ticketSecret, note } = this.#options;
    const users = Array.from({ length: random.pick([1, 2, 2, 3]) }, () => randomUUID());
    const fight = { mode: random.pick(MODES), bots: random.pick([undefined, undefined, "competent" as const]) };
    const runs = way === "order" ? 1 : random.pick([1, 2, 3]);
    const waitsFor = random.pick([true, false]) && { waitFor: { players: users.length, seconds: 120 } };
    const roomId =
      way === "order" && (await backend.order({ ...fight, ...waitsFor, allowedUsers: ticketSecret && users }));
    for (const userId of users) {
      const code = players[0]?.session.state.lobby.code;
      const session = await this.#join(userId, (client) => {
        if (roomId) return client.joinRoom(roomId);
        if (way === "quickPlay") return client.quickPlay(fight);
        return code ? client.joinParty(code) : client.createParty(fight);
      }).catch((error: unknown) => {
        if (!(error instanceof JoinError && error.reason === "wrongCode")) throw error;
        if (roomId) seen.ordersLost.push(roomId);
        else seen.lobbiesLost.push(`A join by way of ${way}: ${error.message}`);
      });
      if (!session) return;
      const announce = (moment: Moment): void => this.#events.emit("moment", moment, session.room.connection.url ?? "");
      const wantsRun = (played: number): boolean => played < runs && !this.#isFinishing;
      players.push(new Player(session, { seen, wantsRun, onLastReady: () => announce("a start") }));
      session.on("status", () => note(`${userId} in ${describe(session)}`));
      session.on("wallsDown", () => {
        if (session.state.phase === "playing") announce("between levels");
      });
    }
  }

  async #join(userId: string, enter: (client: BossroomClient) => Promise<Session>): Promise<Session> {
    const { url, ticketSecret: secret } = this.#options;
    const ticket = secret && (await mintTicket({ userId }, { secret, expiresInSeconds: 600 }));
    const client = new BossroomClient(url, { ticket });
    for (const endMs = performance.now() + JOIN_LIMIT_MS; ; await delay(RETRY_MS)) {
      try {
        return await enter(client);
      } catch (error) {
        if (!WORTH_RETRYING.includes((error as JoinError).reason) || performance.now() > endMs) throw error;
      }
    }
  }
}
