import { setTimeout as delay } from "node:timers/promises";
import { type Cluster, withCluster } from "../../chaos/cluster/cluster.ts";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { ScriptedClients } from "../sockets/clients.ts";
import { type CpuReading, readCpu } from "./cpu.ts";
import { writeEndlessPack } from "./endless-pack.ts";
import { PLAYERS } from "./timed-party.ts";

export const STORES = ["SQLite", "PostgreSQL"] as const;
type Store = (typeof STORES)[number];

export const JOURNAL_ROOMS = 20;
const WARM_UP_MS = 12_000;
/** A room is saved every ten seconds, and its replay has a keyframe as often. */
const WINDOW_MS = 10_000;
const ROUNDS = 3;

/** For each round, the milliseconds of CPU for 30 steps of one room. */
export interface JournalCosts {
  withJournal: number[];
  without: number[];
  /** Of a room on the slower server. Rooms that cannot keep their pace share each write among fewer steps. */
  stepsPerSecond: number[];
}

export function measureJournal(): Promise<Record<Store, JournalCosts>> {
  return withCluster(async (cluster) => {
    // Two new servers that share the cores with their clients would take themselves for overloaded.
    const flags = [...(await writeEndlessPack(cluster.folder)), "--max-load", "0"];
    return { SQLite: await compare(cluster, flags, "SQLite"), PostgreSQL: await compare(cluster, flags, "PostgreSQL") };
  });
}

/**
 * Both servers store results and replays, but one that restores nothing keeps no journal. They run at the same time,
 * since the machine's speed drifts by more than the difference between them.
 */
async function compare(cluster: Cluster, flags: readonly string[], alone: Store): Promise<JournalCosts> {
  const servers = await Promise.all([
    cluster.launch("journal", { alone, flags }),
    cluster.launch("no journal", { alone, flags: [...flags, "--resume-seconds", "0"] }),
  ]);
  const crowds = servers.map(({ url }) => new ScriptedClients(url));
  try {
    for (let room = 0; room < JOURNAL_ROOMS; room++) {
      // The same seeds on both, or one might draw dearer elites.
      const request = { method: "POST", body: JSON.stringify({ seed: `${room}` }) };
      for (const [index, { url }] of servers.entries()) {
        const { roomId } = (await (await cluster.api("/rooms", request, url)).json()) as { roomId: string };
        await crowds[index]?.addRoom(PLAYERS, roomId);
      }
    }
    await delay(WARM_UP_MS);
    const read = (): Promise<[CpuReading, CpuReading]> => Promise.all([readCpu(servers[0]), readCpu(servers[1])]);
    const costs: JournalCosts = { withJournal: [], without: [], stepsPerSecond: [] };
    for (let round = 0, before = await read(); round < ROUNDS; round++) {
      await delay(WINDOW_MS);
      const after = await read();
      costs.withJournal.push(costBetween(before[0], after[0]));
      costs.without.push(costBetween(before[1], after[1]));
      costs.stepsPerSecond.push(Math.min(paceBetween(before[0], after[0]), paceBetween(before[1], after[1])));
      before = after;
    }
    return costs;
  } finally {
    await Promise.all(crowds.map((crowd) => crowd.close()));
    for (const server of servers) server.signal("SIGKILL");
  }
}

function costBetween(before: CpuReading, after: CpuReading): number {
  return (TICKS_PER_SECOND * (after.cpuMs - before.cpuMs)) / (after.steps - before.steps);
}

function paceBetween(before: CpuReading, after: CpuReading): number {
  return (1000 * (after.steps - before.steps)) / (after.atMs - before.atMs) / JOURNAL_ROOMS;
}
