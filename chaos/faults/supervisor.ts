import { setTimeout as delay } from "node:timers/promises";
import { waitFor } from "../../scripts/wait.ts";
import type { Cluster, Launch } from "../cluster/cluster.ts";
import type { Server } from "../cluster/server.ts";

const REPLACE_LIMIT_MS = 90_000;

/** Keeps one process running, as an orchestrator does, and does to it what a fault asks. */
export class Supervisor {
  readonly name: string;
  state: "starting" | "up" | "stalled" | "stopping" = "starting";
  server: Server | undefined;
  #wasKilled = false;
  #isClosed = false;
  #failure: Error | undefined;

  constructor(name: string, cluster: Cluster, launch: Launch, onError: (message: string) => void) {
    this.name = name;
    this.#supervise(cluster, launch, onError).catch((error: Error) => {
      this.#failure = error;
    });
  }

  up(): Promise<void> {
    return this.#await("up", () => this.state === "up");
  }

  /** Resolves once its successor is up. */
  async end(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    const { server } = this;
    this.#wasKilled ||= signal === "SIGKILL";
    this.state = signal === "SIGKILL" ? "starting" : "stopping";
    server?.signal(signal);
    const isReplaced = (): boolean => this.server !== server && this.state !== "starting";
    await this.#await(`replaced after ${signal}`, isReplaced);
  }

  async stall(durationMs: number): Promise<void> {
    const { server, state } = this;
    this.state = "stalled";
    server?.signal("SIGSTOP");
    await delay(durationMs);
    server?.signal("SIGCONT");
    if (this.server === server && this.state === "stalled") this.state = state;
  }

  close(): void {
    this.#isClosed = true;
  }

  async #await(what: string, condition: () => boolean): Promise<void> {
    await waitFor(`${this.name} to be ${what}`, REPLACE_LIMIT_MS, () => this.#failure ?? condition());
    if (this.#failure) throw this.#failure;
  }

  async #supervise(cluster: Cluster, launch: Launch, onError: (message: string) => void): Promise<void> {
    while (!this.#isClosed) {
      const server = await cluster.launch(this.name, launch);
      await cluster.admitted(server);
      this.server = server;
      this.#wasKilled = false;
      this.state = "up" as Supervisor["state"];
      const exit = await server.exited;
      const isExpected = this.#wasKilled || this.#isClosed || (exit === 0 && this.state !== "up");
      if (!isExpected) onError(`${this.name} ended by itself, with ${exit}.`);
      this.state = "starting";
    }
  }
}
