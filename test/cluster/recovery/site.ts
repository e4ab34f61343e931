import { onTestFailed } from "vitest";
import { freePort } from "../../../scripts/free-port.ts";
import { startReceiver, WEBHOOK_SECRET } from "../../server/results/rig.ts";
import { freshDatabase } from "../../support/postgres.ts";
import { scratchFolder, serve } from "../../support/process.ts";
import { startRedis } from "../cluster.ts";
import { startFront } from "./front.ts";
import { packFlags } from "./pack.ts";

export const STORES = ["--data", "--database"] as const;
export type Site = Awaited<ReturnType<typeof startSite>>;
export type Server = Awaited<ReturnType<Site["start"]>>;

interface Launch {
  flags?: string[];
  pack?: string[];
  env?: Record<string, string>;
  /** Ways of its own to the database and to Redis. */
  via?: { database?: string; redis?: string };
}

/** All that outlives a process: the store, Redis for a database's cluster, the backend's webhook and the players' address. */
export async function startSite(store: (typeof STORES)[number], database?: string) {
  const isCluster = store === "--database";
  const [place, redis, receiver] = await Promise.all([
    database ?? (isCluster ? freshDatabase() : scratchFolder()),
    isCluster ? startRedis() : undefined,
    startReceiver(),
  ]);
  const shared = ["--lease-seconds", "2", "--webhook-url", receiver.url];
  const usualPack = packFlags();
  const servers: (Awaited<ReturnType<typeof serve>> & { port: number })[] = [];
  const running = () => servers.filter(({ isRunning }) => isRunning());
  onTestFailed(() => {
    for (const { port, output } of servers) console.error(`The log of the process on port ${port}:\n${output.stderr}`);
  });

  /** Rooms that are made while only one process runs are on that one. */
  const start = async ({ flags = [], pack = usualPack, env, via }: Launch = {}) => {
    const port = await freePort();
    const cluster = redis ? ["--redis", via?.redis ?? redis.url, "--public-address", `127.0.0.1:${port}`] : [];
    const all = ["--port", `${port}`, store, via?.database ?? place, ...shared, ...cluster, ...pack, ...flags];
    const server = { ...(await serve(all, { BOSSROOM_WEBHOOK_SECRET: WEBHOOK_SECRET, ...env })), port };
    servers.push(server);
    /** The lines with this message, of one room or of all. */
    const logged = (message: string, roomId?: string) =>
      server.logs().filter((line) => line.msg === message && line.roomId === (roomId ?? line.roomId));
    return { ...server, logged };
  };

  /** A cluster's other process is running already. With a folder, it starts once the first has gone. */
  const replace = async (old: { exited: Promise<unknown> }, end: () => unknown, launch?: Launch) => {
    const peer = isCluster ? await start(launch) : undefined;
    await end();
    await old.exited;
    return peer ?? start(launch);
  };

  const url = await startFront(() => running().map(({ port }) => port));
  return { url, place, redisUrl: redis?.url ?? "", receiver, start, replace, running };
}
