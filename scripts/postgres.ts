import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./free-port.ts";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const USER = "bossroom";
/** It is in every URL, so that a test can look for it in a log. */
export const POSTGRES_PASSWORD = "hunter2";
const START_TIMEOUT_MS = 60_000;

export interface PostgresOptions {
  /** Whether a commit waits for the disk, as in production. By default it does not. */
  isDurable?: boolean;
}

/** A real PostgreSQL on a free loopback port, with a temporary folder, for tests and benchmarks. */
export class Postgres {
  readonly port: number;
  readonly #programs = findPrograms();
  readonly #folder = mkdtempSync(path.join(tmpdir(), "bossroom-postgres-"));
  /** PostgreSQL refuses to run as root. */
  readonly #spawnOptions = { cwd: this.#folder, ...(process.getuid?.() === 0 ? idsOf("nobody") : {}) };
  readonly #isDurable: boolean;
  #server: ChildProcess | undefined;
  #databases = 0;
  readonly #onExit = (): void => {
    this.resume();
    this.#server?.kill("SIGQUIT");
  };

  private constructor(port: number, { isDurable = false }: PostgresOptions) {
    this.port = port;
    this.#isDurable = isDurable;
    process.once("exit", this.#onExit);
  }

  static async launch(options: PostgresOptions = {}): Promise<Postgres> {
    const postgres = new Postgres(await freePort(), options);
    try {
      await postgres.#initialise();
      await postgres.start();
      return postgres;
    } catch (error) {
      await postgres.close();
      throw error;
    }
  }

  /** The URL of a new, empty database. */
  async createDatabase(): Promise<string> {
    const name = `bossroom_${++this.#databases}`;
    await queryOnce(this.#urlOf("postgres"), `create database ${name}`);
    return this.#urlOf(name);
  }

  /** After `stop`, on the same port and with the same data. Resolves once it answers. */
  async start(): Promise<void> {
    if (this.#server) return;
    const settings = [
      `port=${this.port}`,
      "listen_addresses=127.0.0.1",
      "unix_socket_directories=",
      "shared_buffers=32MB",
      "max_connections=200",
      `fsync=${this.#isDurable}`,
    ];
    const args = ["-D", "data", ...settings.flatMap((setting) => ["-c", setting])];
    const program = path.join(this.#programs, "postgres");
    const server = spawn(program, args, { ...this.#spawnOptions, stdio: ["ignore", "ignore", "pipe"] });
    let output = "";
    server.stderr.on("data", (chunk) => (output = (output + chunk).slice(-2000)));
    server.on("exit", () => (this.#server = undefined));
    this.#server = server;
    for (const endMs = performance.now() + START_TIMEOUT_MS; this.#server && performance.now() < endMs; await delay(25))
      if (await queryOnce(this.#urlOf("postgres"), "select").catch(() => false)) return;
    throw new Error(`PostgreSQL did not start:\n${output}`);
  }

  /** Ends it as a crash would: connections break, and what was committed is recovered at the next start. */
  async stop(): Promise<void> {
    const server = this.#server;
    if (!server) return;
    this.#onExit();
    await once(server, "exit");
  }

  /** SIGSTOP, for it and every process that it has started. Connections stay open, and nothing answers. */
  pause(): void {
    this.#signalAll("SIGSTOP");
  }

  resume(): void {
    this.#signalAll("SIGCONT");
  }

  /** Stops it, and deletes its data. */
  async close(): Promise<void> {
    await this.stop();
    process.off("exit", this.#onExit);
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #urlOf(database: string): string {
    return `postgres://${USER}:${POSTGRES_PASSWORD}@127.0.0.1:${this.port}/${database}`;
  }

  async #initialise(): Promise<void> {
    const { uid, gid } = this.#spawnOptions;
    if (uid !== undefined && gid !== undefined) chownSync(this.#folder, uid, gid);
    writeFileSync(path.join(this.#folder, "password"), POSTGRES_PASSWORD);
    const account = [`--username=${USER}`, "--pwfile=password", "--auth=scram-sha-256"];
    // Text sorts by a language's rules, as it does in most databases.
    const locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"];
    const args = ["--pgdata=data", "--no-sync", ...account, ...locale];
    await promisify(execFile)(path.join(this.#programs, "initdb"), args, this.#spawnOptions);
  }

  #signalAll(signal: NodeJS.Signals): void {
    const pid = this.#server?.pid;
    if (pid === undefined) return;
    this.#server?.kill(signal);
    // Each child has a process group of its own.
    for (const child of existsSync("/proc") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : []) {
      try {
        if (readFileSync(`/proc/${child}/status`, "utf8").includes(`\nPPid:\t${pid}\n`))
          process.kill(Number(child), signal);
      } catch {
        // It has ended since the list was read.
      }
    }
  }
}

/** Runs one statement on a connection of its own, and gives its rows. */
export async function queryOnce<Row extends pg.QueryResultRow>(
  url: string,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const client = new pg.Client(url).on("error", () => {});
  try {
    await client.connect();
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => path.join(DEBIAN_FOLDER, version, "bin")),
    ...(process.env.PATH ?? "").split(path.delimiter),
  ];
  const found = folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(path.join(folder, name))));
  if (!found) throw new Error("This needs PostgreSQL 15 or later. Install it with: apt-get install postgresql");
  return found;
}

function idsOf(user: string): { uid?: number; gid?: number } {
  const id = (flag: string): number => Number(execFileSync("id", [flag, user], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
