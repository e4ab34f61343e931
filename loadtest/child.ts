import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { within } from "./deadline.ts";
import { messageOf } from "./errors.ts";

/** How long a child gets to clean up, whether it was told to stop or its parent died. */
const EXIT_GRACE_MS = 5000;
const CALL_LIMIT_SECONDS = 60;

/** What a child process can be asked. Arguments and results must survive a structured clone. */
type Service = Record<string, (argument: never) => unknown>;
type Request = { id: number; method: string; argument: unknown };
type Reply = { id: number; result?: unknown; failure?: string };

/** A process that lives no longer than this one: it ends when its channel closes, as it does on any kind of death. */
export class Child<Methods extends Service> {
  readonly #name: string;
  readonly #process: ChildProcess;
  readonly #exited: Promise<void>;
  readonly #waiting = new Map<number, (reply: Omit<Reply, "id">) => void>();
  #lastId = 0;
  #death: string | undefined;

  /** @param entry The module that calls `serveParent`, without its extension: source and build differ in that. */
  constructor(name: string, entry: URL) {
    this.#name = name;
    const file = fileURLToPath(entry) + path.extname(import.meta.url);
    // Whatever it prints goes to stderr, since stdout may be JSON.
    this.#process = fork(file, { serialization: "advanced", stdio: ["ignore", 2, 2, "ipc"] });
    this.#process.on("message", (reply: Reply) => this.#waiting.get(reply.id)?.(reply));
    this.#exited = new Promise((resolve) => {
      const onDeath = (cause: string): void => {
        this.#death ??= `${name} stopped (${cause}).`;
        for (const settle of this.#waiting.values()) settle({ failure: this.#death });
        resolve();
      };
      this.#process.on("exit", (code, signal) => onDeath(signal ?? `exit code ${code}`));
      this.#process.on("error", (error) => onDeath(error.message));
    });
  }

  /** How it ended, if it has. */
  get death(): string | undefined {
    return this.#death;
  }

  call<Name extends keyof Methods & string>(
    method: Name,
    ...[argument]: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    if (this.#death) return Promise.reject(new Error(this.#death));
    const id = ++this.#lastId;
    const reply = new Promise<never>((resolve, reject) => {
      this.#waiting.set(id, ({ result, failure }) => (failure ? reject(new Error(failure)) : resolve(result as never)));
    });
    // If it cannot be sent the child is gone, and its exit says why.
    this.#process.send({ id, method, argument } satisfies Request, () => {});
    const late = `${this.#name} did not answer for ${CALL_LIMIT_SECONDS} s.`;
    return within(CALL_LIMIT_SECONDS * 1000, late, reply).finally(() => this.#waiting.delete(id));
  }

  async stop(): Promise<void> {
    if (this.#process.connected) this.#process.disconnect();
    await within(EXIT_GRACE_MS, "", this.#exited).catch(() => this.#process.kill("SIGKILL"));
    await this.#exited;
  }
}

/** The other end of a `Child`. */
export function serveParent(methods: Service, cleanUp: () => Promise<void> | undefined): void {
  const exit = (): void => {
    void within(EXIT_GRACE_MS, "", Promise.resolve(cleanUp())).finally(() => process.exit(0));
  };
  // Ctrl-C goes to the whole process group, but the parent has a report to collect first.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("disconnect", exit);
  if (!process.connected) exit();
  process.on("message", async ({ id, method, argument }: Request) => {
    const reply: Reply = { id };
    try {
      reply.result = await methods[method]?.(argument as never);
    } catch (error) {
      reply.failure = messageOf(error);
    }
    process.send?.(reply, undefined, {}, () => {});
  });
}
