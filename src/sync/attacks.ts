import { ZONE_SHAPES } from "../motion/index.ts";
import { ALLY_SEAT, BeamState, CueState, VolleyState, ZONE_ADVICE, ZoneState } from "../schema/index.ts";
import type { Beam } from "../sim/attacks/beams.ts";
import type { Cue } from "../sim/attacks/cues.ts";
import type { Volley } from "../sim/attacks/volleys.ts";
import type { Zone } from "../sim/attacks/zones.ts";
import type { Source } from "../sim/bodies.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Tracked } from "./mirror.ts";

/** A class, and written field by field, since there are some twenty new volleys a second. */
export class TrackedVolley implements Tracked<VolleyState> {
  readonly copy = new VolleyState();
  readonly #volley: Volley;
  #spent = 0;

  constructor(volley: Volley, index: CatalogueIndex) {
    const { copy } = this;
    this.#volley = volley;
    copy.kind = index.of(volley.kind);
    copy.seat = seatOf(volley.source);
    copy.count = volley.count;
    if (volley.stepX !== 0) copy.stepX = volley.stepX;
    if (volley.stepY !== 0) copy.stepY = volley.stepY;
    if (volley.stepAngle !== 0) copy.stepAngle = volley.stepAngle;
    this.#sendCourse();
  }

  update(): void {
    const { kind, spent } = this.#volley;
    if (kind.homing) this.#sendCourse();
    if (spent !== this.#spent) this.copy.spent = this.#spent = spent;
  }

  #sendCourse(): void {
    const [copy, volley] = [this.copy, this.#volley];
    copy.startTick = volley.startTick;
    copy.x = volley.x;
    copy.y = volley.y;
    copy.angle = volley.angle;
  }
}

export function trackBeam(beam: Beam, index: CatalogueIndex): Tracked<BeamState> {
  const { source, turn, shownTick, startTick, endTick, held } = beam;
  const ray = {
    x: Math.fround(beam.x),
    y: Math.fround(beam.y),
    angle: held?.angle ?? beam.angle,
    ...(held && { heldBy: held.by.id }),
  };
  const size = { length: Math.fround(beam.length), width: Math.fround(beam.width) };
  return {
    copy: new BeamState({ ...originOf(source, index), ...ray, turn, ...size, shownTick, startTick, endTick }),
  };
}

export function trackZone(zone: Zone, index: CatalogueIndex): Tracked<ZoneState> {
  const { split, shownTick, landTick, endTick, angleFromAim } = zone;
  const angle = angleFromAim ?? zone.angle;
  const copy = new ZoneState().assign({
    ...originOf(zone.source, index),
    shape: ZONE_SHAPES.indexOf(zone.shape),
    advice: ZONE_ADVICE.indexOf(zone.advice),
    span: Math.fround(zone.span),
    needs: Math.min(255, zone.needs),
    ...{ angle, split, shownTick, landTick, endTick },
    ...(zone.isThreat && { seat: 0 }),
  });
  for (const rate of ["growth", "vx", "vy", "turn"] as const) if (zone.course?.[rate]) copy[rate] = zone.course[rate];
  if (zone.byEdge ?? (zone.source.side === "party" && zone.affects === "opponents")) copy.byEdge = true;
  if (angleFromAim !== undefined) copy.aimed = true;
  if (zone.needsSight) copy.needsSight = true;
  const update = (): void => {
    copy.reach = Math.fround(zone.reach);
    if (zone.to) copy.to = zone.to.id;
    const follow = zone.follow?.id ?? 0;
    if (copy.follow !== follow) copy.assign({ follow, x: Math.fround(zone.x), y: Math.fround(zone.y) });
  };
  return { copy, update };
}

export function trackCue(cue: Cue, index: CatalogueIndex): Tracked<CueState> {
  const { kind, source, x, y, text, startTick, endTick } = cue;
  const place = { x: Math.fround(x), y: Math.fround(y) };
  const copy = new CueState().assign({
    kind: index.of(kind),
    mechanic: index.ofCause(source.cause),
    ...place,
    text,
    startTick,
    endTick,
  });
  const update = (): void => {
    copy.on = cue.on?.id ?? 0;
    copy.to = cue.to?.id ?? 0;
  };
  return { copy, update };
}

function originOf(source: Source, index: CatalogueIndex): { mechanic: number; seat: number } {
  return { mechanic: index.ofCause(source.cause), seat: seatOf(source) };
}

function seatOf({ side, body }: Source): number {
  if (side !== "party") return 0;
  return body?.isShip ? body.id : ALLY_SEAT;
}
