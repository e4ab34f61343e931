import { ADVICE_KINDS, AdviceState, MeterState } from "../schema/index.ts";
import type { Advice } from "../sim/script/advice.ts";
import type { Meter } from "../sim/script/meters.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Tracked } from "./mirror.ts";

export function trackMeter(meter: Meter, index: CatalogueIndex): Tracked<MeterState> {
  const copy = new MeterState().assign({
    kind: index.of(meter.kind),
    min: Math.fround(meter.min),
  });
  const update = (): void => {
    copy.on = meter.on?.id ?? 0;
    copy.max = Math.fround(meter.max);
    copy.value = Math.fround(meter.value);
    copy.tick = meter.tick;
    copy.perSecond = Math.fround(meter.perSecond);
  };
  return { copy, update };
}

export function trackAdvice(advice: Advice): Tracked<AdviceState> {
  const copy = new AdviceState().assign({ kind: ADVICE_KINDS.indexOf(advice.kind), text: advice.text });
  const update = (): void => {
    copy.seats = advice.seats;
    copy.on = (advice.on?.successor ?? advice.on)?.id ?? 0;
    copy.x = Math.fround(advice.x);
    copy.y = Math.fround(advice.y);
    copy.radius = Math.fround(advice.radius);
    copy.endTick = advice.endTick;
  };
  return { copy, update };
}
