import type { ArraySchema } from "@colyseus/schema";
import { ShipState, SIDES } from "../schema/index.ts";
import type { Ship } from "../sim/bodies.ts";
import { lookUp } from "../sim/definitions/content.ts";
import { offerTo } from "../sim/ships/upgrades.ts";
import type { World } from "../sim/world.ts";
import { copyHolds, copyStatuses, int16 } from "./bodies.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Tracked } from "./mirror.ts";
import { trackSlots } from "./slots.ts";
import { wholeHealth } from "./stage.ts";

/** Setting a field costs much more than comparing it, so what seldom changes is compared with what was sent. */
export class TrackedShip implements Tracked<ShipState> {
  readonly copy = new ShipState();
  readonly #ship: Ship;
  readonly #world: World;
  readonly #index: CatalogueIndex;
  readonly #copySlots: ReturnType<typeof trackSlots>;
  #kind: Ship["kind"] | undefined;
  #offer: readonly string[] | undefined;
  #speed = -1;
  #hull = -1;
  #maxHull = -1;
  #shield = -1;
  #invulnerableUntilTick = -1;
  #dashEndTick = -1;
  #dashReadyTick = -1;
  #ability1ReadyTick = -1;
  #ability2ReadyTick = -1;
  #driveEndTick = 0;
  #hadStatuses = false;
  /** At first too, so that those fields get their values. */
  #wasUnusual = true;

  constructor(ship: Ship, world: World, index: CatalogueIndex) {
    this.#ship = ship;
    this.#world = world;
    this.#index = index;
    this.#copySlots = trackSlots(this.copy.slots, index);
  }

  update(): void {
    const [copy, ship, world, index] = [this.copy, this.#ship, this.#world, this.#index];
    if (ship.kind !== this.#kind) copyKind(copy, ship, world, index);
    this.#kind = ship.kind;
    this.#updateMotion();
    this.#updateHealth();
    this.#updateButtons();
    const offer = offerTo(world, ship);
    if (offer !== this.#offer) copyOffer(copy.offer, offer ?? [], world, index);
    this.#offer = offer;
    if (ship.statuses.length > 0 || this.#hadStatuses) copyStatuses(copy.statuses, ship, index);
    this.#hadStatuses = ship.statuses.length > 0;
    const isNowUnusual = isUnusual(ship);
    if (isNowUnusual || this.#wasUnusual) copyUnusual(copy, ship, world);
    this.#wasUnusual = isNowUnusual;
  }

  #updateMotion(): void {
    const { copy } = this;
    const ship = this.#ship;
    copy.x = Math.fround(ship.x);
    copy.y = Math.fround(ship.y);
    copy.vx = int16(ship.vx);
    copy.vy = int16(ship.vy);
    copy.aim = ship.facing;
    const speed = ship.kind.speed * ship.speedScale;
    if (speed !== this.#speed) copy.speed = this.#speed = speed;
    const { driveX, driveY, driveEndTick } = ship;
    if (driveEndTick !== this.#driveEndTick || driveEndTick > this.#world.tick)
      copy.assign({ driveX, driveY, driveEndTick });
    this.#driveEndTick = driveEndTick;
  }

  #updateHealth(): void {
    const { copy } = this;
    const { hp, maxHp, shield: shieldLeft, invulnerableUntilTick: untilTick } = this.#ship;
    const [hull, maxHull, shield] = [wholeHealth(hp), wholeHealth(maxHp), wholeHealth(shieldLeft)];
    if (hull !== this.#hull) copy.hull = this.#hull = hull;
    if (maxHull !== this.#maxHull) copy.maxHull = this.#maxHull = maxHull;
    if (shield !== this.#shield) copy.shield = this.#shield = shield;
    if (untilTick !== this.#invulnerableUntilTick) copy.invulnerableUntilTick = this.#invulnerableUntilTick = untilTick;
  }

  #updateButtons(): void {
    const { copy } = this;
    const { dashEndTick, dashReadyTick, fireReadyTick, abilities } = this.#ship;
    copy.fireReadyTick = fireReadyTick;
    if (dashEndTick !== this.#dashEndTick) copy.dashEndTick = this.#dashEndTick = dashEndTick;
    if (dashReadyTick !== this.#dashReadyTick) copy.dashReadyTick = this.#dashReadyTick = dashReadyTick;
    const first = abilities[0]?.button === "ability1" ? abilities[0].readyTick : 0;
    const second = abilities[1]?.button === "ability2" ? abilities[1].readyTick : 0;
    if (first !== this.#ability1ReadyTick) copy.ability1ReadyTick = this.#ability1ReadyTick = first;
    if (second !== this.#ability2ReadyTick) copy.ability2ReadyTick = this.#ability2ReadyTick = second;
    this.#copySlots(abilities);
  }
}

/** Whether anything that `copyUnusual` copies is other than it is for a ship that flies freely. */
function isUnusual(ship: Ship): boolean {
  if (!ship.alive || ship.reviveProgressTicks > 0 || ship.pullX !== 0 || ship.pullY !== 0) return true;
  return ship.side !== "party" || ship.untargetable || (ship.forcedBehaviour ?? ship.attachment) !== undefined;
}

function copyUnusual(copy: ShipState, ship: Ship, { content }: World): void {
  copy.downed = !ship.alive;
  copy.revivePercent = Math.floor((100 * ship.reviveProgressTicks) / content.rules.reviveTicks);
  copy.pullX = int16(ship.pullX);
  copy.pullY = int16(ship.pullY);
  const steered = ship.alive && ship.forcedBehaviour !== undefined;
  if (steered || copy.steered) copy.steered = steered;
  if (ship.side !== "party" || copy.side) copy.side = SIDES.indexOf(ship.side);
  copyHolds(copy, ship);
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
