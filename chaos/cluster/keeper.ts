// A process that owns all that must not outlive a cluster. It clears up when its parent ends, even by SIGKILL.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { freePort } from "../../scripts/free-port.ts";
import { Postgres } from "../../scripts/postgres.ts";
import { findProgram } from "../../scripts/programs.ts";
import { waitFor } from "../../scripts/wait.ts";
import { serveParent } from "../../src/rpc/child-process.ts";

const folder = mkdtempSync(path.join(tmpdir(), "bossroom-cluster-"));
const processIds = new Set<number>();
let postgres: Promise<Postgres> | undefined;

async function startRedis(): Promise<string> {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", folder];
  const redis = spawn(findProgram("redis-server", "apt-get install redis-server"), flags);
  let output = "";
  redis.stdout.on("data", (chunk) => (output += chunk));
  processIds.add(redis.pid as number);
  redis.on("exit", () => processIds.delete(redis.pid as number));
  await waitFor("Redis to start", 30_000, () => output.includes("Ready to accept connections"));
  return `redis://127.0.0.1:${port}`;
}

async function createDatabase(): Promise<string> {
  postgres ??= Postgres.launch({ isDurable: true });
  return (await postgres).createDatabase();
}

const methods = {
  async start(): Promise<{ folder: string; redisUrl: string; databaseUrl: string }> {
    const redisUrl = await startRedis();
    return { folder, redisUrl, databaseUrl: await createDatabase() };
  },
  createDatabase,
  keep: (processId: number): void => void processIds.add(processId),
  forget: (processId: number): void => void processIds.delete(processId),
};
export type KeeperMethods = typeof methods;

// A terminal that closes sends this to the whole process group.
process.on("SIGHUP", () => {});
serveParent(methods, async () => {
  for (const processId of processIds) {
    try {
      process.kill(processId, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }
  await postgres?.then(
    (started) => started.close(),
    () => {},
  );
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
