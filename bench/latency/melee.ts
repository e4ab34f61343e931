import { type Controls, type Scene, zoneCovers } from "../../src/client/index.ts";
import { angleTo } from "../../src/motion/index.ts";
import { closeIn, gap } from "./drivers.ts";
import { type Figure, shareOf } from "./figure.ts";
import { type Driver, type FightOrder, pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const SECONDS = 50;
const RUN_OUT_SECONDS = 1;
/** Of the swing in the pack. */
const REACH = 90;
/** A player also swings at what is just out of reach, so that some swings connect by a hair. */
const HOPE_UNITS = 30;
/** A late input moves a swing by a tick or two. Two swings are at least nine apart. */
const SAME_SWING_TICKS = 4;

const OPPONENTS: Readonly<Record<string, readonly Omit<FightOrder, "seed">[]>> = {
  "a boss": Array(2).fill({ mode: "arena", boss: "prowler", players: 4 }),
  "a lone enemy": ["weaver", "rover", "strafer"].flatMap((mode) => Array(3).fill({ mode, players: 1 })),
};

/** Whether a swing that its player saw connect is scored. There is no rewind, so this rests on extrapolation. */
export function measureMelee(rig: Rig): Promise<Figure[]> {
  const figures = Object.entries(OPPONENTS).map(async ([opponent, orders]) => {
    const rooms = await Promise.all(orders.map((order, index) => watchRoom(rig, { ...order, seed: `melee${index}` })));
    return shareOf(`Swings seen to connect with ${opponent} that were scored`, "swings", rooms.flat(), 97, 400);
  });
  return Promise.all(figures);
}

async function watchRoom(rig: Rig, order: FightOrder): Promise<boolean[]> {
  const { sessions, room, world } = await rig.startFight({ ...order, ship: "swinger" });
  const [seen, scored]: [{ seat: number; tick: number }[], { seat: number; tick: number }[]] = [[], []];
  room.runs.current?.simulation.trace((entry) => {
    if (entry.type === "event" && entry.event.name === "dealt")
      scored.push({ seat: entry.event.source?.id ?? 0, tick: entry.tick });
  });
  for (const session of sessions) {
    const seat = session.seat ?? 0;
    rig.drive(
      session,
      swordsman(`${order.seed} ${seat}`, (tick) => seen.push({ seat, tick })),
    );
  }

  await pass(WARM_UP_SECONDS);
  const firstTick = world.tick;
  await pass(SECONDS);
  const lastTick = world.tick;
  await pass(RUN_OUT_SECONDS);
  return seen
    .filter(({ tick }) => tick > firstTick && tick <= lastTick)
    .map(({ seat, tick }) => scored.some((hit) => hit.seat === seat && Math.abs(hit.tick - tick) <= SAME_SWING_TICKS));
}

/** Judges each swing by the first frame that shows it as landed, with the enemy where that frame draws it. */
function swordsman(seed: string, onConnect: (tick: number) => void): Driver {
  const steer = closeIn(seed, REACH);
  let lastSwingTick = Number.NEGATIVE_INFINITY;
  return (scene: Scene, seat): Partial<Controls> => {
    const [self, enemy] = [scene.ships.find(({ id }) => id === seat), scene.enemies[0]];
    if (!self || !enemy) return {};
    const swing = scene.zones.find((zone) => zone.seat === seat && zone.ticksToLand === 0);
    if (swing && scene.tick - lastSwingTick > 2 * SAME_SWING_TICKS) {
      lastSwingTick = scene.tick;
      if (zoneCovers(swing, enemy, [])) onConnect(scene.tick);
    }
    const isWorthTrying = gap(self, enemy) + self.radius < REACH + HOPE_UNITS;
    return { ...steer(scene, seat), aim: angleTo(self, enemy), ability1: isWorthTrying };
  };
}
