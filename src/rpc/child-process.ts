import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { waitAtMost, within } from "../deadline.ts";
import { type ArgumentsOf, type Port, type ResultOf, RpcClient, serve } from "./channel.ts";

/** How long a child gets to clean up, whether it was told to stop or its parent died. */
const EXIT_GRACE_MS = 5000;
const STDERR = 2;

export interface ChildOptions {
  /** Node's flags. By default, those of this process. */
  execArgv?: readonly string[];
  /** By default a call may take any time. */
  callTimeoutMs?: number;
  /** Takes each line that the child prints. By default they go to stderr, since stdout may be JSON. */
  onOutput?(line: string): void;
}

export class ChildExitError extends Error {
  override name = "ChildExitError";
  /** Such as `SIGKILL` or `exit code 3`. */
  readonly status: string;

  constructor(child: string, status: string) {
    super(`${child} stopped (${status}).`);
    this.status = status;
  }
}

/** A process whose methods this one can call. It lives no longer than this one, however that ends. */
export class Child<Methods extends object> {
  readonly #name: string;
  readonly #callTimeoutMs: number | undefined;
  readonly #process: ChildProcess;
  readonly #rpc: RpcClient<Methods>;
  /** It has exited, and all that it printed has been read. */
  readonly #ended: Promise<unknown>;

  /**
   * @param name Starts a sentence, as in "The server".
   * @param entry The module that calls `serveParent`, without its extension: source and build differ in that.
   */
  constructor(name: string, entry: URL, { execArgv = process.execArgv, callTimeoutMs, onOutput }: ChildOptions = {}) {
    const extension = path.extname(import.meta.url);
    const output = onOutput ? "pipe" : STDERR;
    const child = fork(fileURLToPath(entry) + extension, {
      execArgv: extension === ".ts" ? [...execArgv, "--import", typeScriptLoader()] : [...execArgv],
      serialization: "advanced",
      stdio: ["ignore", output, output, "ipc"],
    });
    this.#name = name;
    this.#callTimeoutMs = callTimeoutMs;
    this.#process = child;
    this.#rpc = new RpcClient(portOf(child));
    const exited = once(child, "exit").then(
      ([code, signal]) => this.#rpc.close(new ChildExitError(name, signal ?? `exit code ${code}`)),
      (error: Error) => this.#rpc.close(new Error(`${name} could not be started: ${error.message}`)),
    );
    const read = [child.stdout, child.stderr].map(
      (stream) => stream && onOutput && once(createInterface(stream).on("line", onOutput), "close"),
    );
    this.#ended = Promise.all([exited, ...read]);
  }

  /** How it ended, if it has. Every call then rejects with this. */
  get exitError(): Error | undefined {
    return this.#rpc.closedBy;
  }

  call<Name extends keyof Methods>(
    method: Name,
    ...args: ArgumentsOf<Methods[Name]>
  ): Promise<ResultOf<Methods[Name]>> {
    const [answer, limitMs] = [this.#rpc.call(method, ...args), this.#callTimeoutMs];
    if (limitMs === undefined) return answer;
    return within(limitMs, answer, () => new Error(`${this.#name} did not answer for ${limitMs / 1000} s.`));
  }

  /** Lets it clean up, and kills it if that takes too long. */
  async stop(): Promise<void> {
    if (this.#process.connected) this.#process.disconnect();
    await waitAtMost(this.#ended, EXIT_GRACE_MS);
    await this.kill();
  }

  async kill(): Promise<void> {
    this.#process.kill("SIGKILL");
    await this.#ended;
  }
}

/** The other end of a `Child`. It exits when its channel closes, as that does however the parent dies. */
export function serveParent(methods: object, cleanUp?: () => Promise<void> | undefined): void {
  const exit = (): void => void waitAtMost(cleanUp?.(), EXIT_GRACE_MS).then(() => process.exit(0));
  // Ctrl-C goes to the whole process group. A child with something to clean up waits for its parent to stop it.
  if (cleanUp) for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("disconnect", exit);
  if (!process.connected) exit();
  serve(methods, portOf(process));
}

function portOf(peer: NodeJS.EventEmitter & Partial<Pick<ChildProcess, "send">>): Port {
  return {
    on: (event, listener) => peer.on(event, listener),
    // If it cannot be sent the other end is gone, and its exit says why.
    postMessage: (message) => void peer.send?.(message as object, () => {}),
  };
}

function typeScriptLoader(): string {
  return pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
}
