import {
  type Controls,
  cos,
  distance,
  fan,
  NO_CONTROLS,
  restrict,
  sin,
  stepShip,
  TICKS_PER_SECOND,
} from "../../motion/index.ts";
import { fire } from "../attacks/volleys.ts";
import type { Enemy, Ship } from "../bodies.ts";
import { castIfReady } from "../combat/casts.ts";
import { scriptedSpeedFactor, speedFactor } from "../combat/statuses.ts";
import { chosenTarget } from "../combat/targeting.ts";
import type { BehaviourUse } from "../definitions/combat.ts";
import { isSteeringTick, steer } from "../moving/steering.ts";
import { emit } from "../script/listeners.ts";
import type { World } from "../world.ts";

/**
 * A ship whose input is late holds still for up to this long. Its path then depends on its inputs alone and not on
 * when they arrive, so jitter causes no correction. After that it coasts to a stop like any ship with idle controls.
 */
const MAX_HOLD_TICKS = 6;

/** Works out where `motion` sends the ship, and gives its body the velocity that gets there in this step. */
export function flyShip(world: World, ship: Ship, pressed: Readonly<Controls> | undefined): void {
  const input = ship.forcedBehaviour && ship.alive ? autopilot(world, ship, ship.forcedBehaviour, pressed) : pressed;
  ship.record.ticksPresent++;
  ship.silentTicks = pressed ? 0 : ship.silentTicks + 1;
  ship.controls = input && ship.alive ? restrict(input, ship.disables) : NO_CONTROLS;
  ship.speedScale = scriptedSpeedFactor(world, ship);
  ship.fromX = ship.x;
  ship.fromY = ship.y;
  if (input && ship.alive) ship.facing = input.aim;
  if (!ship.attachment && (input || ship.silentTicks > MAX_HOLD_TICKS)) {
    const { tick, bounds, terrain } = world;
    const handling = ship.speedScale === 1 ? ship.kind : { ...ship.kind, speed: ship.kind.speed * ship.speedScale };
    stepShip(ship, ship.controls, handling, { tick, bounds, terrain, speedFactor: speedFactor(ship) });
  }
  ship.pullX = 0;
  ship.pullY = 0;
  world.physics.setVelocity(ship, (ship.x - ship.fromX) * TICKS_PER_SECOND, (ship.y - ship.fromY) * TICKS_PER_SECOND);
}

export function pressButtons(world: World, ship: Ship): void {
  const { controls, weapon } = ship;
  if (controls.fire && world.tick >= ship.fireReadyTick) {
    ship.fireReadyTick = world.tick + weapon.cooldownTicks;
    const source = { cause: `weapon:${weapon.id}`, side: ship.side, body: ship, power: ship.kind.power };
    fire(world, source, { bullet: weapon.bullet, ...fan(ship, controls.aim, weapon.count, weapon.spread) });
  }
  const [first, second] = ship.abilities;
  if (controls.ability1 && first) castIfReady(world, ship, first);
  if (controls.ability2 && second) castIfReady(world, ship, second);
  if (controls.use && !ship.wasUsePressed) use(world, ship);
  // A late input is no release, or jitter would make two presses of one.
  if (ship.silentTicks === 0) ship.wasUsePressed = controls.use === true;
}

function use(world: World, ship: Ship): void {
  const gap = (body: Enemy): number => distance(ship, body) - body.radius;
  const isInReach = (body: Enemy): boolean => gap(body) <= (body.kind.useRange ?? Number.NEGATIVE_INFINITY);
  // What a ship carries would always be nearest, and get in the way of what it is carried to.
  const usable = world.enemies.filter((body) => body.alive && isInReach(body) && body.attachment?.to !== ship);
  const [target] = usable.sort((a, b) => gap(a) - gap(b));
  emit(world, { name: "pressed", source: ship });
  if (target) emit(world, { name: "used", source: ship, target });
}

/** A behaviour flies the ship and fires at its target. Its player keeps the use button, to struggle with. */
function autopilot(world: World, ship: Ship, behaviour: BehaviourUse, pressed: Controls | undefined): Controls {
  const use = pressed?.use === true;
  const target = chosenTarget(world, ship);
  if (!target) return { ...NO_CONTROLS, aim: ship.facing, use };
  if (ship.steering?.use === behaviour && !isSteeringTick(world, ship)) return { ...ship.controls, use };
  const { heading, throttle, facing } = steer(world, ship, behaviour, target);
  return {
    ...NO_CONTROLS,
    moveX: cos(heading) * throttle,
    moveY: sin(heading) * throttle,
    aim: facing,
    fire: true,
    use,
  };
}
