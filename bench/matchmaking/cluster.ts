import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { freePort } from "../../scripts/free-port.ts";
import { startOtherRooms } from "./other-rooms.ts";
import { NO_LIMITS, PACK_FILE, requestsTo } from "./requests.ts";

const MAIN = fileURLToPath(new URL("../../src/cli/main.js", import.meta.url));
const KEYS = { ticketSecret: "a-ticket-secret-for-the-benchmark", adminKey: "an-admin-key-for-the-benchmark" };

export interface MeasuredCluster {
  redis: Redis;
  requests: Record<string, () => Promise<void>>;
  /** Of the server's process so far. */
  cpuMs(): Promise<number>;
}

/** Runs `work` against one real server, on a Redis of its own that lists this many rooms of other processes. */
export async function withCluster<T>(listings: number, work: (cluster: MeasuredCluster) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(tmpdir(), "bossroom-bench-"));
  const endings: (() => unknown)[] = [() => rm(folder, { recursive: true, force: true })];
  const start = async (program: string, args: string[], readyText: string): Promise<void> => {
    const child = spawn(program, args, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
    await once(child, "spawn").catch(() => {
      throw new Error(`This benchmark needs ${program}. On Debian: apt-get install ${program}`);
    });
    const exit = once(child, "exit");
    endings.push(() => child.kill("SIGKILL") && exit);
    for await (const line of createInterface(child.stdout)) if (line.includes(readyText)) return;
    throw new Error(`${program} exited before it was ready.`);
  };
  try {
    const redisPort = String(await freePort());
    const redisUrl = `redis://127.0.0.1:${redisPort}`;
    await start("redis-server", ["--bind", "127.0.0.1", "--port", redisPort, "--save", ""], "Ready to accept");
    const redis = new Redis(redisUrl);
    const others = await startOtherRooms(redisUrl);
    endings.push(() => redis.disconnect(), others.close);
    await others.growTo(listings);

    const port = String(await freePort());
    const url = `http://127.0.0.1:${port}`;
    await writeFile(path.join(folder, "ships.yaml"), JSON.stringify(PACK_FILE));
    const flags = [
      ...["--port", port, "--redis", redisUrl, "--public-address", `127.0.0.1:${port}`, "--content", folder],
      ...["--ticket-secret", KEYS.ticketSecret, "--admin-key", KEYS.adminKey, "--log-level", "error", ...NO_LIMITS],
    ];
    await start(process.execPath, [MAIN, "serve", ...flags], url);
    const cpuMs = async (): Promise<number> => {
      const metrics = await (await fetch(`${url}/metrics`)).text();
      return 1000 * Number(/^process_cpu_seconds_total (.+)$/m.exec(metrics)?.[1]);
    };
    return await work({ redis, requests: await requestsTo({ url, ...KEYS }), cpuMs });
  } finally {
    for (const end of endings.reverse()) await end();
  }
}
