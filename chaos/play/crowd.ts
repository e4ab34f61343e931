import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { createNanoEvents } from "nanoevents";
import { messageOf } from "../../loadtest/errors.ts";
import { becomesTrue } from "../../scripts/wait.ts";
import {
  BossroomClient,
  type JoinError,
  type JoinFailure,
  type Session,
  TICKS_PER_SECOND,
} from "../../src/client/index.ts";
import { mintTicket } from "../../src/server/tickets/index.ts";
import type { Moment } from "../faults/plan.ts";
import type { Observations } from "../observations.ts";
import { Random } from "../random.ts";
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
  #isClosed = false;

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
    await becomesTrue(FINISH_LIMIT_MS, () => this.#groupsLeft === 0);
    for (const { session } of this.#players)
      this.#options.seen.errors.push(`A player is stuck in ${describe(session)}.`);
  }

  close(): void {
    this.#isFinishing = true;
    this.#isClosed = true;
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
      await this.#playGroup(WAYS_IN[turn % WAYS_IN.length] ?? "party", random).catch((error: unknown) => {
        seen.errors.push(`A group could not play: ${messageOf(error)}`);
      });
    }
    this.#groupsLeft--;
  }

  async #playGroup(way: (typeof WAYS_IN)[number], random: Random): Promise<void> {
    const { backend, seen, ticketSecret } = this.#options;
    const users = Array.from({ length: random.pick([1, 2, 2, 3]) }, () => randomUUID());
    const fight = { mode: random.pick(MODES), bots: random.pick([undefined, undefined, "competent" as const]) };
    const runs = way === "order" ? 1 : random.pick([1, 2, 3]);
    const wait = way === "order" && random.pick([true, false]) ? { players: users.length, seconds: 120 } : undefined;
    const roomId =
      way === "order" && (await backend.order({ ...fight, waitFor: wait, allowedUsers: ticketSecret && users }));
    const players = new Map<string, Player>();
    const enter = (client: BossroomClient): Promise<Session> => {
      const code = [...players.values()][0]?.session.state.lobby.code;
      if (roomId) return client.joinRoom(roomId);
      if (way === "quickPlay") return client.quickPlay(fight);
      return code ? client.joinParty(code) : client.createParty(fight);
    };
    const seat = async (userId: string): Promise<Player | undefined> => {
      try {
        return this.#watch(userId, await this.#join(userId, enter), runs);
      } catch (error) {
        if ((error as JoinError).reason !== "wrongCode") throw error;
        if (roomId) seen.ordersLost.push(roomId);
        else seen.lobbiesLost.push(`A join by way of ${way}: ${messageOf(error)}`);
        return undefined;
      }
    };
    const play = async ([userId, player]: [string, Player]): Promise<void> => {
      this.#players.add(player);
      await player.gone;
      this.#players.delete(player);
      // The others cannot start without someone whose place was lost.
      const again = wait && !player.hasPlayed && !this.#isClosed && (await seat(userId));
      if (again) await play([userId, again]);
    };
    for (const userId of users) {
      const player = await seat(userId);
      if (player) players.set(userId, player);
    }
    await Promise.all([...players].map(play));
  }

  #watch(userId: string, session: Session, runs: number): Player {
    const { seen, note } = this.#options;
    const announce = (moment: Moment): void => this.#events.emit("moment", moment, session.room.connection.url ?? "");
    const wantsRun = (played: number): boolean => played < runs && !this.#isFinishing;
    const player = new Player(session, { seen, wantsRun, onLastReady: () => announce("a start") });
    note(`${userId} joined ${describe(session)}`);
    session.on("status", () => note(`${userId} in ${describe(session)}`));
    session.on("wallsDown", () => session.state.phase === "playing" && announce("between levels"));
    return player;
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
