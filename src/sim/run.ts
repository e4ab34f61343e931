import { distance } from "../motion/index.ts";
import { chooseBoss } from "./boss-choice.ts";
import { isBossLevel, type Level } from "./definitions/content.ts";
import { advanceEncounter, isWon, startEncounter } from "./encounter/encounter.ts";
import { spawnTimedWaves } from "./encounter/waves.ts";
import { removeEnemy } from "./enemies/remove.ts";
import { MAX_RUN_TICKS } from "./limits.ts";
import { presentShips } from "./ships/party.ts";
import { repairShips } from "./ships/seats.ts";
import { tearDown } from "./teardown.ts";
import { scatterTerrain } from "./terrain.ts";
import type { LevelProgress, Outcome, World } from "./world.ts";

/** In the open field, an enemy this far from every ship has been left behind, and is dropped. */
const STRAGGLER_DISTANCE = 2400;
const STRAGGLER_CHECK_TICKS = 30;

/** Starts the first level once there is a ship, and each later one when the pause after a win is over. */
export function startLevelIfDue(world: World): void {
  const { progress } = world;
  const isDue = progress ? progress.nextLevelTick === world.tick : world.ships.length > 0;
  const level = world.run.levels[progress?.number ?? 0];
  if (!isDue || !level || world.outcome) return;
  tearDown(world);
  world.progress = { level, number: (progress?.number ?? 0) + 1, startTick: world.tick, nextLevelTick: undefined };
  world.partySize = presentShips(world).length;
  if (level.terrain) scatterTerrain(world, level.terrain);
  if (isBossLevel(level)) startEncounter(world, chooseBoss(world, level));
}

export function runLevelScript(world: World): void {
  const progress = levelInPlay(world);
  if (!progress) return;
  spawnTimedWaves(world, progress.level.waves, world.tick - progress.startTick);
  if (world.encounter) advanceEncounter(world, world.encounter);
  else if (world.tick % STRAGGLER_CHECK_TICKS === 0) dropStragglers(world);
}

/** A boss that dies on the same tick as the last ship is still a win. */
export function judgeLevel(world: World): void {
  if (world.outcome || !world.progress) return;
  const progress = levelInPlay(world);
  const ships = presentShips(world);
  if (progress && isCleared(world, progress.level, progress.startTick)) winLevel(world, progress);
  else if (ships.length === 0) endRun(world, "abandoned");
  else if (ships.every((ship) => !ship.alive) || world.tick >= MAX_RUN_TICKS) endRun(world, "defeat");
}

export function endRun(world: World, outcome: Outcome): void {
  if (world.outcome) return;
  tearDown(world);
  world.outcome = outcome;
  world.endTick = world.tick;
}

function levelInPlay({ progress, outcome }: World): LevelProgress | undefined {
  return outcome || progress?.nextLevelTick !== undefined ? undefined : progress;
}

function isCleared(world: World, level: Level, startTick: number): boolean {
  return world.encounter ? isWon(world.encounter) : world.tick - startTick >= level.durationTicks;
}

function winLevel(world: World, progress: LevelProgress): void {
  if (world.encounter) world.bossesKilled.push(world.encounter.boss.id);
  progress.nextLevelTick = world.tick + world.content.rules.victoryTicks;
  tearDown(world);
  repairShips(world);
  if (progress.number === world.run.levels.length) endRun(world, "victory");
}

function dropStragglers(world: World): void {
  const ships = presentShips(world);
  for (const enemy of world.enemies) {
    if (ships.every((ship) => distance(ship, enemy) > STRAGGLER_DISTANCE)) removeEnemy(world, enemy);
  }
}
