import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { waitFor } from "../../scripts/wait.ts";

const MAIN = fileURLToPath(new URL("../../src/cli/main.js", import.meta.url));
const START_LIMIT_MS = 60_000;

/** What is read of a server's log. */
export interface LogLine {
  /** The line as it was written. It is also the `msg` of one that is not JSON. */
  text: string;
  msg: string;
  roomId?: string;
  runId?: string;
  tick?: number;
  cause?: string;
  why?: string;
}

export interface ServerOptions {
  name: string;
  /** The command's file, if not that of this build. */
  main?: string;
  port: number;
  flags: readonly string[];
  env: Record<string, string>;
  /** A module for Node to load before the server. */
  preload?: URL | undefined;
  onLine(line: LogLine): void;
}

/** One `bossroom serve` process, from its start to its exit. */
export class Server {
  readonly name: string;
  readonly url: string;
  readonly processId: number;
  /** Resolves to its status, or to the signal that ended it. */
  readonly exited: Promise<number | string>;
  isListening = false;
  hasExited = false;
  readonly #process: ChildProcess;
  #lastLine = "";

  constructor({ name, main = MAIN, port, flags, env, preload, onLine }: ServerOptions) {
    this.name = name;
    this.url = `http://127.0.0.1:${port}`;
    const args = [...(preload ? ["--import", preload.href] : []), main, "serve", "--port", `${port}`, ...flags];
    const child = spawn(process.execPath, args, {
      env: { NODE_ENV: "production", ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#process = child;
    this.processId = child.pid as number;
    createInterface(child.stderr).on("line", (text) => {
      const line = parseLine(text);
      this.#lastLine = text;
      this.isListening ||= line.msg === "listening";
      onLine(line);
    });
    this.exited = new Promise((resolve) =>
      child.on("close", (status, signal) => {
        this.hasExited = true;
        resolve(status ?? String(signal));
      }),
    );
  }

  async listening(): Promise<void> {
    await waitFor(`${this.name} to listen`, START_LIMIT_MS, () => this.isListening || this.hasExited);
    if (!this.isListening) throw new Error(`${this.name} did not start: ${this.#lastLine}`);
  }

  signal(name: NodeJS.Signals): void {
    this.#process.kill(name);
  }

  /** Whether this socket's URL leads here. */
  isAt(url: string): boolean {
    return new URL(url).host === new URL(this.url).host;
  }
}

function parseLine(text: string): LogLine {
  try {
    return { msg: "", ...JSON.parse(text), text };
  } catch {
    return { msg: text, text };
  }
}
