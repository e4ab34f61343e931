import type { PlayerResult, RunOutcome, RunResult } from "../schema/index.ts";
import type { World } from "../sim/world.ts";
import { playerFigures, runFigures } from "../sync/figures.ts";
import type { Occupant } from "./seats.ts";

/** What is known of a run from its start. */
export type RunHeader = Pick<RunResult, "id" | "roomId" | "startedAt" | "metadata" | "replay">;

export interface Participant {
  occupant: Occupant;
  seat: number;
  left: boolean;
}

export function resultOf(
  header: RunHeader,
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
    ...runFigures(world),
    players: Array.from(participants, (participant) => playerResultOf(world, participant)),
  };
}

function playerResultOf(world: World, { occupant, seat, left }: Participant): PlayerResult {
  return {
    userId: occupant.userId ?? null,
    name: occupant.name,
    seat: String(seat),
    ship: world.players.get(occupant.player)?.ship ?? occupant.ship,
    bot: occupant.skill !== undefined,
    left,
    connected: occupant.connected && !left,
    ...playerFigures(world, occupant.player),
  };
}
