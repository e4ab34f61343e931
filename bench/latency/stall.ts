import type { Session } from "../../src/client/index.ts";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { roam } from "./drivers.ts";
import { type Figure, percentile } from "./figure.ts";
import { pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const STALL_MS = 500;
const STALLS = 5;
const CALM_SECONDS = 4;
const WATCH_SECONDS = 3;
const TICK_MS = 1000 / TICKS_PER_SECOND;

interface Delay {
  takenMs: number;
  delayMs: number;
}

/**
 * Input delay is the time from sending an input to the step that takes it. It moves in whole ticks, so it is back to
 * normal once it stays within one tick of its p95 in the calm before the first stall.
 */
export async function measureStalls(rig: Rig): Promise<Figure[]> {
  const { sessions, room, proxy } = await rig.startFight({ mode: "arena", boss: "square", players: 4, seed: "stall" });
  const logs = sessions.map((session) => logDelays(rig, room, session));
  for (const session of sessions) rig.drive(session, roam(`stall ${session.seat}`, 900));
  await pass(WARM_UP_SECONDS);
  for (const log of logs) log.length = 0;
  await pass(CALM_SECONDS);
  const normals = logs.map((log) =>
    percentile(
      log.map(({ delayMs }) => delayMs),
      0.95,
    ),
  );

  const recoveries: number[] = [];
  for (let stall = 0; stall < STALLS; stall++) {
    proxy.stall(STALL_MS);
    const endMs = performance.now() + STALL_MS;
    await pass(STALL_MS / 1000 + WATCH_SECONDS);
    for (const [index, log] of logs.entries()) {
      const lastSlow = log.findLastIndex(({ delayMs }) => delayMs > (normals[index] as number) + TICK_MS);
      // If the stall did not even show, the calm was too rough to judge by, and this is no sample.
      if ((log[lastSlow]?.takenMs ?? 0) >= endMs)
        recoveries.push((log[lastSlow + 1]?.takenMs ?? performance.now()) - endMs);
    }
  }
  return [
    {
      name: `Input delay back to normal after a ${STALL_MS} ms stall, worst`,
      value: Math.max(...recoveries),
      unit: "ms",
      target: { under: 1000 },
      samples: recoveries.length,
      sampleName: "recoveries",
      minSamples: STALLS * sessions.length,
      detail: `median ${percentile(recoveries, 0.5).toFixed(0)}; normal delay ${percentile(normals, 0.5).toFixed(0)} ms`,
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
