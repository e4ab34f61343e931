import type { Controls } from "../motion/index.ts";
import { closeArena, enforceBounds } from "./arena/lifecycle.ts";
import { burnBeams, removeFinishedBeams } from "./attacks/beams.ts";
import { advanceVolleys } from "./attacks/bullets.ts";
import { removeFinishedCues } from "./attacks/cues.ts";
import { removeFinishedVolleys } from "./attacks/volleys.ts";
import { removeFinishedZones, resolveZones } from "./attacks/zones.ts";
import type { Enemy } from "./bodies.ts";
import { advanceCasts } from "./combat/casts.ts";
import { pulseStatuses } from "./combat/damage.ts";
import { noteImmunity } from "./combat/immunity.ts";
import { castIfReady } from "./combat/slots.ts";
import { expireStatuses } from "./combat/statuses.ts";
import { updateAffixes } from "./enemies/affix-chain.ts";
import { noteCourse } from "./enemies/courses.ts";
import { hurtByContact, measureVelocity, steerEnemy } from "./enemies/movement.ts";
import { buryEnemies, despawn } from "./enemies/remove.ts";
import { moveDoors } from "./maps/doors.ts";
import { type MessageCommand, receiveMessage, removeFinishedPings } from "./messages.ts";
import { moveAttached } from "./moving/attach.ts";
import { fitObstacles } from "./moving/obstacles.ts";
import { thinCrowds } from "./moving/place.ts";
import { applyDrags } from "./moving/push.ts";
import { crossToNextLevel, endRun, judgeLevel, runLevelScript, startLevelIfDue } from "./run.ts";
import { removeFinishedAdvice } from "./script/advice.ts";
import { removeFinishedMeters } from "./script/meters.ts";
import { handleEvents, runTriggers } from "./script/triggers.ts";
import { pressButtons } from "./ships/buttons.ts";
import { flyShip } from "./ships/flight.ts";
import { recover } from "./ships/recovery.ts";
import { type JoinCommand, join, type LeaveCommand, leave } from "./ships/seats.ts";
import { chooseUpgrade, closeOffers, type UpgradeCommand } from "./ships/upgrades.ts";
import type { World } from "./world.ts";

/** One tick of a ship's controls. They are trusted: coerce what comes from a client first. */
export interface InputCommand {
  type: "input";
  seat: number;
  controls: Readonly<Controls>;
}

/** Everything that reaches a simulation from outside. */
export type Command = JoinCommand | LeaveCommand | InputCommand | UpgradeCommand | MessageCommand | { type: "abandon" };

export function step(world: World, commands: readonly Command[]): void {
  world.tick++;
  world.script.steps = 0;
  const inputs = applyCommands(world, commands);
  startLevelIfDue(world);
  closeArena(world);
  moveDoors(world);

  moveBodies(world, inputs);
  enforceBounds(world);
  moveAttached(world);

  pulseAllStatuses(world);
  act(world);
  advanceVolleys(world);
  burnBeams(world);
  resolveZones(world);

  runTriggers(world);
  runLevelScript(world);
  handleEvents(world);
  applyDrags(world);

  sweepUp(world);
  judgeLevel(world);
  closeOffers(world);
  crossToNextLevel(world);
}

/** Returns each seat's input. Of several for one seat, only the last counts. */
function applyCommands(world: World, commands: readonly Command[]): Readonly<Controls>[] {
  const inputs: Readonly<Controls>[] = [];
  for (const command of commands) {
    if (command.type === "input") inputs[command.seat] = command.controls;
    else if (command.type === "join") join(world, command);
    else if (command.type === "leave") leave(world, command);
    else if (command.type === "upgrade") chooseUpgrade(world, command);
    else if (command.type === "message") receiveMessage(world, command);
    else endRun(world, "abandoned");
  }
  return inputs;
}

function moveBodies(world: World, inputs: readonly Readonly<Controls>[]): void {
  for (const ship of world.ships) {
    if (!ship.present) continue;
    expireStatuses(world, ship);
    flyShip(world, ship, inputs[ship.id]);
  }
  thinCrowds(world);
  for (const enemy of world.enemies) {
    expireStatuses(world, enemy);
    steerEnemy(world, enemy);
  }
  fitObstacles(world);
  world.physics.step();
}

/** Before anything can apply one, so that a status pulses as often whatever it came from. */
function pulseAllStatuses(world: World): void {
  for (const ship of world.ships) pulseStatuses(world, ship);
  for (const enemy of world.enemies) if (enemy.statuses.length > 0) pulseStatuses(world, enemy);
}

function act(world: World): void {
  for (const ship of world.ships) {
    if (!ship.present) continue;
    pressButtons(world, ship);
    advanceCasts(world, ship);
    recover(world, ship);
  }
  // An enemy that a hook makes first acts on the next tick, or one that swaps itself would never let this end.
  const { enemies } = world;
  for (let index = 0, count = enemies.length; index < count; index++) {
    const enemy = enemies[index] as Enemy;
    if (world.tick >= enemy.despawnTick) despawn(world, enemy);
    if (!enemy.alive) continue;
    measureVelocity(enemy);
    noteCourse(enemy, world.tick);
    hurtByContact(world, enemy);
    updateAffixes(enemy);
    advanceCasts(world, enemy);
    for (const slot of enemy.abilities) castIfReady(world, enemy, slot);
  }
  advanceCasts(world, world);
}

function sweepUp(world: World): void {
  buryEnemies(world);
  removeFinishedVolleys(world);
  removeFinishedBeams(world);
  removeFinishedZones(world);
  removeFinishedCues(world);
  removeFinishedAdvice(world);
  removeFinishedPings(world);
  removeFinishedMeters(world);
  for (const enemy of world.enemies) noteImmunity(world, enemy);
}
