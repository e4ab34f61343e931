import { SECONDS_PER_TICK } from "../motion/index.ts";
import type { PlayerResult, RunOutcome, RunResult } from "../schema/index.ts";
import type { World } from "../sim/world.ts";
import type { Occupant } from "./seats.ts";

/** What is known of a run from its start. */
export type RunHeader = Pick<RunResult, "id" | "roomId" | "startedAt" | "metadata">;

export interface Participant {
  occupant: Occupant;
  seat: number;
  left: boolean;
}

/** Reads only plain data, so it works on a world whose physics has failed. */
export function resultOf(
  header: RunHeader,
  world: World,
  participants: Iterable<Participant>,
  outcome: RunOutcome,
  reason?: string,
): RunResult {
  const { options } = world;
  return {
    version: 1,
    ...header,
    mode: options.mode,
    outcome,
    ...(reason !== undefined && { reason }),
    seed: options.seed,
    difficulty: options.difficulty ?? 1,
    contentHash: options.content.hash,
    durationSeconds: toSeconds(world.endTick ?? world.tick),
    levelReached: world.progress?.number ?? 0,
    bossesKilled: [...world.bossesKilled],
    players: Array.from(participants, (participant) => playerResultOf(world, participant)),
  };
}

function playerResultOf(world: World, { occupant, seat, left }: Participant): PlayerResult {
  const record = world.players.get(occupant.player);
  return {
    userId: occupant.userId ?? null,
    name: occupant.name,
    seat: String(seat),
    ship: record?.ship ?? occupant.ship,
    bot: occupant.skill !== undefined,
    left,
    secondsPresent: toSeconds(record?.ticksPresent ?? 0),
    damageDealt: Math.round(record?.damageDealt ?? 0),
    damageTaken: Math.round([...(record?.damageTaken.values() ?? [])].reduce((total, damage) => total + damage, 0)),
    healingDone: Math.round(record?.healingDone ?? 0),
    revives: record?.revives ?? 0,
    downs: record?.downs.map(({ tick, cause }) => ({ second: toSeconds(tick), cause })) ?? [],
  };
}

function toSeconds(ticks: number): number {
  return Math.round(ticks * SECONDS_PER_TICK * 100) / 100;
}
