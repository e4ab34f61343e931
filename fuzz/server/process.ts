import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { listenOnLoopback } from "../../chaos/cluster/loopback.ts";
import { Child } from "../../src/rpc/child-process.ts";
import type { ServerOptions } from "../../src/server/index.ts";
import { patiently } from "../send/connections.ts";
import type { Tally } from "../tally.ts";
import type { ServerMethods } from "./child.ts";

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
  /** It rejects if the server has exited, or hangs. */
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
  const webhook = await listenOnLoopback((request, response) => request.resume().on("end", () => response.end()));
  const [adminKey, ticketSecret] = [randomBytes(16).toString("hex"), randomBytes(32).toString("hex")];
  const settings: ServerOptions = {
    ...{ port: 0, data, adminKey, dev: true, logLevel: "error", trustProxy: ["loopback"], maxPlayers: 5 },
    ...{ reconnectSeconds: 1, introSeconds: 1, replayMegabytes: 64, ...(options.hasTickets && { ticketSecret }) },
    ...(!options.isMeasured && { maxLoad: 0 }),
    webhookUrl: webhook.url,
    webhookSecret: `whsec_${randomBytes(32).toString("base64")}`,
  };
  const child = new Child<ServerMethods>("The server", new URL("./child", import.meta.url), {
    execArgv: ["--expose-gc"],
    onOutput: options.onError,
  });
  const read: Target["read"] = (question) => patiently("its parent", child.call("read", question));
  try {
    const started = await child.call("start", settings);
    return await work({ ...started, port: Number(new URL(started.url).port), adminKey, ticketSecret, read });
  } finally {
    await child.kill();
    webhook.close();
    await rm(data, { recursive: true, force: true });
  }
}
