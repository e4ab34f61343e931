import { SECONDS_PER_TICK } from "../motion/index.ts";
import type { LoadoutResult, PlayerResult, RunResult } from "../schema/index.ts";
import type { ShipKind } from "../sim/definitions/bodies.ts";
import type { TunedOptions } from "../sim/run.ts";
import type { Loadout } from "../sim/ships/loadout.ts";
import { bossesKilled, type World } from "../sim/world.ts";

// The parts of a result that the simulation alone decides, and that a replay can therefore confirm.
// They read only plain data, so they work on a world whose physics has failed.

type RunStats = Pick<
  RunResult,
  | "mode"
  | "seed"
  | "difficulty"
  | "durationSeconds"
  | "startLevel"
  | "levelReached"
  | "bossesKilled"
  | "bosses"
  | "awards"
>;
type PlayerStats = Pick<
  PlayerResult,
  "secondsPresent" | "damageDealt" | "damageTaken" | "healingDone" | "revives" | "downs" | "awards" | "upgrades"
>;

export function runStats(world: World): RunStats {
  const { options, endTick, tick, progress } = world;
  const { startLevel }: TunedOptions = options;
  return {
    mode: options.mode,
    seed: options.seed,
    difficulty: options.difficulty ?? 1,
    durationSeconds: toSeconds(endTick ?? tick),
    ...(startLevel !== undefined && { startLevel }),
    levelReached: progress?.number ?? 0,
    bossesKilled: bossesKilled(world),
    bosses: world.bosses.map(({ boss, startTick, end }) => ({
      id: boss,
      outcome: end?.outcome ?? "aborted",
      seconds: toSeconds((end?.tick ?? tick) - startTick + 1),
    })),
    awards: Object.fromEntries(world.awards),
  };
}

export function playerStats(world: World, player: string): PlayerStats {
  const record = world.players.get(player);
  return {
    secondsPresent: toSeconds(record?.ticksPresent ?? 0),
    damageDealt: Math.round(record?.damageDealt ?? 0),
    damageTaken: Math.round([...(record?.damageTaken.values() ?? [])].reduce((total, damage) => total + damage, 0)),
    healingDone: Math.round(record?.healingDone ?? 0),
    revives: record?.revives ?? 0,
    downs: record?.downs.map(({ tick, cause }) => ({ second: toSeconds(tick), cause })) ?? [],
    awards: Object.fromEntries(record?.awards ?? []),
    upgrades: [...(record?.upgrades ?? [])],
  };
}

export function loadoutOf(
  kind: ShipKind | undefined,
  { weapon, abilities, upgrades, modifiers }: Loadout = {},
): LoadoutResult {
  const { hull = 1, shield = 1, speed = 1, damage = 1 } = modifiers ?? {};
  return {
    weapon: weapon ?? kind?.weapon ?? "",
    abilities: [...(abilities ?? kind?.abilities ?? [])],
    ...(upgrades?.length ? { upgrades: [...upgrades] } : {}),
    modifiers: { hull, shield, speed, damage },
  };
}

export function toSeconds(ticks: number): number {
  return Math.round(ticks * SECONDS_PER_TICK * 100) / 100;
}
