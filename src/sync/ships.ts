import type { ArraySchema } from "@colyseus/schema";
import { ShipState, SIDES } from "../schema/index.ts";
import type { Ship } from "../sim/bodies.ts";
import { lookUp } from "../sim/definitions/content.ts";
import { offerTo } from "../sim/ships/upgrades.ts";
import type { World } from "../sim/world.ts";
import { copyHolds, copyStatuses, int16 } from "./bodies.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import { copySlots } from "./kit.ts";
import type { Tracked } from "./mirror.ts";
import { wholeHealth } from "./stage.ts";

export function trackShip(ship: Ship, world: World, index: CatalogueIndex): Tracked<ShipState> {
  const copy = new ShipState();
  let copiedKind: Ship["kind"] | undefined;
  let sentStatuses = 0;
  let sentOffer: readonly string[] | undefined;
  const update = (): void => {
    if (copiedKind !== ship.kind) copyKind(copy, ship, world, index);
    copiedKind = ship.kind;
    copy.x = Math.fround(ship.x);
    copy.y = Math.fround(ship.y);
    copy.vx = int16(ship.vx);
    copy.vy = int16(ship.vy);
    copy.pullX = int16(ship.pullX);
    copy.pullY = int16(ship.pullY);
    copy.aim = ship.facing;
    copy.speed = ship.kind.speed * ship.speedScale;
    copy.hull = wholeHealth(ship.hp);
    copy.maxHull = wholeHealth(ship.maxHp);
    copy.shield = wholeHealth(ship.shield);
    copy.downed = !ship.alive;
    copy.revivePercent = Math.floor((100 * ship.reviveProgressTicks) / world.content.rules.reviveTicks);
    copy.invulnerableUntilTick = ship.invulnerableUntilTick;
    copy.dashEndTick = ship.dashEndTick;
    copy.dashReadyTick = ship.dashReadyTick;
    copy.fireReadyTick = ship.fireReadyTick;
    const [first, second] = ship.abilities;
    copy.ability1ReadyTick = first?.button === "ability1" ? first.readyTick : 0;
    copy.ability2ReadyTick = second?.button === "ability2" ? second.readyTick : 0;
    copySlots(copy.slots, ship.abilities, index);
    if (ship.driveEndTick !== (copy.driveEndTick ?? 0) || ship.driveEndTick > world.tick) {
      copy.assign({ driveX: ship.driveX, driveY: ship.driveY, driveEndTick: ship.driveEndTick });
    }
    const offer = offerTo(world, ship);
    if (offer !== sentOffer) copyOffer(copy.offer, offer ?? [], world, index);
    sentOffer = offer;
    if (ship.statuses.length + sentStatuses > 0) copyStatuses(copy.statuses, ship, index);
    sentStatuses = ship.statuses.length;
    const steered = ship.alive && ship.forcedBehaviour !== undefined;
    if (steered || copy.steered) copy.steered = steered;
    if (ship.side !== "party" || copy.side) copy.side = SIDES.indexOf(ship.side);
    copyHolds(copy, ship);
  };
  return { copy, update };
}

function copyKind(copy: ShipState, { kind, weapon }: Ship, world: World, index: CatalogueIndex): void {
  const [ability1 = -1, ability2 = -1] = kind.abilities.map((id) => index.ofCause(`ability:${id}`));
  copy.assign({
    kind: index.of(lookUp(world.content.ships, kind.id, "ship")),
    weapon: weapon ? index.of(weapon) : 0,
    ability1,
    ability2,
  });
  copy.maxShield = wholeHealth(kind.shield);
}

function copyOffer(copies: ArraySchema<number>, offer: readonly string[], world: World, index: CatalogueIndex): void {
  if (copies.length > 0) copies.clear();
  for (const id of offer) copies.push(index.of(lookUp(world.content.statuses, id, "status")));
}
