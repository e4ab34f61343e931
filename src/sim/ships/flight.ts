import {
  angleTo,
  type Controls,
  chargeAt,
  cos,
  distance,
  isDashing,
  NO_CONTROLS,
  restrict,
  sin,
  stepOrDrive,
  TICKS_PER_SECOND,
  toTicks,
} from "../../motion/index.ts";
import type { Ship } from "../bodies.ts";
import { scriptedSpeedFactor, speedFactor } from "../combat/statuses.ts";
import { chosenTarget } from "../combat/targeting.ts";
import type { BehaviourUse } from "../definitions/combat.ts";
import { nextLeg } from "../maps/routes.ts";
import { isSteeringTick, steer } from "../moving/steering.ts";
import type { World } from "../world.ts";

/**
 * A ship whose input is late holds still for up to this long. Its path then depends on its inputs alone and not on
 * when they arrive, so jitter causes no correction. After that it coasts to a stop like any ship with idle controls.
 */
const MAX_WAIT_TICKS = 6;

/** Its buttons stay as they were for this long. By then a client takes its link for dead. */
const MAX_SILENT_TICKS = toTicks(3);

/** Works out where `motion` sends the ship, and gives its body the velocity that gets there in this step. */
export function flyShip(world: World, ship: Ship, pressed: Readonly<Controls> | undefined): void {
  const input = ship.forcedBehaviour && ship.alive ? autopilot(world, ship, ship.forcedBehaviour, pressed) : pressed;
  ship.record.ticksPresent++;
  ship.silentTicks = pressed ? 0 : ship.silentTicks + 1;
  ship.input = ship.alive ? (input ?? (ship.silentTicks > MAX_SILENT_TICKS ? NO_CONTROLS : undefined)) : NO_CONTROLS;
  ship.controls = restrict(ship.input ?? NO_CONTROLS, ship.disables);
  ship.speedScale = scriptedSpeedFactor(world, ship);
  ship.fromX = ship.x;
  ship.fromY = ship.y;
  if (input && ship.alive) ship.facing = input.aim;

  // One dash or lunge has only so much waiting in all, or holding inputs back would draw it out at will.
  const isUnderWay = isDashing(ship, world.tick) || world.tick < ship.driveEndTick;
  ship.waitedTicks = input ? (isUnderWay ? ship.waitedTicks : 0) : ship.waitedTicks + 1;
  if (!input && ship.waitedTicks <= MAX_WAIT_TICKS) postponeMovement(world, ship);
  else if (!ship.attachment) move(world, ship);

  ship.pullX = 0;
  ship.pullY = 0;
  world.physics.setVelocity(ship, (ship.x - ship.fromX) * TICKS_PER_SECOND, (ship.y - ship.fromY) * TICKS_PER_SECOND);
}

function move({ tick, bounds, terrain, map }: World, ship: Ship): void {
  const { kind, speedScale, dashReadyTick } = ship;
  const handling = speedScale === 1 ? kind : { ...kind, speed: kind.speed * speedScale };
  stepOrDrive(ship, ship.controls, handling, {
    tick,
    bounds,
    terrain,
    walls: map?.layout.walls,
    speedFactor: speedFactor(ship),
  });
  if (ship.dashReadyTick !== dashReadyTick) Object.assign(ship, { dashDelayTicks: 0, waitedTicks: 0 });
}

/** A movement that has begun covers its distance. A dash passes through attacks for no longer, though. */
function postponeMovement({ tick }: World, ship: Ship): void {
  if (isDashing(ship, tick))
    Object.assign(ship, { dashEndTick: ship.dashEndTick + 1, dashDelayTicks: ship.dashDelayTicks + 1 });
  if (tick >= ship.driveEndTick) return;
  for (const cast of ship.casts) if (cast.endTick === ship.driveEndTick - 1) cast.endTick++;
  ship.driveEndTick++;
}

/** A behaviour flies the ship and fires at its target. Its player keeps the use button, to struggle with. */
function autopilot(world: World, ship: Ship, behaviour: BehaviourUse, pressed: Controls | undefined): Controls {
  const use = (pressed ?? ship.lastInput).use === true;
  const target = chosenTarget(world, ship);
  if (!target) return { ...NO_CONTROLS, aim: ship.facing, use };
  const fire = !ship.casts.some((cast) => cast.press === "charge" && chargeAt(cast, world.tick) === 1);
  if (ship.steering?.use === behaviour && !isSteeringTick(world, ship)) return { ...ship.controls, fire, use };
  const { heading: straight, throttle, facing, to } = steer(world, ship, behaviour, target);
  const leg = to && nextLeg(world, ship, to);
  const heading = leg?.isDetour ? angleTo(ship, leg.to) : straight;
  const [moveX, moveY] = [cos(heading) * throttle, sin(heading) * throttle];
  return { ...NO_CONTROLS, moveX, moveY, aim: facing, aimDistance: distance(ship, target), fire, use };
}
