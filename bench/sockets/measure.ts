import { setTimeout as delay } from "node:timers/promises";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { mean, quantile } from "../../src/statistics.ts";
import { SEATS } from "../fight/workload.ts";
import { ScriptedClients } from "./clients.ts";
import { type Reading, SERVER_KINDS, type ServerKind, type ServerProcess, withServer } from "./server-process.ts";

export const ROOMS = 20;
const WARM_UP_MS = 10_000;
const WINDOW_MS = 10_000;
const MORE_ROOMS = 30;
const CHURNED_ROOMS = 1000;
const CHURN_BATCH = 25;
/** Long enough for a room to start its run and fill its world. */
const CHURN_LIFE_MS = 300;

export interface RoomCost {
  /** For each 30 steps, so that a server that falls behind is not flattered. */
  cpuMsPerRoomSecond: number;
  stepsPerSecond: number;
  /** From sending an input to getting the patch that has taken it. */
  meanDelayMs: number;
  p99DelayMs: number;
}

/**
 * One cost for each round and kind. The servers take turns, so that a slow minute of the machine falls on them
 * all, and stay up between turns, so that they are as warm as one in production.
 */
export async function measureRoomCosts(rounds: number): Promise<Record<ServerKind, RoomCost[]>> {
  const costs: Record<ServerKind, RoomCost[]> = { product: [], timers: [], recording: [], baseline: [] };
  const startNext = async (started: [ServerKind, ServerProcess][]): Promise<void> => {
    const next = SERVER_KINDS[started.length];
    if (next) return withServer(next, (server) => startNext([...started, [next, server]]));
    for (let round = 0; round < rounds; round++) {
      for (const [kind, server] of started) costs[kind].push(await measureTurn(server));
    }
  };
  await startNext([]);
  return costs;
}

/** What each further room adds to a server that is already warm. */
export function measureRoomMemory(): Promise<Pick<Reading, "heldBytes" | "rss">> {
  return withClients("recording", async (server, clients) => {
    await fill(clients, ROOMS);
    const before = await server.read({ collectsGarbage: true });
    await fill(clients, MORE_ROOMS);
    const after = await server.read({ collectsGarbage: true });
    return { heldBytes: (after.heldBytes - before.heldBytes) / MORE_ROOMS, rss: (after.rss - before.rss) / MORE_ROOMS };
  });
}

/** A reading, with no room left, after each quarter of a thousand rooms. */
export function measureChurn(): Promise<Reading[]> {
  return withClients("recording", async (server, clients) => {
    const readings: Reading[] = [];
    for (let made = CHURN_BATCH; made <= CHURNED_ROOMS; made += CHURN_BATCH) {
      const rooms = await Promise.all(Array.from({ length: CHURN_BATCH }, () => clients.addRoom(1)));
      await delay(CHURN_LIFE_MS);
      await clients.leave(rooms.flat());
      if (made % (CHURNED_ROOMS / 4) !== 0) continue;
      await delay(2000);
      readings.push(await server.read({ collectsGarbage: true }));
    }
    return readings;
  });
}

async function measureTurn(server: ServerProcess): Promise<RoomCost> {
  const clients = new ScriptedClients(server.url);
  await fill(clients, ROOMS);
  const before = await server.read();
  clients.takeDelaysMs();
  await delay(WINDOW_MS);
  const after = await server.read();
  const delaysMs = clients.takeDelaysMs();
  await clients.close();
  const steps = after.steps - before.steps;
  return {
    cpuMsPerRoomSecond: ((after.cpuMs - before.cpuMs) / steps) * TICKS_PER_SECOND,
    stepsPerSecond: (1000 * steps) / (after.atMs - before.atMs) / ROOMS,
    meanDelayMs: mean(delaysMs),
    p99DelayMs: quantile(delaysMs, 0.99, "nextRank"),
  };
}

async function fill(clients: ScriptedClients, rooms: number): Promise<void> {
  for (let room = 0; room < rooms; room++) await clients.addRoom(SEATS.length);
  await delay(WARM_UP_MS);
}

function withClients<T>(
  kind: ServerKind,
  work: (server: ServerProcess, clients: ScriptedClients) => Promise<T>,
): Promise<T> {
  return withServer(kind, async (server) => {
    const clients = new ScriptedClients(server.url);
    return work(server, clients).finally(() => clients.close());
  });
}
