import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { Child } from "../../src/rpc/child-process.ts";
import type { ServerMethods } from "./server.ts";

/** `product` stores results but no replays, and `recording` both. `timers` is `product` with a timer for each room. */
export const SERVER_KINDS = ["product", "timers", "recording", "baseline"] as const;
export type ServerKind = (typeof SERVER_KINDS)[number];

export interface Reading {
  atMs: number;
  /** Of all threads, so replay compression counts. */
  cpuMs: number;
  steps: number;
  /** The JavaScript heap, buffers and WebAssembly memory. */
  heldBytes: number;
  rss: number;
  worlds: number;
}

export interface ServerProcess {
  url: string;
  read(options?: { collectsGarbage: boolean }): Promise<Reading>;
}

/** Runs `work` against a server in a process of its own, so that its CPU time is the server's alone. */
export async function withServer<T>(
  kind: ServerKind,
  work: (server: ServerProcess) => Promise<T>,
  { sheds = false } = {},
): Promise<T> {
  const data = await mkdtemp(path.join(tmpdir(), "bossroom-bench-"));
  const child = new Child<ServerMethods>(`The ${kind} server`, new URL("./server", import.meta.url), {
    execArgv: ["--expose-gc"],
  });
  try {
    const url = await child.call("start", { kind, data, sheds });
    return await work({ url, read: (options) => child.call("read", options?.collectsGarbage ?? false) });
  } finally {
    await child.kill();
    await rm(data, { recursive: true, force: true });
  }
}
