import { Bot } from "../loadtest/bots/bot.ts";
import { emptyStats, takeStats } from "../loadtest/bots/stats.ts";
import { waitFor } from "../scripts/wait.ts";
import { BossroomClient, type Session, TICKS_PER_SECOND } from "../src/client/index.ts";
import { mintTicket } from "../src/server/tickets/index.ts";
import { PATIENCE_MS } from "./send/connections.ts";
import type { Target } from "./server/process.ts";

/** A stretch of their fight, from one patch to another. */
export interface Stretch {
  steps: number;
  ms: number;
  longestGapMs: number;
}

/** Two bots on the client library, in a private fight that they can neither win nor lose. */
export class Bystanders {
  readonly #session: Session;
  readonly #timer: NodeJS.Timeout;
  #last = { tick: 0, atMs: 0 };
  #longestGapMs = 0;

  static async start({ url, ticketSecret: secret }: Target, onFault: (fault: string) => void): Promise<Bystanders> {
    const clientOf = async (userId: string): Promise<BossroomClient> =>
      new BossroomClient(url, { ticket: await mintTicket({ userId }, { secret, expiresInSeconds: 60 }) });
    const first = await (await clientOf("first bystander")).createParty({ mode: "vigil", ship: "knight" });
    const second = await (await clientOf("second bystander")).joinParty(first.state.lobby.code, { ship: "mage" });
    await first.dev({ invulnerable: true });
    await waitFor("the bystanders' fight", PATIENCE_MS, () => first.state.phase === "playing" && first.state.tick > 0);
    return new Bystanders(first, second, onFault);
  }

  private constructor(first: Session, second: Session, onFault: (fault: string) => void) {
    const stats = emptyStats();
    const bots = [first, second].map((session) => {
      session.on("closed", ({ message }) => onFault(`A bystander was disconnected: ${message}`));
      session.on("result", ({ result }) => onFault(`The bystanders' fight ended: ${result.outcome}.`));
      return new Bot(session, { skill: "competent", isLight: false, stats, isFighting: () => false });
    });
    this.#session = first;
    this.#last = { tick: first.state.tick, atMs: performance.now() };
    first.on("change", () => this.#notePatch());
    this.#timer = setInterval(() => {
      for (const bot of bots) if (bot.isConnected) bot.play(performance.now());
      for (const { message } of takeStats(stats).errors) onFault(`A bystander: ${message}`);
    }, 1000 / TICKS_PER_SECOND);
  }

  get roomId(): string {
    return this.#session.roomId;
  }

  /** What they see of their fight while this is done. */
  async watch(work: () => Promise<unknown>): Promise<Stretch> {
    const start = await this.#nextPatch();
    this.#longestGapMs = 0;
    await work();
    const end = await this.#nextPatch();
    return { steps: end.tick - start.tick, ms: end.atMs - start.atMs, longestGapMs: this.#longestGapMs };
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async #nextPatch(): Promise<{ tick: number; atMs: number }> {
    const { tick } = this.#last;
    await waitFor("the bystanders' next patch", PATIENCE_MS, () => this.#last.tick > tick);
    return this.#last;
  }

  #notePatch(): void {
    const [{ tick }, atMs] = [this.#session.state, performance.now()];
    if (tick === this.#last.tick) return;
    this.#longestGapMs = Math.max(this.#longestGapMs, atMs - this.#last.atMs);
    this.#last = { tick, atMs };
  }
}
