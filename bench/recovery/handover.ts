import { withCluster } from "../../chaos/cluster/cluster.ts";
import type { Server } from "../../chaos/cluster/server.ts";
import { toTicks } from "../../src/motion/index.ts";
import { writeEndlessPack } from "./endless-pack.ts";
import { longestGapMs, PLAYERS, TimedParty } from "./timed-party.ts";

const ROUNDS = 3;
export const LONG_MINUTES = 20;

export interface Handover {
  /** The longest that the leader saw no new tick, from SIGTERM until the run went on elsewhere. */
  pauseSeconds: number;
  /** From SIGTERM until the old process had gone. */
  exitSeconds: number;
}

/** One long fight is handed over several times, and then as many that have just begun. */
export function measureHandovers(): Promise<{ long: Handover[]; fresh: Handover[] }> {
  return withCluster(async (cluster) => {
    const flags = await writeEndlessPack(cluster.folder);
    const longTicks = toTicks(60 * LONG_MINUTES);
    const preload = new URL("./fast-forward.js", import.meta.url);
    const first = await cluster.launch("first", { flags, preload, env: { FAST_FORWARD_TICKS: `${longTicks}` } });
    await cluster.admitted(first);
    const servers = [first];
    const addProcess = async (): Promise<void> => {
      servers.push(await cluster.launch("next", { flags }));
      await cluster.admitted(servers.at(-1) as Server);
    };

    // Players cannot keep up with that pace, so the server's bots fly until the run is old enough.
    const aged = await TimedParty.start(cluster.url, 1, { bots: "competent" });
    await aged.until("a run to age", () => aged.tick >= longTicks, 300_000);
    await aged.fill(PLAYERS);
    const long: Handover[] = [];
    while (long.length < ROUNDS) {
      await addProcess();
      long.push(await timeHandover(aged, servers));
    }
    await aged.leave();

    const fresh: Handover[] = [];
    while (fresh.length < ROUNDS) {
      await addProcess();
      const party = await TimedParty.start(cluster.url);
      fresh.push(await timeHandover(party, servers));
      await party.leave();
    }
    return { long, fresh };
  });
}

async function timeHandover(party: TimedParty, servers: readonly Server[]): Promise<Handover> {
  const from = servers.findLast((server) => server.isAt(party.socketUrl)) as Server;
  const startMs = performance.now();
  const resumption = party.resumption();
  const exit = from.exited.then(() => performance.now());
  from.signal("SIGTERM");
  const pauseMs = longestGapMs(await party.advancesOver(startMs, await resumption));
  await party.until("the old process to exit", () => from.hasExited);
  return { pauseSeconds: pauseMs / 1000, exitSeconds: ((await exit) - startMs) / 1000 };
}
