import type { BotSkill, Cancellation, PlayerResult, RunOutcome, RunResult } from "../schema/index.ts";
import type { TunedOptions } from "../sim/run.ts";
import type { Loadout } from "../sim/ships/loadout.ts";
import type { World } from "../sim/world.ts";
import { loadoutOf, playerStats, runStats, toSeconds } from "../sync/run-stats.ts";
import type { IdleTimer } from "./idle-timer.ts";

/** What is known of a run from its start. */
export type RunHeader = Pick<RunResult, "id" | "roomId" | "startedAt" | "metadata">;

/** A person or a bot, as a run needs to know them. */
export interface Player {
  /** Their figures are kept under it, across seats. */
  readonly id: string;
  readonly name: string;
  readonly ship: string;
  readonly loadout?: Loadout | undefined;
  readonly userId?: string | undefined;
  /** Only a bot has one. */
  readonly skill?: BotSkill | undefined;
  /** By default true. */
  readonly connected?: boolean;
}

/** One player's part in a run. */
export interface Participant {
  player: Player;
  seat: number;
  left: boolean;
  /** What they first entered with. */
  readonly ship: string;
  readonly loadout: Loadout | undefined;
  readonly idle: IdleTimer;
}

export function resultOf(
  header: RunHeader & Pick<RunResult, "replay">,
  world: World,
  participants: Iterable<Participant>,
  outcome: RunOutcome,
  reason?: string,
): RunResult {
  return {
    version: 1,
    ...header,
    outcome,
    ...(reason !== undefined && { reason }),
    contentHash: world.content.hash,
    ...runStats(world),
    players: Array.from(participants, (participant) => playerResultOf(world, participant)),
  };
}

/** The result of a run that was ordered and never started. */
export function cancellationOf(
  header: RunHeader,
  { content, mode, seed, difficulty = 1, startLevel }: TunedOptions,
  reason: string,
  cancellation: Cancellation,
): RunResult {
  const figures = {
    mode,
    seed,
    difficulty,
    durationSeconds: 0,
    ...(startLevel !== undefined && { startLevel }),
    levelReached: 0,
    bossesKilled: [],
    bosses: [],
    awards: {},
    players: [],
  };
  return { version: 1, ...header, outcome: "aborted", reason, contentHash: content.hash, ...figures, cancellation };
}

function playerResultOf(world: World, { player, seat, ship, loadout, left, idle }: Participant): PlayerResult {
  return {
    userId: player.userId ?? null,
    name: player.name,
    seat: String(seat),
    ship,
    loadout: loadoutOf(world.content.ships.get(ship), loadout),
    bot: player.skill !== undefined,
    left,
    connected: player.connected !== false && !left,
    ...playerStats(world, player.id),
    secondsIdle: toSeconds(idle.ticks),
  };
}
