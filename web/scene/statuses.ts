import { type ShipView, type StatusView, TICKS_PER_SECOND } from "../../src/client/index.ts";

const DAY_TICKS = 24 * 3600 * TICKS_PER_SECOND;

/** An ability's `while`: its player chose it, so it is no debuff, whatever it takes away. */
export function isFromOwnCast({ slots = [] }: ShipView, { kind }: StatusView): boolean {
  return slots.some(({ ability }) => ability.status === kind);
}

/** A passive, an upgrade or any other status that lasts the run. */
export function isLasting(ship: ShipView, status: StatusView): boolean {
  return status.ticksLeft > DAY_TICKS && !isFromOwnCast(ship, status);
}

/** The buffs and debuffs that will wear off. */
export function passingStatuses(ship: ShipView): StatusView[] {
  return ship.statuses.filter((status) => !isFromOwnCast(ship, status) && !isLasting(ship, status));
}
