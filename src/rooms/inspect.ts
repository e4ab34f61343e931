import type { Run } from "../run/run.ts";
import type { BossRoomState, RoomPhase } from "../schema/index.ts";
import type { RoomConfig } from "./config.ts";
import type { Party } from "./party/party.ts";

/** A room as its operator sees it. Plain JSON, since it may travel between processes. */
export interface RoomReport {
  roomId: string;
  plan: RoomConfig;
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

export function inspect(roomId: string, party: Party, current: Run | undefined, state: BossRoomState): RoomReport {
  const world = current?.simulation.world;
  const run = current &&
    world && {
      id: current.header.id,
      seed: world.options.seed,
      tick: world.tick,
      level: world.progress?.number ?? 0,
      boss: world.encounter?.boss.id ?? null,
      enemies: world.enemies.length,
      bullets: world.liveBullets,
    };
  return {
    roomId,
    plan: party.config,
    phase: state.phase as RoomPhase,
    spectators: state.lobby.spectators,
    run: run ?? null,
    seats: party.roster.seated.map(({ seat, name, userId, ship, skill, ready, connected }) => {
      return { seat: String(seat), name, userId: userId ?? null, ship, bot: skill !== undefined, ready, connected };
    }),
  };
}
