import { randomBytes, randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { messageOf } from "../../loadtest/errors.ts";
import { becomesTrue } from "../../scripts/wait.ts";
import type { RunResult } from "../../src/client/index.ts";
import type { RoomReport } from "../../src/rooms/inspect.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { type Listener, listenOnLoopback } from "../cluster/loopback.ts";
import type { Observations } from "../observations.ts";
import { resultsOf } from "../verdict.ts";
import { checkReplay } from "./replay-check.ts";

const PAGE_EVERY_MS = 250;
const RETRY_MS = 250;
const ANSWER_LIMIT_MS = 60_000;
/** A delivery that died with its process is taken up again well within this. */
const DELIVERY_LIMIT_MS = 60_000;

interface Page {
  results: { result: RunResult }[];
  next: string;
  hasMore: boolean;
}

/** A studio's backend: it orders fights, takes the webhook, and follows the results with a cursor. */
export class Backend {
  readonly #cluster: Cluster;
  readonly #seen: Observations;
  readonly #secret = `whsec_${randomBytes(32).toString("base64")}`;
  #webhook: Listener | undefined;
  #following: Promise<void> | undefined;
  #isFollowing = true;
  #cursor: string | undefined;

  constructor(cluster: Cluster, seen: Observations) {
    this.#cluster = cluster;
    this.#seen = seen;
  }

  /** Resolves to the variables that send a server's results here. */
  async listen(): Promise<Record<string, string>> {
    this.#webhook = await listenOnLoopback(async (request, response) => {
      // A process may die in the middle of one.
      const body = await text(request).catch(() => undefined);
      if (body === undefined) return;
      try {
        new Webhook(this.#secret).verify(body, request.headers as Record<string, string>);
        this.#seen.deliveries.push({ id: String(request.headers["webhook-id"]), body });
      } catch (error) {
        this.#seen.errors.push(`A delivery was not signed well: ${messageOf(error)}`);
      }
      response.end();
    });
    return { BOSSROOM_WEBHOOK_URL: this.#webhook.url, BOSSROOM_WEBHOOK_SECRET: this.#secret };
  }

  followResults(): void {
    this.#following = (async () => {
      for (; this.#isFollowing; await delay(PAGE_EVERY_MS))
        this.#cursor = await this.#readPages(this.#seen.paged, this.#cursor);
    })().catch((error: unknown) => void this.#seen.errors.push(messageOf(error)));
  }

  /** Resolves to the room's id. */
  async order(plan: object): Promise<string> {
    const key = randomUUID();
    const request = {
      method: "POST",
      headers: { "idempotency-key": key },
      body: JSON.stringify({ ...plan, metadata: { order: key } }),
    };
    return (await this.#askForJson<{ roomId: string }>("/rooms", request)).roomId;
  }

  /** When all play is over: reads what is left of the results, awaits their deliveries, and checks their replays. */
  async finish(): Promise<void> {
    const seen = this.#seen;
    this.#isFollowing = false;
    await this.#following;
    await this.#readPages(seen.listed);
    await this.#readPages(seen.paged, this.#cursor);
    await this.#findRunsInPlay();
    const isDelivered = ({ id }: RunResult): boolean => seen.deliveries.some((delivery) => delivery.id === id);
    for (const result of resultsOf(seen).values()) {
      const { status, bytes } = await this.#ask(`/results/${result.id}/replay`);
      const check = status === 200 ? await checkReplay(bytes, result) : { fault: `its replay is missing: ${bytes}` };
      seen.replays.set(result.id, check);
    }
    await becomesTrue(DELIVERY_LIMIT_MS, () => seen.listed.every(isDelivered));
  }

  close(): void {
    this.#isFollowing = false;
    this.#webhook?.close();
  }

  async #findRunsInPlay(): Promise<void> {
    for (const { roomId } of (await this.#askForJson<{ rooms: { roomId: string }[] }>("/rooms")).rooms) {
      // One that has closed since has neither.
      const { phase, run }: Partial<RoomReport> = JSON.parse((await this.#ask(`/rooms/${roomId}`)).bytes.toString());
      if (phase === "playing" && run) this.#seen.stillInPlay.push(run.id);
    }
  }

  /** Resolves to the cursor after the last. */
  async #readPages(into: RunResult[], after?: string): Promise<string> {
    const query = new URLSearchParams({ limit: "200", ...(after !== undefined && { after }) });
    const { results, next, hasMore } = await this.#askForJson<Page>(`/results?${query}`);
    into.push(...results.map(({ result }) => result));
    return hasMore ? this.#readPages(into, next) : next;
  }

  async #askForJson<Body>(route: string, request?: RequestInit): Promise<Body> {
    const { status, bytes } = await this.#ask(route, request);
    if (status >= 300) throw new Error(`${route} answered ${status}: ${bytes}`);
    return JSON.parse(bytes.toString());
  }

  /** Tries again for as long as there is no answer, or one that says to. */
  async #ask(route: string, request?: RequestInit): Promise<{ status: number; bytes: Buffer }> {
    for (const endMs = performance.now() + ANSWER_LIMIT_MS; performance.now() < endMs; await delay(RETRY_MS)) {
      const answer = await this.#cluster
        .api(route, request)
        .then(async (response) => ({ status: response.status, bytes: Buffer.from(await response.arrayBuffer()) }))
        .catch(() => undefined);
      if (answer && answer.status !== 502 && answer.status !== 503) return answer;
    }
    throw new Error(`${route} had no answer for ${ANSWER_LIMIT_MS / 1000} s.`);
  }
}
