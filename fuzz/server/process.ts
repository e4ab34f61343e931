import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { ServerOptions } from "../../src/server/index.ts";
import { patiently } from "../send/connections.ts";
import type { Tally } from "../tally.ts";

export interface Question {
  collectsGarbage: boolean;
}

export interface Reading {
  tally: Tally;
  /** What must be as it was, once every case has ended. */
  counts: Record<"rooms" | "rooms in memory" | "worlds" | "sockets", number>;
  /** `external` has buffers and WebAssembly's memory. */
  bytes: Record<"heap" | "external" | "rss", number>;
  cpuMs: number;
}

export interface Started {
  url: string;
  routes: string[];
}

export interface Target extends Started {
  port: number;
  adminKey: string;
  ticketSecret: string;
  /** One at a time. It rejects if the server has exited, or hangs. */
  read(question: Question): Promise<Reading>;
}

export interface TargetOptions {
  hasTickets: boolean;
  /** Otherwise it sheds no load, so that a busy machine does not keep cases out. */
  isMeasured: boolean;
  /** For each error that the server logs, and for all that it prints outside its log. */
  onError(line: string): void;
}

/** Runs `work` against a server of its own on loopback, with a store, a webhook and dev mode's messages. */
export async function withTarget<T>(options: TargetOptions, work: (target: Target) => Promise<T>): Promise<T> {
  const data = await mkdtemp(path.join(tmpdir(), "bossroom-fuzz-"));
  const webhook = createServer((request, response) => request.resume().on("end", () => response.end()));
  await once(webhook.listen(0, "127.0.0.1"), "listening");
  const [adminKey, ticketSecret] = [randomBytes(16).toString("hex"), randomBytes(32).toString("hex")];
  const settings: ServerOptions = {
    ...{ port: 0, data, adminKey, dev: true, logLevel: "error", trustProxy: ["loopback"], maxPlayers: 5 },
    ...{ reconnectSeconds: 1, introSeconds: 1, replayMegabytes: 64, ...(options.hasTickets && { ticketSecret }) },
    ...(!options.isMeasured && { maxLoad: 0 }),
    webhookUrl: `http://127.0.0.1:${(webhook.address() as AddressInfo).port}`,
    webhookSecret: `whsec_${randomBytes(32).toString("base64")}`,
  };
  const child = fork(new URL("./child.js", import.meta.url), {
    execArgv: ["--expose-gc"],
    env: { ...process.env, FUZZ_SETTINGS: JSON.stringify(settings) },
    silent: true,
  });
  for (const output of [child.stdout, child.stderr]) createInterface(output as Readable).on("line", options.onError);
  const closed = once(child, "close");
  const died = closed.then(([code, signal]) => Promise.reject(new Error(`The server exited with ${code ?? signal}.`)));
  let onAnswer = (_answer: never): void => {};
  // Colyseus talks to a process manager over the same channel, so answers are marked.
  child.on("message", ({ answer }: { answer?: never }) => answer && onAnswer(answer));
  const answer = <Answer>(): Promise<Answer> => {
    const heard = new Promise<Answer>((resolve) => {
      onAnswer = resolve;
    });
    return Promise.race([heard, died]);
  };
  const read: Target["read"] = (question) => {
    child.send(question, () => {});
    return patiently("its parent", answer());
  };
  try {
    const started = await answer<Started>();
    return await work({ ...started, port: Number(new URL(started.url).port), adminKey, ticketSecret, read });
  } finally {
    child.kill("SIGKILL");
    await closed;
    webhook.close();
    await rm(data, { recursive: true, force: true });
  }
}
