import { beamAngleAt, clamp, lineBetween, type Point, ZONE_SHAPES, zoneAt } from "../motion/index.ts";
import { type BossRoomState, ZONE_ADVICE, type ZoneState } from "../schema/index.ts";
import { entryAt, type Kinds } from "./catalogue.ts";
import type { BeamView, CueView, ZoneView } from "./scene.ts";

export type BodyFinder = (id: number) => Point | undefined;

export function viewBeams(state: BossRoomState, kinds: Kinds, sceneTick: number): BeamView[] {
  const views: BeamView[] = [];
  for (const [id, beam] of state.beams) {
    const { seat, x, y, turn, length, width } = beam;
    const tick = tickFor(seat, state, sceneTick);
    if (tick >= beam.endTick) continue;
    const timing = timingOf(beam.shownTick, beam.startTick, beam.endTick, tick);
    const mechanic = entryAt(kinds.mechanics, beam.mechanic);
    views.push({ id, mechanic, seat, x, y, angle: beamAngleAt(beam, tick), turn, length, width, ...timing });
  }
  return views;
}

export function viewZones(state: BossRoomState, kinds: Kinds, sceneTick: number, findBody: BodyFinder): ZoneView[] {
  const views: ZoneView[] = [];
  for (const [id, zone] of state.zones) {
    const { seat, follow, angle, reach, span, needs, split } = zone;
    const tick = tickFor(seat, state, sceneTick);
    if (seat === 0 && tick >= zone.endTick + 1) continue;
    const { x, y } = findBody(follow) ?? zone;
    const view: ZoneView = {
      id,
      mechanic: entryAt(kinds.mechanics, zone.mechanic),
      shape: entryAt(ZONE_SHAPES, zone.shape),
      advice: entryAt(ZONE_ADVICE, zone.advice),
      ...{ seat, follow, x, y, angle, reach, span, needs, split },
      ...timingOf(zone.shownTick, zone.landTick, zone.endTick, tick),
      to: undefined,
      rates: ratesOf(zone),
      byEdge: zone.byEdge,
      needsSight: zone.needsSight,
    };
    if (zone.to) {
      const far = findBody(zone.to);
      if (!far || !findBody(follow)) continue;
      Object.assign(view, lineBetween(view, far, span), { to: { id: zone.to, x: far.x, y: far.y } });
    } else if (view.rates) {
      Object.assign(view, zoneAt(view, { ...view.rates, landTick: zone.landTick }, Math.min(sceneTick, zone.endTick)));
    }
    views.push(view);
  }
  return views;
}

function ratesOf({ growth = 0, vx = 0, vy = 0, turn = 0 }: ZoneState): ZoneView["rates"] {
  return growth === 0 && vx === 0 && vy === 0 && turn === 0 ? undefined : { growth, vx, vy, turn };
}

export function viewCues(state: BossRoomState, kinds: Kinds, tick: number, findBody: BodyFinder): CueView[] {
  return Array.from(state.cues, ([id, cue]) => {
    const { x, y } = findBody(cue.on) ?? cue;
    const far = findBody(cue.to);
    return {
      id,
      kind: entryAt(kinds.cues, cue.kind),
      mechanic: entryAt(kinds.mechanics, cue.mechanic),
      on: cue.on,
      to: far && { id: cue.to, x: far.x, y: far.y },
      x,
      y,
      text: cue.text,
      progress: shareOf(cue.startTick, cue.endTick, tick),
    };
  });
}

/** A ship's beams and zones give no warning and cannot hurt a ship. At the predicted tick, a short one would be over unseen. */
function tickFor(seat: number, state: BossRoomState, sceneTick: number): number {
  return seat === 0 ? sceneTick : state.tick;
}

type Timing = Pick<ZoneView, "progress" | "ticksToLand" | "ticksLeft">;

function timingOf(shownTick: number, landTick: number, endTick: number, tick: number): Timing {
  const progress = shareOf(shownTick, landTick, tick);
  return { progress, ticksToLand: Math.max(0, landTick - tick), ticksLeft: Math.max(0, endTick - tick) };
}

function shareOf(fromTick: number, toTick: number, tick: number): number {
  return toTick > fromTick ? clamp((tick - fromTick) / (toTick - fromTick), 0, 1) : 1;
}
