import type { BossRoomState, RoomPhase } from "../schema/index.ts";
import type { Party } from "./party.ts";
import type { RoomPlan } from "./plan.ts";

/** A room as its operator sees it. Plain JSON, since it may travel between processes. */
export interface RoomReport {
  roomId: string;
  plan: RoomPlan;
  phase: RoomPhase;
  spectators: number;
  /** Of the run that has a world, if any. `id` will be the id of its result. */
  run: {
    id: string;
    seed: string;
    tick: number;
    level: number;
    boss: string | null;
    enemies: number;
    bullets: number;
  } | null;
  seats: {
    seat: string;
    name: string;
    userId: string | null;
    ship: string;
    bot: boolean;
    ready: boolean;
    connected: boolean;
  }[];
}

export function inspect(roomId: string, plan: RoomPlan, { match, seats }: Party, state: BossRoomState): RoomReport {
  const world = match?.simulation.world;
  const run = match &&
    world && {
      id: match.header.id,
      seed: world.options.seed,
      tick: world.tick,
      level: world.progress?.number ?? 0,
      boss: world.encounter?.boss.id ?? null,
      enemies: world.enemies.length,
      bullets: world.liveBullets,
    };
  return {
    roomId,
    plan,
    phase: state.phase as RoomPhase,
    spectators: state.lobby.spectators,
    run: run ?? null,
    seats: Array.from(seats.taken, ([seat, { name, userId, ship, skill, ready, connected }]) => {
      return { seat: String(seat), name, userId: userId ?? null, ship, bot: skill !== undefined, ready, connected };
    }),
  };
}
