import { monitorEventLoopDelay } from "node:perf_hooks";
import type { Session } from "../../src/client/index.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { quantile } from "../../src/statistics.ts";
import { roam } from "./drivers.ts";
import type { Figure } from "./figure.ts";
import { type Delay, normalDelayMs, recoveryMs } from "./recoveries.ts";
import { pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const STALL_MS = 500;
const STALLS = 5;
const CALM_SECONDS = 4;
const WATCH_SECONDS = 3;

/** How long after a stall each player's inputs are taken as promptly as in the calm before the first. */
export async function measureStalls(rig: Rig): Promise<Figure[]> {
  const { sessions, room, proxy } = await rig.startFight({ mode: "arena", boss: "square", players: 4, seed: "stall" });
  const logs = sessions.map((session) => logDelays(rig, room, session));
  for (const session of sessions) rig.drive(session, roam(`stall ${session.seat}`, 900));
  await pass(WARM_UP_SECONDS);
  for (const log of logs) log.length = 0;
  await pass(CALM_SECONDS);
  const normals = logs.map(normalDelayMs);

  const recoveries: number[] = [];
  /** For each of those. A pause of this process delays inputs anew, which cannot be told from a slow recovery. */
  const pausesMs: number[] = [];
  for (let stall = 0; stall < STALLS; stall++) {
    const loop = monitorEventLoopDelay({ resolution: 5 });
    loop.enable();
    proxy.stall(STALL_MS);
    const endMs = performance.now() + STALL_MS;
    await pass(STALL_MS / 1000 + WATCH_SECONDS);
    loop.disable();
    for (const [index, log] of logs.entries()) {
      const recovery = recoveryMs(log, normals[index] as number, endMs, performance.now());
      if (recovery === undefined) continue;
      recoveries.push(recovery);
      pausesMs.push(loop.max / 1e6);
    }
  }
  const worstMs = Math.max(...recoveries);
  const detail = [
    `median ${quantile(recoveries, 0.5, "nearestRank").toFixed(0)}`,
    `normal delay ${quantile(normals, 0.5, "nearestRank").toFixed(0)} ms`,
    `this process paused for up to ${pausesMs[recoveries.indexOf(worstMs)]?.toFixed(0)} ms during the worst`,
  ].join("; ");
  return [
    {
      name: `Input delay back to normal after a ${STALL_MS} ms stall, worst`,
      value: worstMs,
      unit: "ms",
      target: { under: 1000 },
      samples: recoveries.length,
      sampleName: "recoveries",
      minSamples: STALLS * sessions.length,
      detail,
    },
  ];
}

function logDelays(rig: Rig, room: BossRoom, session: Session): Delay[] {
  const log: Delay[] = [];
  const sentMs = new Map<number, number>();
  session.room.input().onSend((number) => sentMs.set(number, performance.now()));
  rig.afterEachStep(() => {
    const number = room.inputs.get(session.room.sessionId).consumedCount;
    const [takenMs, startMs] = [performance.now(), sentMs.get(number)];
    if (startMs !== undefined) log.push({ takenMs, delayMs: takenMs - startMs });
    sentMs.delete(number);
  });
  return log;
}
