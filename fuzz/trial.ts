import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "../loadtest/errors.ts";
import { TICKS_PER_SECOND } from "../src/motion/index.ts";
import type { Content } from "../src/sim/definitions/content.ts";
import { Bystanders } from "./bystanders.ts";
import { planCase } from "./cases/case.ts";
import { findGaps } from "./coverage.ts";
import { Requests } from "./send/requests.ts";
import { Sender } from "./send/sender.ts";
import { type Reading, type Target, withTarget } from "./server/process.ts";
import { loadFuzzContent } from "./surface.ts";
import { type Tally, totalOf } from "./tally.ts";
import { findLeaks, type Observations } from "./verdict.ts";

const ROUNDS = 10;
const QUIET_MS = 10_000;
const POLL_MS = 250;
/** So that cases are not all on the same screen at once. */
const STAGGER_MS = 60;
/** A run goes on for up to this many more, until it has covered everything. */
const MAX_EXTRA = 30_000;
/** Rooms time themselves by their steps, which a busy machine slows. An unused one closes within 10 seconds. */
const MAX_REST_STEPS = 20 * TICKS_PER_SECOND;
const MAX_FAULTS = 200;

export interface TrialOptions {
  seed: string;
  count: number;
  atOnce: number;
  hasTickets: boolean;
  /** Without it there is one round, and no quiet stretch before it. */
  isMeasured: boolean;
  /** In place of `count`. */
  only: readonly number[] | undefined;
  onRound(seen: Observations): void;
}

/** Sends cases in rounds. After each the server is left alone, so that what it still holds is only what it has kept. */
export class Trial {
  readonly #options: TrialOptions;
  readonly #seen: Observations = { tally: {}, cases: 0, faults: [], gaps: [], rounds: [] };
  /** Requests are counted here, and frames by the server. */
  readonly #requests: Tally = {};
  readonly #senders = new Map<number, Sender>();
  readonly #stop = new AbortController();

  constructor(options: TrialOptions) {
    this.#options = options;
  }

  async run(): Promise<Observations> {
    const { hasTickets, isMeasured } = this.#options;
    const content = loadFuzzContent();
    const played = withTarget({ hasTickets, isMeasured, onError: (line) => this.#noteFault(line) }, async (target) => {
      const bystanders = await Bystanders.start(target, (fault) => this.#noteFault(fault));
      try {
        await this.#sendRounds(await content, target, bystanders);
      } catch (error) {
        this.#noteFault(messageOf(error));
      }
      bystanders.stop();
      this.#stop.abort();
    });
    await played.catch((error: unknown) => this.#noteFault(messageOf(error)));
    return this.#seen;
  }

  /** It then fails, with what it has seen so far. */
  stop(reason: string): void {
    this.#stop.abort(new Error(reason));
  }

  async #sendRounds(content: Content, target: Target, bystanders: Bystanders): Promise<void> {
    const { count, isMeasured, only, onRound } = this.#options;
    const seen = this.#seen;
    const rounds = isMeasured ? ROUNDS : 1;
    if (isMeasured) seen.quiet = await bystanders.watch(() => delay(QUIET_MS));
    const start = await this.#read(target, true);
    let { cpuMs } = start;
    seen.start = start.counts;
    for (let round = 1; round <= rounds; round++) {
      const isDue = (): boolean => {
        const total = totalOf(seen.tally);
        return (
          total < (count * round) / rounds || (round === rounds && seen.gaps.length > 0 && total < count + MAX_EXTRA)
        );
      };
      const next = (): number | undefined => (only ? only[seen.cases] : isDue() ? seen.cases : undefined);
      const stretch = await bystanders.watch(() => this.#sendCases(content, target, next));
      const busyMs = (await this.#read(target, false)).cpuMs - cpuMs;
      const rest = await this.#awaitRest(target, start, bystanders);
      cpuMs = rest.cpuMs;
      seen.rounds.push({ stretch, cpuMs: busyMs, read: totalOf(seen.tally), counts: rest.counts, bytes: rest.bytes });
      onRound(seen);
    }
  }

  async #sendCases(content: Content, target: Target, next: () => number | undefined): Promise<void> {
    const { seed, atOnce } = this.#options;
    const { signal } = this.#stop;
    const sendInTurn = async (_: unknown, index: number): Promise<void> => {
      await delay(index * STAGGER_MS);
      for (let number = next(); number !== undefined && !signal.aborted; number = next()) {
        const sender = new Sender(planCase(content, seed, number), target, this.#requests);
        const name = `Case ${number}`;
        this.#seen.cases++;
        this.#senders.set(number, sender);
        await sender.send((step, error) => this.#note(`${name}, step ${step}: ${messageOf(error)}`), signal);
        this.#senders.delete(number);
      }
    };
    const sent = Promise.all(Array.from({ length: atOnce }, sendInTurn));
    while (!(await Promise.race([sent, delay(POLL_MS)]))) await this.#read(target, false);
    signal.throwIfAborted();
  }

  /** Gives up in time, and the verdict then names what is left. */
  async #awaitRest(target: Target, start: Reading, bystanders: Bystanders): Promise<Reading> {
    const requests = new Requests(target, {});
    for (let steps = 0; ; ) {
      await requests.closeWaitingRooms();
      steps += (await bystanders.watch(() => delay(POLL_MS))).steps;
      const isLast = steps > MAX_REST_STEPS;
      if (!isLast && (await this.#read(target, false)).counts.rooms > start.counts.rooms) continue;
      const reading = await this.#read(target, true);
      for (const { roomId } of isLast ? await requests.list() : [])
        if (roomId !== bystanders.roomId) this.#note(`Still open: ${JSON.stringify(await requests.inspect(roomId))}`);
      if (isLast || findLeaks(start.counts, reading.counts).length === 0) return reading;
    }
  }

  async #read(target: Target, collectsGarbage: boolean): Promise<Reading> {
    const { hasTickets, only } = this.#options;
    const reading = await target.read({ collectsGarbage });
    this.#seen.tally = { ...reading.tally, ...this.#requests };
    this.#seen.gaps = only ? [] : findGaps(this.#seen.tally, { routes: target.routes, hasTickets });
    return reading;
  }

  /** For one that no step saw. It is put down to the case whose room it names, or else to all that are being sent. */
  #noteFault(text: string): void {
    const senders = [...this.#senders];
    const named = senders.filter(([, { rooms }]) => [...rooms].some((roomId) => text.includes(roomId)));
    const numbers = (named.length > 0 ? named : senders).map(([number]) => number);
    this.#note(numbers.length > 0 ? `Case ${numbers.join(",")}: ${text}` : text);
  }

  #note(fault: string): void {
    if (this.#seen.faults.push(fault) >= MAX_FAULTS) this.stop(`It was stopped after ${MAX_FAULTS} faults.`);
  }
}
