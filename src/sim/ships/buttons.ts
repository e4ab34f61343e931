import {
  abilityAt,
  aimedAlly,
  aimedPoint,
  type Controls,
  canAfford,
  DISABLES,
  distance,
  fan,
  isDisabled,
  pressSlot,
} from "../../motion/index.ts";
import { fire } from "../attacks/volleys.ts";
import type { AbilitySlot, Actor, Enemy, Ship } from "../bodies.ts";
import type { CastOrder } from "../combat/casts.ts";
import { casterFor, countCharges, meterToPayFrom } from "../combat/slots.ts";
import { standIn } from "../combat/stand-in.ts";
import { speedFactor } from "../combat/statuses.ts";
import { chosenTarget } from "../combat/targeting.ts";
import type { Weapon } from "../definitions/bodies.ts";
import { type Ability, isMovement } from "../definitions/combat.ts";
import { bodiesIn } from "../expressions/pools.ts";
import { isBehindWall } from "../maps/active-map.ts";
import { emit } from "../script/listeners.ts";
import { isLive, resolve } from "../script/live.ts";
import { readMeter } from "../script/meters.ts";
import { bodyScope } from "../script/scope.ts";
import { levelInPlay, type World } from "../world.ts";

/** Clients predict in this same order: the gun, the abilities, then an ability that is the weapon. */
export function pressButtons(world: World, ship: Ship): void {
  const { controls, input, weapon } = ship;
  if (weapon && controls.fire && world.tick >= ship.fireReadyTick) shoot(world, ship, weapon);
  for (const slot of ship.abilities) {
    judge(world, ship, slot);
    const isDown = input && input[slot.button] === true;
    if (isDown || slot.cast || slot.isPressUsed || slot.isQueued) pressSlot(slot, isDown, casterOf(world, ship, slot));
  }
  if (controls.use && !ship.lastInput.use) use(world, ship);
  // A late input is no release, or jitter would make two presses of one.
  if (input) ship.lastInput = input;
}

function casterOf(world: World, ship: Ship, slot: AbilitySlot): ReturnType<typeof casterFor> {
  return casterFor(world, ship, slot, (ability) => orderFor(world, ship, slot, ability));
}

function shoot(world: World, ship: Ship, { id, bullet, count, spread, cooldownTicks }: Weapon): void {
  ship.fireReadyTick = world.tick + cooldownTicks;
  const source = { cause: `weapon:${id}`, side: ship.side, body: ship, power: ship.kind.power, healsOnlyAllies: true };
  fire(world, source, { bullet, ...fan(ship, ship.controls.aim, count, spread) });
}

/** Works out the expressions of a slot, and what its client cannot see. They then travel in state. */
function judge(world: World, ship: Ship, slot: AbilitySlot): void {
  const { if: condition, costs, preview, triggers, bringsAdds } = slot.cast?.ability ?? abilityAt(slot, world.tick);
  countCharges(world, ship, slot);
  foreseeCooldown(world, ship, slot);
  const isShort = costs.length > 0 && lacksHiddenMeter(world, ship, costs);
  // Between levels no trigger fires and nothing spawns, so it would be paid for and do nothing.
  const isWasted = (triggers.length > 0 || bringsAdds) && !levelInPlay(world);
  slot.isBlocked =
    isShort || isWasted || condition?.evaluate(bodyScope(world, ship, { target: chosenTarget(world, ship) })) === false;
  slot.preview = isLive(preview) ? resolve(preview, bodyScope(world, ship, { source: ship })) : undefined;
}

function lacksHiddenMeter(world: World, ship: Ship, costs: Ability["costs"]): boolean {
  return !canAfford(costs, (name) => {
    const meter = meterToPayFrom(world, ship, name);
    return meter?.kind.shown ? Number.POSITIVE_INFINITY : readMeter(world, meter);
  });
}

/** So that its client predicts the next cast with the right one. A random one is drawn only for the first. */
function foreseeCooldown(world: World, ship: Ship, slot: AbilitySlot): void {
  const { cooldownTicks: figure } = slot.ability;
  if (typeof figure === "number" || slot.cast || world.tick < slot.readyTick) return;
  if (figure.uses.has("random") && slot.cooldownTicks > 1) return;
  slot.cooldownTicks = figure.evaluate(bodyScope(world, ship, { source: ship, target: chosenTarget(world, ship) }));
}

/** A status stops a cast from starting, and not one that is being charged from landing. */
function orderFor(world: World, ship: Ship, slot: AbilitySlot, ability: Ability): CastOrder | undefined {
  if (!ship.alive || (!slot.cast && isHeldBack(ship, slot, ability))) return undefined;
  const { aim, range, press } = ability;
  const controls: Controls = ship.input ?? ship.lastInput;
  if (aim === "direction") return { press };
  if (aim === "self") return { press, targets: [ship] };
  if (aim === "point") {
    const goal = aimedPoint(ship, controls, range, world.bounds);
    return { press, goal, targets: [standIn(world, goal, ship.contact)] };
  }
  const ally = aimedAlly(alliesToAimAt(world, ship, ability), ship, controls, range, world.bounds);
  return ally && { press, goal: { x: ally.x, y: ally.y }, targets: [ally] };
}

function isHeldBack(ship: Ship, { button }: AbilitySlot, { preview }: Ability): boolean {
  if (isDisabled(button, ship.disables)) return true;
  if (!isMovement(preview)) return false;
  return (ship.disables & DISABLES.move) !== 0 || speedFactor(ship) === 0 || ship.attachment !== undefined;
}

/** A trap or a marker is nobody's patient, but a ship in hiding is. Nobody flies to themselves. */
function alliesToAimAt(world: World, ship: Ship, { aim, preview }: Ability): Actor[] {
  if (aim === "downed") return bodiesIn(world, "downed", ship.side);
  return bodiesIn(world, "allies", ship.side).filter((body) =>
    body === ship ? !isMovement(preview) : body.isShip || !body.untargetable,
  );
}

function use(world: World, ship: Ship): void {
  const gap = (body: Enemy): number => distance(ship, body) - body.radius;
  const isInReach = (body: Enemy): boolean =>
    gap(body) <= (body.kind.useRange ?? Number.NEGATIVE_INFINITY) && !isBehindWall(world, ship, body);
  // What a ship carries would always be nearest, and get in the way of what it is carried to.
  const usable = world.enemies.filter((body) => body.alive && isInReach(body) && body.attachment?.to !== ship);
  const [target] = usable.sort((a, b) => gap(a) - gap(b));
  emit(world, { name: "pressed", source: ship });
  if (target) emit(world, { name: "used", source: ship, target });
}
