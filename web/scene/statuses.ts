import { type ShipView, type StatusView, TICKS_PER_SECOND } from "../../src/client/index.ts";

const DAY_TICKS = 24 * 3600 * TICKS_PER_SECOND;

/** Whether it is the `while` status of the ship's own ability. That is not shown as a debuff, whatever it disables. */
export function isFromOwnCast({ slots = [] }: ShipView, { kind }: StatusView): boolean {
  return slots.some(({ ability }) => ability.status === kind);
}

/** A passive, an upgrade or any other status that lasts the run. */
export function isPermanent(ship: ShipView, status: StatusView): boolean {
  return status.ticksLeft > DAY_TICKS && !isFromOwnCast(ship, status);
}

/** The buffs and debuffs that will wear off. */
export function temporaryStatuses(ship: ShipView): StatusView[] {
  return ship.statuses.filter((status) => !isFromOwnCast(ship, status) && !isPermanent(ship, status));
}
