import { type Cost, SECONDS_PER_TICK } from "../../motion/index.ts";
import type { MeterView, Scene, ShipView, SlotView } from "../../view/index.ts";
import { isWeapon } from "../queries/kit.ts";

/** An ability that drains a meter is started only with enough to keep it up for this long after it lands. */
const LEAST_SECONDS = 0.5;

/** Shares out a ship's meters for one decision. Abilities ask in order of rank, and each leaves less for the next. */
export class MeterBudget {
  readonly #meters: MeterView[];
  readonly #self: ShipView;
  readonly #reserved = new Map<MeterView, number>();

  constructor({ meters = [] }: Scene, self: ShipView) {
    this.#meters = meters;
    this.#self = self;
  }

  allows(slot: SlotView): boolean {
    return slot.ability.costs.every((cost) => {
      const meter = this.#meter(cost);
      if (!meter) return true;
      // A meter that does not refill may need the weapon's hits to fill it.
      const kept = isWeapon(slot) && meter.perSecond <= 0 ? 0 : (this.#reserved.get(meter) ?? 0);
      return meter.value >= Math.min(meter.max, meterCostOf(slot, cost) + kept);
    });
  }

  /** Reserves what the slot will need once its cooldown is over, less what the meter will have regained by then. */
  reserve(slot: SlotView): void {
    for (const cost of slot.ability.costs) {
      const meter = this.#meter(cost);
      if (!meter) continue;
      const refill = Math.max(0, meter.perSecond) * slot.ticksLeft * SECONDS_PER_TICK;
      this.#reserved.set(meter, (this.#reserved.get(meter) ?? 0) + Math.max(0, meterCostOf(slot, cost) - refill));
    }
  }

  /** The ship's own or else the fight's. Nothing if it is not shown, and then the server judges. */
  #meter({ meter }: Cost): MeterView | undefined {
    const named = this.#meters.filter(({ kind }) => kind.id === meter);
    return named.find(({ on }) => on === this.#self.id) ?? named.find(({ on }) => on === 0);
  }
}

export function totalMeterCost(slot: SlotView): number {
  return slot.ability.costs.reduce((sum, cost) => sum + meterCostOf(slot, cost), 0);
}

function meterCostOf({ ability, cast }: SlotView, { amount, perSecond }: Cost): number {
  const waitSeconds = ability.telegraphTicks * SECONDS_PER_TICK * (1 - (cast?.progress ?? 0));
  const keptSeconds = ability.endless
    ? LEAST_SECONDS
    : Math.min(LEAST_SECONDS, ability.sustainTicks * SECONDS_PER_TICK);
  return (cast ? 0 : amount) + perSecond * (waitSeconds + keptSeconds);
}
