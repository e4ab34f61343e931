import { randomBytes } from "node:crypto";
import { mkdtemp } from "node:fs/promises";
import path from "node:path";
import { createNanoEvents } from "nanoevents";
import { freePort } from "../../scripts/free-port.ts";
import { waitFor } from "../../scripts/wait.ts";
import { Child } from "../../src/rpc/child-process.ts";
import { startFront } from "./front.ts";
import type { KeeperMethods } from "./keeper.ts";
import { type LogLine, Server } from "./server.ts";

/** Every player is on one address. */
const UNLIMITED = ["joins", "rooms", "wrong-codes"].flatMap((what) => [`--${what}-per-minute`, "1000000"]);
const API_LIMIT_MS = 10_000;
const KEEPER_LIMIT_MS = 60_000;

export interface Launch {
  flags?: readonly string[];
  env?: Record<string, string>;
  preload?: URL;
  /** Keeps it out of the cluster, with a new store of this kind and no Redis. */
  alone?: "SQLite" | "PostgreSQL";
}

export interface Cluster {
  /** The one address that players and the backend know. */
  url: string;
  /** For scratch files. It goes with the cluster. */
  folder: string;
  /** Starts a process on a new port, as an orchestrator does. Resolves once it listens. */
  launch(name: string, launch?: Launch): Promise<Server>;
  /** Resolves once the front address passes requests to it. */
  admitted(server: Server): Promise<void>;
  /** Returns a function that removes the listener. */
  onLine(listener: (line: LogLine, server: Server) => void): () => void;
  /** By default, through the front address. */
  api(route: string, request?: RequestInit, url?: string): Promise<Response>;
}

/** Gives `work` a real PostgreSQL, a real Redis and a front address, all on loopback, and removes them afterwards. */
export async function withCluster<T>(work: (cluster: Cluster) => Promise<T>): Promise<T> {
  const keeper = new Child<KeeperMethods>("The keeper of the cluster", new URL("./keeper", import.meta.url), {
    callTimeoutMs: KEEPER_LIMIT_MS,
  });
  const servers = new Set<Server>();
  const lines = createNanoEvents<{ line(line: LogLine, server: Server): void }>();
  const adminKey = randomBytes(16).toString("hex");
  const front = await startFront(() => [...servers].filter(({ isListening }) => isListening).map(({ url }) => url));
  try {
    const { folder, redisUrl, databaseUrl } = await keeper.call("start");
    return await work({
      url: front.url,
      folder,
      async launch(name, { flags = [], env, preload, alone } = {}) {
        const port = await freePort();
        const store =
          alone === "SQLite"
            ? ["--data", await mkdtemp(path.join(folder, "data-"))]
            : ["--database", alone ? await keeper.call("createDatabase") : databaseUrl];
        const joining = alone ? [] : ["--redis", redisUrl, "--public-address", `127.0.0.1:${port}`];
        if (keeper.exitError) throw keeper.exitError;
        const server: Server = new Server({
          name,
          port,
          flags: [...store, ...joining, ...UNLIMITED, ...flags],
          env: { BOSSROOM_ADMIN_KEY: adminKey, ...env },
          preload,
          onLine: (line) => lines.emit("line", line, server),
        });
        servers.add(server);
        keeper.call("keep", server.processId).catch(() => server.signal("SIGKILL"));
        void server.exited.then(() => {
          servers.delete(server);
          return keeper.call("forget", server.processId).catch(() => {});
        });
        await server.listening();
        return server;
      },
      admitted: ({ name, url }) => waitFor(`${name} to be ready`, 30_000, () => front.isReady(url)),
      onLine: (listener) => lines.on("line", listener),
      api: (route, request, url = front.url) =>
        fetch(`${url}/api${route}`, {
          ...request,
          headers: { authorization: `Bearer ${adminKey}`, ...request?.headers },
          signal: AbortSignal.timeout(API_LIMIT_MS),
        }),
    });
  } finally {
    front.close();
    await keeper.stop();
  }
}
