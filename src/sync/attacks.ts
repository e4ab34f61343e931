import { ZONE_SHAPES } from "../motion/index.ts";
import { BeamState, CueState, VolleyState, ZONE_ADVICE, ZoneState } from "../schema/index.ts";
import type { Beam } from "../sim/attacks/beams.ts";
import type { Cue } from "../sim/attacks/cues.ts";
import type { Volley } from "../sim/attacks/volleys.ts";
import type { Zone } from "../sim/attacks/zones.ts";
import type { Source } from "../sim/bodies.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Copier } from "./mirror.ts";

export function volleyCopier(index: CatalogueIndex): Copier<Volley, VolleyState> {
  return {
    create: ({ kind, source, startTick, x, y, angle, count, stepX, stepY, stepAngle }) =>
      new VolleyState().assign({
        kind: index.of(kind),
        seat: seatOf(source),
        startTick,
        x,
        y,
        angle,
        count,
        stepX,
        stepY,
        stepAngle,
      }),
    update(copy, volley) {
      copy.spent = volley.spent;
    },
  };
}

export function beamCopier(index: CatalogueIndex): Copier<Beam, BeamState> {
  return {
    create: ({ source, x, y, angle, turn, length, width, shownTick, startTick, endTick }) =>
      new BeamState({
        mechanic: index.ofCause(source.cause),
        seat: seatOf(source),
        x,
        y,
        angle,
        turn,
        length: Math.fround(length),
        width: Math.fround(width),
        shownTick,
        startTick,
        endTick,
      }),
  };
}

export function zoneCopier(index: CatalogueIndex): Copier<Zone, ZoneState> {
  return {
    create: ({ source, shape, advice, angle, reach, span, needs, split, shownTick, landTick, endTick }) =>
      new ZoneState().assign({
        mechanic: index.ofCause(source.cause),
        seat: seatOf(source),
        shape: ZONE_SHAPES.indexOf(shape),
        advice: ZONE_ADVICE.indexOf(advice),
        angle,
        reach: Math.fround(reach),
        span: Math.fround(span),
        needs: Math.min(255, needs),
        split,
        shownTick,
        landTick,
        endTick,
      }),
    update(copy, zone) {
      const follow = zone.follow?.id ?? 0;
      if (copy.follow === follow) return;
      copy.assign({ follow, x: Math.fround(zone.x), y: Math.fround(zone.y) });
    },
  };
}

export function cueCopier(index: CatalogueIndex): Copier<Cue, CueState> {
  return {
    create: ({ kind, source, on, to, x, y, text, startTick, endTick }) =>
      new CueState({
        kind: index.of(kind),
        mechanic: index.ofCause(source.cause),
        on: on?.id ?? 0,
        to: to?.id ?? 0,
        x: Math.fround(x),
        y: Math.fround(y),
        text,
        startTick,
        endTick,
      }),
  };
}

function seatOf({ body }: Source): number {
  return body?.side === "party" ? body.id : 0;
}
