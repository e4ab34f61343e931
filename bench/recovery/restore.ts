import { setTimeout as delay } from "node:timers/promises";
import type { Room } from "@colyseus/sdk";
import { type Cluster, withCluster } from "../../chaos/cluster/cluster.ts";
import type { Server } from "../../chaos/cluster/server.ts";
import { toTicks } from "../../src/motion/index.ts";
import { ScriptedClients } from "../sockets/clients.ts";
import { readCpu } from "./cpu.ts";
import { writeEndlessPack } from "./endless-pack.ts";
import { type Advance, longestGapMs, PLAYERS, TimedParty } from "./timed-party.ts";

export const MANY_ROOMS = 20;
const AGE_TICKS = toTicks(120);
/** So that the one room has been restored, and the survivor's load measured again, before the many are killed. */
const HEAD_START_MS = 18_000;
/** Shares of a core. */
export const LOAD = { least: 0.25, aim: 0.28, most: 0.3 };
const LOAD_WINDOW_MS = 4000;
const MAX_OWN_ROOMS = 60;
/** A kill waits this long at most for the survivor's load to be right, and the rooms get older meanwhile. */
const MAX_WAIT_TICKS = toTicks(30);

export interface Restore {
  /** From SIGKILL until the last room's players see it go on. */
  seconds: number;
  ageSeconds: number;
  /** The rest is of the survivor: in the seconds before the kill, and from its first restore until all play. */
  load: number;
  ownRooms: number;
  ownStepsPerSecond: number;
  ownLongestGapMs: number;
}

/** Two processes are killed in turn, one with a room and one with many. Their rooms age in real time. */
export function measureRestores(): Promise<{ one: Restore; many: Restore }> {
  return withCluster(async (cluster) => {
    const flags = await writeEndlessPack(cluster.folder);
    const startMs = performance.now();
    const one = await fillProcess(cluster, flags, 1);
    await delay(HEAD_START_MS - (performance.now() - startMs));
    const many = await fillProcess(cluster, flags, MANY_ROOMS);
    const server = await cluster.launch("survivor", { flags });
    await cluster.admitted(server);
    const survivor = new Survivor(server, await TimedParty.start(cluster.url));
    try {
      return { one: await timeRestore(cluster, one, survivor), many: await timeRestore(cluster, many, survivor) };
    } finally {
      await survivor.close();
    }
  });
}

interface Victim {
  server: Server;
  parties: TimedParty[];
}

/** It has room for no more, so later rooms and orphans go elsewhere. */
async function fillProcess(cluster: Cluster, flags: readonly string[], rooms: number): Promise<Victim> {
  const server = await cluster.launch(`victim of ${rooms}`, { flags: [...flags, "--max-rooms", `${rooms}`] });
  await cluster.admitted(server);
  return { server, parties: await Promise.all(Array.from({ length: rooms }, () => TimedParty.start(cluster.url))) };
}

async function timeRestore(cluster: Cluster, { server, parties }: Victim, survivor: Survivor): Promise<Restore> {
  const youngest = (): number => Math.min(...parties.map(({ tick }) => tick));
  let load: number;
  for (;;) {
    load = await survivor.measureLoad();
    const isRight = load >= LOAD.least && load < LOAD.most;
    if (youngest() >= AGE_TICKS + (isRight ? 0 : MAX_WAIT_TICKS)) break;
    if (!isRight) await survivor.adjust(load);
    for (const party of parties) await party.until("a room to age", () => true);
  }
  if (!parties.every(({ socketUrl }) => server.isAt(socketUrl))) throw new Error("A room has moved before the kill.");

  let restoringMs = Number.POSITIVE_INFINITY;
  const stopListening = cluster.onLine(({ msg }) => {
    if (msg === "restoring room") restoringMs = Math.min(restoringMs, performance.now());
  });
  const ageSeconds = youngest() / toTicks(1);
  const resumptions = Promise.all(parties.map((party) => party.resumption()));
  const killMs = performance.now();
  server.signal("SIGKILL");
  const playingMs = Math.max(...(await resumptions));
  stopListening();
  const own = await survivor.witness.advancesOver(restoringMs, playingMs);
  const [first, last] = [own[0], own.at(-1)] as [Advance, Advance];
  await Promise.all(parties.map((party) => party.leave()));
  return {
    seconds: (playingMs - killMs) / 1000,
    ageSeconds,
    load,
    ownRooms: survivor.rooms,
    ownStepsPerSecond: (1000 * (last.tick - first.tick)) / (last.atMs - first.atMs),
    ownLongestGapMs: longestGapMs(own),
  };
}

/** The process that is left. One timer steps all of its rooms, so one party can tell the pace of them all. */
class Survivor {
  readonly witness: TimedParty;
  readonly #server: Server;
  readonly #clients: ScriptedClients;
  readonly #others: Room[][] = [];

  constructor(server: Server, witness: TimedParty) {
    this.#server = server;
    this.witness = witness;
    this.#clients = new ScriptedClients(server.url);
  }

  get rooms(): number {
    return 1 + this.#others.length;
  }

  async measureLoad(): Promise<number> {
    const before = await readCpu(this.#server);
    await delay(LOAD_WINDOW_MS);
    const after = await readCpu(this.#server);
    return (after.cpuMs - before.cpuMs) / (after.atMs - before.atMs);
  }

  /** Opens or closes rooms, to get from this load to the one that is aimed at. */
  async adjust(load: number): Promise<void> {
    const wanted = Math.min(MAX_OWN_ROOMS, Math.max(1, Math.round((this.rooms * LOAD.aim) / load)));
    while (this.rooms < wanted) this.#others.push(await this.#clients.addRoom(PLAYERS));
    while (this.rooms > wanted) await this.#clients.leave(this.#others.pop() ?? []);
  }

  async close(): Promise<void> {
    await Promise.all([this.#clients.close(), this.witness.leave()]);
  }
}
