import { distance } from "../motion/index.ts";
import { chooseBoss } from "./boss-choice.ts";
import { isBossLevel, lookUp } from "./definitions/content.ts";
import { advanceEncounter, isLost, isWon, startEncounter } from "./encounter/encounter.ts";
import { spawnTimedWaves } from "./encounter/waves.ts";
import { despawn } from "./enemies/remove.ts";
import { restoreLevelStart, saveLevelStart } from "./level-start.ts";
import { MAX_RUN_TICKS } from "./limits.ts";
import { changeMap, mapPlanFor } from "./maps/entering.ts";
import { emit } from "./script/listeners.ts";
import { enterLevel, stageCarrier, startStage } from "./script/stages.ts";
import { handleEvents } from "./script/triggers.ts";
import { presentShips } from "./ships/party.ts";
import { noteArrival } from "./ships/party-size.ts";
import { repairShips } from "./ships/seats.ts";
import { offerUpgrades } from "./ships/upgrades.ts";
import { tearDown } from "./teardown.ts";
import { scatterTerrain } from "./terrain.ts";
import { type LevelProgress, levelInPlay, type Outcome, type SimulationOptions, type World } from "./world.ts";

/** In the open field, an enemy this far from every ship has been left behind, and is dropped. */
const STRAGGLER_DISTANCE = 2400;
const STRAGGLER_CHECK_TICKS = 30;

/** Bosses' ids, by the number of a level. */
export type LevelBosses = Readonly<Record<number, string>>;

/** What dev mode can set besides. */
export interface TunedOptions extends SimulationOptions {
  /** The run starts here, as if it had no earlier levels. */
  startLevel?: number | undefined;
  /** Each takes the place of the boss that its level draws. */
  levelBosses?: LevelBosses | undefined;
}

/** Starts the first level once there is a ship, and each later one when the pause after a win is over. */
export function startLevelIfDue(world: World): void {
  const { progress, script, run } = world;
  const isDue = progress ? progress.nextLevelTick === world.tick : world.ships.length > 0;
  if (!isDue || world.outcome) return;
  const { startLevel = 1, levelBosses }: TunedOptions = world.options;
  const number = progress ? progress.number + 1 : startLevel;
  const level = run.levels[number - 1];
  if (!level) return;
  world.progress = { level, number, startTick: world.tick, nextLevelTick: undefined, isConceded: false };
  Object.assign(world, { partySize: 0, settledSize: 0 });
  for (const ship of presentShips(world)) noteArrival(world, ship);
  // It is drawn even if it is fixed, so that a seed plays out the same either way.
  const drawn = isBossLevel(level) ? chooseBoss(world, level) : undefined;
  const boss = drawn && lookUp(world.content.bosses, levelBosses?.[number] ?? drawn.id, "boss");
  changeMap(world, mapPlanFor(level, boss));
  if (level.terrain && !world.map) scatterTerrain(world, level.terrain);
  script.run ??= startStage(world, stageCarrier(world, "run"), run);
  script.level = startStage(world, stageCarrier(world, "level"), level);
  if (boss) startEncounter(world, boss);
  for (const ship of presentShips(world)) enterLevel(world, ship);
}

/** On the last tick before a level, the run is written down and set up again from that alone. */
export function crossToNextLevel(world: World): void {
  if (world.outcome || world.progress?.nextLevelTick !== world.tick + 1) return;
  tearDown(world);
  world.pings = [];
  restoreLevelStart(world, saveLevelStart(world));
}

export function runLevelScript(world: World): void {
  const progress = levelInPlay(world);
  if (!progress || !world.script.level) return;
  spawnTimedWaves(world, progress.level.waves, world.tick - progress.startTick, world.script.level);
  if (world.encounter) advanceEncounter(world, world.encounter);
  else if (!world.map && world.tick % STRAGGLER_CHECK_TICKS === 0) dropStragglers(world);
}

/** A boss that dies on the same tick as the last ship is still a win. */
export function judgeLevel(world: World): void {
  if (world.outcome || !world.progress) return;
  const progress = levelInPlay(world);
  const ships = presentShips(world);
  const { encounter } = world;
  if (progress && isCleared(world, progress)) winLevel(world, progress);
  else if (ships.length === 0) endRun(world, "abandoned");
  else if (ships.every((ship) => !ship.alive) || world.tick >= MAX_RUN_TICKS) endRun(world, "defeat");
  else if (encounter && isLost(world, encounter)) endRun(world, "defeat");
}

export function endRun(world: World, outcome: Outcome): void {
  if (world.outcome) return;
  endLevel(world, outcome);
  world.outcome = outcome;
  world.endTick = world.tick;
}

function isCleared(world: World, { level, startTick, isConceded }: LevelProgress): boolean {
  return (
    isConceded || (world.encounter ? isWon(world, world.encounter) : world.tick - startTick >= level.durationTicks)
  );
}

function winLevel(world: World, progress: LevelProgress): void {
  emit(world, { name: "won" });
  handleEvents(world);
  const isLast = progress.number === world.run.levels.length;
  const victoryTicks = isLast ? undefined : progress.level.victoryTicks;
  progress.nextLevelTick = world.tick + (victoryTicks ?? world.content.rules.victoryTicks);
  endLevel(world, "victory");
  repairShips(world);
  if (isLast) endRun(world, "victory");
  else offerUpgrades(world, progress);
}

function endLevel(world: World, outcome: Outcome): void {
  const record = world.encounter && world.bosses.at(-1);
  if (record) record.end = { tick: world.tick, outcome };
  tearDown(world);
}

function dropStragglers(world: World): void {
  const ships = presentShips(world);
  for (const enemy of world.enemies) {
    const isLeftBehind = ships.every((ship) => distance(ship, enemy) > STRAGGLER_DISTANCE);
    if (isLeftBehind && enemy.side === "hostile" && enemy.kind.countsAsAdd) despawn(world, enemy);
  }
}
