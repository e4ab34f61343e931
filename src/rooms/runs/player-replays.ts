import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type MemoryBudget, PlayerReplay } from "../../replay/player-replay.ts";
import type { ClientMessages, Piece } from "../../schema/index.ts";
import type { Member } from "../party/member.ts";
import { Refused } from "../refusal.ts";

/** A slow link must get through one before its client takes it for dead. */
const PIECE_BYTES = 64 * 1024;
/** So a player gets about 1 MB a second at most. */
const PIECE_MS = 60;
/** How many times over a player may fetch one replay. */
const MAX_FETCHES = 8;
/** A minute or so of a fight. With less, a replay is not worth starting. */
const MIN_FREE_BYTES = 256 * 1024;

interface Decided {
  id: string;
  picture: PlayerReplay;
  /** For each player who was in the run, what they have been sent. */
  sentBytes: Map<string, number>;
}

/** The replays that a room keeps for its players: of the run in play, and of the last that was decided. */
export class PlayerReplays {
  readonly #budget: MemoryBudget;
  readonly #log: Logger;
  /** The ids of those who are waiting for a piece. */
  readonly #waiting = new Set<string>();
  #recording: PlayerReplay | undefined;
  #decided: Decided | undefined;

  constructor(budget: MemoryBudget, log: Logger) {
    this.#budget = budget;
    this.#log = log;
  }

  /** Recording costs the server time, so a run is recorded only if someone who starts it has asked. */
  startRun(entrants: readonly Member[]): PlayerReplay | undefined {
    const isWanted = this.#budget.freeBytes >= MIN_FREE_BYTES && entrants.some(({ wantsReplays }) => wantsReplays);
    const onError = (error: unknown): void => this.#log.warn({ err: error }, "a players' replay was cut off");
    this.#recording?.free();
    this.#recording = isWanted ? new PlayerReplay(this.#budget, onError) : undefined;
    return this.#recording;
  }

  /** The run in play is decided. Returns whether these players can now ask for it. */
  offer(id: string, playerIds: readonly string[]): boolean {
    const picture = this.#recording?.isLost ? undefined : this.#recording;
    this.#decided?.picture.free();
    this.#decided = picture && { id, picture, sentBytes: new Map(playerIds.map((player) => [player, 0])) };
    this.#recording = undefined;
    return picture !== undefined;
  }

  /** `finish` is called before a replay is read, to end one whose run is still in its victory's pause. */
  async read(member: Member, { id, offset }: ClientMessages["replay"], finish: () => void): Promise<Piece> {
    const decided = this.#decided?.id === id ? this.#decided : undefined;
    const sentBytes = decided?.sentBytes.get(member.id);
    if (!decided || sentBytes === undefined)
      throw new Refused("forbidden", "This room has no replay of that run for you.");
    if (this.#waiting.has(member.id)) throw new Refused("tooManyRequests", "Ask for one piece at a time.");
    finish();
    this.#waiting.add(member.id);
    await sleep(PIECE_MS);
    const piece = await decided.picture.read(offset, PIECE_BYTES);
    this.#waiting.delete(member.id);
    if (decided !== this.#decided) throw new Refused("forbidden", "A later run has taken that replay's place.");
    if (sentBytes >= MAX_FETCHES * piece.size)
      throw new Refused("tooManyRequests", "You have fetched this replay too many times.");
    decided.sentBytes.set(member.id, sentBytes + piece.bytes.length);
    return piece;
  }

  free(): void {
    this.#recording?.free();
    this.#decided?.picture.free();
    this.#recording = undefined;
    this.#decided = undefined;
  }
}
