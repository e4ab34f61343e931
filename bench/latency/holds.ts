import seedrandom from "seedrandom";
import type { Controls } from "../../src/client/index.ts";
import type { Figure } from "./figure.ts";
import { type Driver, pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const STALLS = 12;
const STALL_MS = 500;
const CALM_SECONDS = 1.5;
const HOLD_MS = { min: 400, max: 1400 };

const HOLDS = { "Held blocks that were dropped": "blocker", "Charges that were loosed early": "archer" };

/** Whether a cast ever ends before its player has let go. The link has its jitter, and stalls every two seconds too. */
export function measureHolds(rig: Rig): Promise<Figure[]> {
  return Promise.all(Object.entries(HOLDS).map(([name, ship]) => measure(rig, name, ship)));
}

async function measure(rig: Rig, name: string, ship: string): Promise<Figure> {
  const { sessions, room, world, proxy } = await rig.startFight({
    mode: "arena",
    boss: "square",
    players: 4,
    ship,
    seed: ship,
  });
  // The clients are in this process, so it is known whether a release had been made by the time a cast ended.
  const hasLetGo = new Map<number, boolean>();
  let [ends, early, wasLate] = [0, 0, false];
  room.runs.current?.simulation.trace((entry) => {
    const seat = entry.type === "event" && entry.event.name === "expired" ? entry.event.target?.id : undefined;
    if (seat === undefined) return;
    ends++;
    if (!hasLetGo.get(seat)) early++;
  });
  rig.afterEachStep(() => {
    wasLate ||= world.ships.some(({ casts, silentTicks }) => casts.length > 0 && silentTicks > 0);
  });
  for (const session of sessions) {
    const seat = session.seat ?? 0;
    const isCasting = (): boolean => world.ships.some(({ id, casts }) => id === seat && casts.length > 0);
    rig.drive(
      session,
      holder(`${ship} ${seat}`, isCasting, (isDown) => hasLetGo.set(seat, !isDown)),
    );
  }

  await pass(WARM_UP_SECONDS);
  for (let stall = 0; stall < STALLS; stall++) {
    proxy.stall(STALL_MS);
    await pass(STALL_MS / 1000 + CALM_SECONDS);
  }
  const detail = `through ${STALLS} stalls of ${STALL_MS} ms`;
  // If no input was ever missing during one, nothing has been tried.
  return {
    name,
    value: early,
    unit: "times",
    target: { under: 1 },
    samples: wasLate ? ends : 0,
    sampleName: "holds",
    minSamples: 50,
    detail,
  };
}

/** It times each hold from when the server began it, and presses again once the server has ended it. */
function holder(seed: string, isCasting: () => boolean, onChange: (isDown: boolean) => void): Driver {
  const random = seedrandom.alea(seed);
  let isDown = false;
  let releaseMs: number | undefined;
  return (): Partial<Controls> => {
    const nowMs = performance.now();
    if (isDown && isCasting()) releaseMs ??= nowMs + HOLD_MS.min + random() * (HOLD_MS.max - HOLD_MS.min);
    if (isDown ? nowMs >= (releaseMs ?? Number.POSITIVE_INFINITY) : !isCasting()) {
      [isDown, releaseMs] = [!isDown, undefined];
      onChange(isDown);
    }
    return { ability1: isDown };
  };
}
