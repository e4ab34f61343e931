import { once } from "node:events";
import { renameSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pino } from "pino";
import { expect, onTestFinished, vi } from "vitest";
import type { RunResult } from "../../../src/schema/index.ts";
import { Results, type ResultsOptions } from "../../../src/server/results/index.ts";
import { insertResult, openStore, type StoreLocation } from "../../../src/server/store/index.ts";
import { scratchFolder } from "../../support/scratch-folder.ts";
import { skipOnWindows } from "../../support/windows.ts";

export const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, "k").toString("base64")}`;

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

export function resultFor(id: string, changes: Partial<RunResult> = {}): RunResult {
  return {
    ...{ version: 1, id, roomId: "room", mode: "boss", outcome: "victory", seed: "s", difficulty: 1 },
    ...{ contentHash: "abc", startedAt: "2026-01-01T00:00:00.000Z", durationSeconds: 60, levelReached: 1 },
    ...{ bossesKilled: ["warden"], metadata: null, players: [], ...changes },
  };
}

export { scratchFolder as tempFolder };

export function recordingLog() {
  const lines: { level: number; msg: string; result?: RunResult }[] = [];
  return { lines, log: pino({ level: "debug" }, { write: (line) => void lines.push(JSON.parse(line)) }) };
}

interface RigOptions extends Pick<ResultsOptions, "timing"> {
  place?: StoreLocation;
  /** Of the webhook. */
  url?: string;
}

/** Results on a real store, by default a new folder, closed when the test ends. Retries come quickly unless told otherwise. */
export async function startResults({ url, timing, place = { data: scratchFolder() } }: RigOptions = {}) {
  const { lines, log } = recordingLog();
  const store = await openStore(place, log);
  const results = new Results({
    log,
    store,
    webhook: url === undefined ? undefined : { url, secret: WEBHOOK_SECRET },
    timing: { firstRetryMs: 5, maxRetryMs: 20, pollMs: 50, ...timing },
  });
  const close = (deadlineMs = 0) => results.close(deadlineMs).then(() => store.close());
  onTestFinished(() => close());
  const save = async (result: RunResult) => {
    await store.write((trx) => insertResult(trx, result));
    results.deliverSoon();
  };
  const all = async () => (await results.page({ limit: 5000 })).map(({ result }) => result);
  /** Waits until the webhook has acknowledged all that is stored. */
  const delivered = () =>
    eventually(async () => {
      expect((await results.page({ limit: 5000 })).filter(({ delivery }) => !delivery.deliveredAt)).toEqual([]);
      expect(results.backlog()).toBe(0);
    });
  return { results, store, place, lines, save, all, delivered, close };
}

export type ResultsRig = Awaited<ReturnType<typeof startResults>>;

/** Takes the folder from under its server. Returns how to put it back. */
export function unplug(folder: string) {
  skipOnWindows("A folder with open files cannot be moved.");
  const elsewhere = path.join(scratchFolder(), "moved");
  renameSync(folder, elsewhere);
  return () => renameSync(elsewhere, folder);
}

export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export interface Delivery {
  id: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  response: ServerResponse;
}

/** A webhook receiver. `answer` gives a status, or nothing to leave the request hanging. */
export async function startReceiver(answer: (delivery: Delivery) => number | undefined = () => 204) {
  const deliveries: Delivery[] = [];
  const receiver = { answer, deliveries, url: "", ids: () => deliveries.map(({ id }) => id) };
  receiver.url = await serve(async (request, response) => {
    const { headers, url = "" } = request;
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const delivery = { id: String(headers["webhook-id"]), url, headers, body, response };
    deliveries.push(delivery);
    const status = receiver.answer(delivery);
    if (status) response.writeHead(status).end();
  });
  return receiver;
}
