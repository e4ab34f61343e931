import { meterAt } from "../motion/index.ts";
import { ADVICE_KINDS, type BossRoomState } from "../schema/index.ts";
import { entryAt, type Kinds } from "./catalogue.ts";
import type { BodyFinder } from "./markings.ts";
import type { AdviceView, MeterView } from "./scene.ts";
import type { Purse } from "./slots.ts";

const SEATS = [1, 2, 3, 4, 5, 6, 7, 8];

/** `purse` has those that the own ship's casts are predicted to take from. */
export function viewMeters(
  state: BossRoomState,
  kinds: Kinds,
  tick: number,
  findBody: BodyFinder,
  purse?: Purse,
): MeterView[] {
  const views: MeterView[] = [];
  for (const [id, meter] of state.meters) {
    const { on, min, max, perSecond } = meter;
    if (on !== 0 && !findBody(on)) continue;
    const kind = entryAt(kinds.meters ?? [], meter.kind);
    const predicted = purse?.get(kind.id);
    views.push({ id, kind, on, min, max, value: meterAt(predicted?.key === id ? predicted : meter, tick), perSecond });
  }
  return views;
}

/** Leaves out advice that is over, of a kind that only a later release knows, or about a body that is gone. */
export function viewAdvice(state: BossRoomState, tick: number, findBody: BodyFinder): AdviceView[] {
  const views: AdviceView[] = [];
  for (const [id, advice] of state.advice) {
    const { on, radius, text, endTick } = advice;
    const kind = ADVICE_KINDS[advice.kind];
    const at = on === 0 ? advice : findBody(on);
    if (!kind || !at || tick >= endTick) continue;
    const seats = SEATS.filter((seat) => advice.seats & (1 << (seat - 1)));
    views.push({ id, kind, seats, on, x: at.x, y: at.y, radius, text, ticksLeft: endTick - tick });
  }
  return views;
}
