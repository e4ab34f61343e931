import seedrandom from "seedrandom";
import type { Controls } from "../../src/client/index.ts";
import { roam } from "./drivers.ts";
import { type Figure, shareOf } from "./figure.ts";
import { type Driver, pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const SECONDS = 50;
const RUN_OUT_SECONDS = 1;
const ROOMS = 3;
/** The parry in the pack lasts 0.2 s. */
const WINDOW_TICKS = 6;
const MARGIN_TICKS = 2;

/** Whether a parry works that was pressed well inside its window, by the telegraph that its player saw. */
export async function measureParries(rig: Rig): Promise<Figure[]> {
  const rooms = await Promise.all(Array.from({ length: ROOMS }, (_, room) => watchRoom(rig, `parry${room}`)));
  return [shareOf("Parries pressed two ticks or more inside the window that worked", "parries", rooms.flat(), 99, 500)];
}

async function watchRoom(rig: Rig, seed: string): Promise<boolean[]> {
  const { sessions, room, world } = await rig.startFight({
    mode: "arena",
    boss: "smasher",
    players: 4,
    ship: "parrier",
    seed,
  });
  const blocked = new Set<string>();
  const tries: { seat: number; landTick: number }[] = [];
  room.runs.current?.simulation.trace((entry) => {
    if (entry.type === "event" && entry.event.name === "blocked")
      blocked.add(`${entry.event.target?.id} ${entry.tick}`);
  });
  for (const session of sessions) {
    const seat = session.seat ?? 0;
    rig.drive(
      session,
      duellist(`${seed} ${seat}`, (landTick) => tries.push({ seat, landTick })),
    );
  }

  await pass(WARM_UP_SECONDS);
  const firstTick = world.tick;
  await pass(SECONDS);
  const lastTick = world.tick;
  await pass(RUN_OUT_SECONDS);
  return tries
    .filter(({ landTick }) => landTick > firstTick && landTick <= lastTick)
    .map(({ seat, landTick }) => blocked.has(`${seat} ${landTick}`));
}

/** Its presses are spread evenly over the part of the window that counts. Each reaches the session a frame later. */
function duellist(seed: string, onTry: (landTick: number) => void): Driver {
  const [random, steer] = [seedrandom.alea(seed), roam(seed, 900)];
  const leadTicks = new Map<string, number>();
  return (scene, seat): Partial<Controls> => {
    const blow = scene.zones.find(({ follow, ticksToLand }) => follow === seat && ticksToLand > 0);
    if (!blow) return steer(scene, seat);
    if (!leadTicks.has(blow.id)) leadTicks.set(blow.id, MARGIN_TICKS + random() * (WINDOW_TICKS - 2 * MARGIN_TICKS));
    // A frame is about half a tick, and the one that it presses on must not be past the margin.
    const isDue = blow.ticksToLand <= Math.min(WINDOW_TICKS - MARGIN_TICKS, (leadTicks.get(blow.id) as number) + 0.5);
    if (!isDue) return steer(scene, seat);
    leadTicks.set(blow.id, Number.NEGATIVE_INFINITY);
    if (blow.ticksToLand >= MARGIN_TICKS) onTry(Math.round(scene.tick + blow.ticksToLand));
    return { ...steer(scene, seat), ability1: true };
  };
}
