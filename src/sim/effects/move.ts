import { TICKS_PER_SECOND } from "../../motion/index.ts";
import { defineEffect } from "../mechanics/define.ts";
import { actors, bodyParam } from "./actors.ts";

export const move = defineEffect({
  id: "move",
  description: "Flies bodies to a place, and waits until they are there.",
  params: (p) => ({ move: p.placement(), over: p.interval(1.5), by: p.selector().optional(), body: bodyParam(p) }),

  run(context) {
    const { params, fight } = context;
    const bodies = actors(context, params.by).filter(({ alive }) => alive);
    if (bodies.length === 0) return {};
    const spots = fight.place(params.move, bodies.length);
    const perSecond = TICKS_PER_SECOND / params.over;
    bodies.forEach((body, index) => {
      const spot = spots[index] ?? body;
      const to = fight.arena.clampPoint(spot.x, spot.y, body.radius);
      fight.drive(body, (to.x - body.x) * perSecond, (to.y - body.y) * perSecond, params.over);
    });
    return { waitTicks: params.over };
  },
});
