import { type Controls, fan, NO_CONTROLS, stepShip, TICKS_PER_SECOND } from "../../motion/index.ts";
import { fire } from "../attacks/volleys.ts";
import type { Ship } from "../bodies.ts";
import { castIfReady } from "../combat/casts.ts";
import { statusFactor } from "../combat/statuses.ts";
import type { World } from "../world.ts";

/**
 * A ship whose input is late holds still for up to this long. Its path then depends on its inputs alone and not on
 * when they arrive, so jitter causes no correction. After that it coasts to a stop like any ship with idle controls.
 */
const MAX_HOLD_TICKS = 6;

/** Works out where `motion` sends the ship, and gives its body the velocity that gets there in this step. */
export function flyShip(world: World, ship: Ship, input: Readonly<Controls> | undefined): void {
  ship.record.ticksPresent++;
  ship.silentTicks = input ? 0 : ship.silentTicks + 1;
  ship.controls = input && ship.alive ? input : NO_CONTROLS;
  ship.fromX = ship.x;
  ship.fromY = ship.y;
  if (input && ship.alive) ship.facing = input.aim;
  if (input || ship.silentTicks > MAX_HOLD_TICKS) {
    const { tick, bounds, terrain } = world;
    stepShip(ship, ship.controls, ship.kind, { tick, bounds, terrain, speedFactor: statusFactor(ship, "speed") });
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
}
