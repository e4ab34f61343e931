import { distance, SECONDS_PER_TICK } from "../../motion/index.ts";
import type { Actor, Ship } from "../bodies.ts";
import { emit } from "../script/listeners.ts";
import type { World } from "../world.ts";

const REVIVE_GRACE_TICKS = 45;

/** Recharges a flying ship's shield, or moves a downed ship's revival along. */
export function recover(world: World, ship: Ship): void {
  if (!ship.alive) revive(world, ship);
  else if (world.tick >= ship.shieldRechargeTick) {
    ship.shield = Math.min(ship.kind.shield, ship.shield + ship.kind.shieldPerSecond * SECONDS_PER_TICK);
  }
}

// Progress drains rather than resets, so that a rescuer can dodge and come back.
function revive(world: World, ship: Ship): void {
  const { reviveRadius, reviveTicks, reviveHull } = world.content.rules;
  const rescuers = world.ships.filter(
    (other) => other.alive && other.side === "party" && distance(other, ship) <= reviveRadius,
  );
  ship.reviveProgressTicks = Math.max(0, ship.reviveProgressTicks + (rescuers.length > 0 ? 1 : -1));
  if (ship.reviveProgressTicks < reviveTicks) return;
  for (const rescuer of rescuers) rescuer.record.revives++;
  reviveShip(world, ship, reviveHull, rescuers[0]);
}

export function reviveShip(world: World, ship: Ship, share: number, by: Actor | undefined): void {
  if (ship.alive || !ship.present) return;
  ship.alive = true;
  ship.hp = ship.maxHp * share;
  ship.reviveProgressTicks = 0;
  ship.invulnerableUntilTick = world.tick + REVIVE_GRACE_TICKS;
  emit(world, { name: "revived", source: by, target: ship });
}
