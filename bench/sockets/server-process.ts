import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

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
  const child = fork(new URL("./server.js", import.meta.url), [kind, data, ...(sheds ? ["sheds"] : [])], {
    execArgv: ["--expose-gc"],
  });
  const exit = once(child, "exit");
  const died = exit.then(([code]) => Promise.reject(new Error(`The ${kind} server exited with code ${code}.`)));
  // Colyseus talks to a process manager over the same channel, so answers are marked.
  const answer = <Answer>(): Promise<Answer> => {
    const heard = new Promise<Answer>((resolve) => {
      const listen = (message: { answer?: Answer }): void => {
        if (message.answer === undefined) return;
        child.off("message", listen);
        resolve(message.answer);
      };
      child.on("message", listen);
    });
    return Promise.race([heard, died]);
  };
  const read: ServerProcess["read"] = (options) => {
    child.send(options?.collectsGarbage ?? false);
    return answer();
  };
  try {
    return await work({ url: await answer(), read });
  } finally {
    child.kill("SIGKILL");
    await exit;
    await rm(data, { recursive: true, force: true });
  }
}
