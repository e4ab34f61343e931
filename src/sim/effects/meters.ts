import type { EffectContext } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";
import type { Param, Params, ParamValues } from "../mechanics/params.ts";

// What `set` and `add` share.

type MeterParams = { on: Param<readonly Body[] | undefined>; for: Param<readonly Body[] | undefined> };

export function meterParams(p: Params): MeterParams {
  return {
    on: p.selector().optional().describe("By default `self` or, if it has no such meter, the fight."),
    for: p.selector().optional().describe("Of a meter that is kept for each body: whose. By default, everyone's."),
  };
}

export function changeMeters(
  { self, params, fight }: EffectContext<ParamValues<MeterParams>>,
  name: string,
  change: { set?: number; add?: number; perSecond?: number | undefined },
): void {
  const own = self && fight.meter(name, { on: self }) !== undefined ? self : undefined;
  for (const on of params.on ?? [own]) {
    for (const about of params.for ?? [undefined]) fight.changeMeter(name, change, { on, for: about });
  }
}
