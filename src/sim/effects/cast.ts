import { pointAt } from "../../motion/index.ts";
import { defineEffect } from "../mechanics/define.ts";
import { actors, bodyParam } from "./actors.ts";

/** How far off the point is that a cast with an `angle` is aimed at. */
const AIM_DISTANCE = 300;

export const cast = defineEffect({
  id: "cast",
  description: "Casts an ability, whatever its cooldown.",
  params: (p) => ({
    cast: p.id("ability"),
    by: p.selector().optional(),
    body: bodyParam(p),
    at: p.value("points").optional().describe("Bodies or points, in place of the ability's own `target`."),
    angle: p.angle().optional().describe("Which way, in place of `at`."),
    from: p.value("points").optional().describe("Casts it from each of these points. The caster is then not held up."),
    wait: p.flag(true).describe("Whether the next effect waits for its telegraph and sustain."),
  }),

  run(context) {
    const { self, params, event, fight } = context;
    if (params.at?.length === 0) return {};
    const casters = actors(context, params.by);
    // What a body's own death sets off comes from where it fell.
    const hasFallen = self && event.target === self && (event.name === "died" || event.name === "despawned");
    let waitTicks = 0;
    let retry = false;
    for (const by of casters.length === 0 && !params.by ? [undefined] : casters) {
      for (const from of params.from ?? [hasFallen && by === self ? self : undefined]) {
        const origin = from ?? by;
        const at = origin && params.angle !== undefined ? [pointAt(origin, params.angle, AIM_DISTANCE)] : params.at;
        const ticks = fight.cast(params.cast, { by, at, from });
        waitTicks = Math.max(waitTicks, ticks ?? 0);
        retry ||= ticks === undefined && by?.alive === true && casters.length === 1;
      }
    }
    return params.wait ? { waitTicks, retry } : { retry };
  },
});
