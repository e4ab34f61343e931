import type { Logger } from "pino";
import { within } from "../../deadline.ts";
import type { ResultNotice, RunResult } from "../../schema/index.ts";
import type { Member } from "../party/member.ts";

/** After this, players are told that their result is unsaved, and the room no longer waits for it. */
const STORE_DEADLINE_MS = 10_000;

export interface Announcement {
  notice: ResultNotice;
  /** Who each of the result's `players` is. */
  playerIds: readonly string[];
  /** Whether they can ask for its replay. */
  hasReplay: boolean;
}

type StoreResult = (result: RunResult, replaySaved: Promise<void> | undefined) => void | Promise<void>;

/** Takes each result of a room to the store, and only then to its players. */
export class Reporter {
  /** Of the latest run, once it has been announced. For those who join or reconnect later. */
  latest: Announcement | undefined;
  /** What `latest` will be once the result is stored, for saving the room with it. */
  expected: Announcement | undefined;
  /** Settles when every result so far has been announced. */
  done: Promise<unknown> = Promise.resolve();
  readonly #onResult: StoreResult | undefined;
  readonly #log: Logger;
  readonly #announce: (announcement: Announcement) => void;
  #runId = "";
  #held: (() => void)[] = [];

  constructor(onResult: StoreResult | undefined, log: Logger, announce: (announcement: Announcement) => void) {
    this.#onResult = onResult;
    this.#log = log;
    this.#announce = announce;
  }

  startRun(id: string): void {
    this.#runId = id;
    this.restore(undefined);
  }

  restore(announcement: Announcement | undefined): void {
    this.latest = announcement;
    this.expected = announcement;
  }

  /** Without an `audience`, nobody is told. Otherwise that waits for `release`, so as not to overtake the run's last patch. */
  report(result: RunResult, audience?: Omit<Announcement, "notice">, replaySaved?: Promise<void>): void {
    const { id: runId, outcome, reason, durationSeconds: seconds } = result;
    this.#log.info({ runId, outcome, reason, seconds }, "run ended");
    const released = new Promise<void>((resolve) => this.#held.push(resolve));
    const shown = { ...result, metadata: null };
    // A player's copy of the replay stays behind with this process.
    this.expected = audience && { notice: { result: shown, saved: true }, ...audience, hasReplay: false };
    const announced = Promise.all([this.#store(result, replaySaved), released]).then(([saved]) => {
      if (!audience) return;
      const announcement = { notice: { result: shown, saved }, ...audience };
      if (runId === this.#runId) this.latest = announcement;
      this.#announce(announcement);
    });
    this.done = Promise.allSettled([this.done, announced]);
  }

  release(): void {
    for (const resolve of this.#held.splice(0)) resolve();
  }

  async #store(result: RunResult, replaySaved: Promise<void> | undefined): Promise<boolean> {
    const late = (): Error => new Error(`Storing it took over ${STORE_DEADLINE_MS} ms.`);
    try {
      await within(STORE_DEADLINE_MS, this.#onResult?.(result, replaySaved), late);
      return this.#onResult !== undefined;
    } catch (error) {
      this.#log.error({ err: error, result: { ...result, metadata: undefined } }, "result not saved");
      return false;
    }
  }
}

/** Nothing for someone who had no part in the run and came after it. Protocol 1 sends it to them too. */
export function noticeFor(member: Member, { notice, playerIds, hasReplay }: Announcement): ResultNotice | undefined {
  if (member.protocol === 1) return notice;
  const playerIndex = playerIds.indexOf(member.id);
  if (playerIndex >= 0) return { ...notice, playerIndex, ...(hasReplay && { hasReplay }) };
  return member.missedRun ? undefined : notice;
}
