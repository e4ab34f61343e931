import {
  beamAngleAt,
  clamp,
  isHeld,
  lineBetween,
  type Point,
  pointAt,
  type Walls,
  ZONE_SHAPES,
  zoneAt,
} from "../motion/index.ts";
import { type BossRoomState, ZONE_ADVICE, type ZoneState } from "../schema/index.ts";
import type { AbilityKind } from "./abilities.ts";
import { entryAt, type Kinds } from "./catalogue.ts";
import { isZonePredicted } from "./predicted-kit.ts";
import type { Prediction } from "./prediction.ts";
import type { BeamView, CueView, PingView, ZoneView } from "./scene.ts";

export type BodyFinder = (id: number) => (Point & { aim?: number }) | undefined;

/** For how long an own zone that lands at once is shown. */
const SWING_TICKS = 6;

export function viewBeams(
  state: BossRoomState,
  kinds: Kinds,
  sceneTick: number,
  findBody: BodyFinder,
  walls?: Walls,
): BeamView[] {
  const views: BeamView[] = [];
  for (const [id, beam] of state.beams) {
    const { seat, turn, width } = beam;
    const { x, y, aim = 0 } = findBody(beam.heldBy ?? 0) ?? { x: beam.x, y: beam.y };
    const tick = tickFor(seat, state, sceneTick);
    if (tick >= beam.endTick) continue;
    const timing = timingOf(beam.shownTick, beam.startTick, beam.endTick, tick);
    const mechanic = entryAt(kinds.mechanics, beam.mechanic);
    const angle = aim + beamAngleAt(beam, tick);
    const length = walls?.lengthOfRay({ x, y }, pointAt({ x, y }, angle, beam.length)) ?? beam.length;
    views.push({
      id,
      mechanic,
      seat,
      x,
      y,
      angle,
      turn,
      length,
      width,
      ...timing,
      ...(walls && { fullLength: beam.length }),
    });
  }
  return views;
}

export function viewZones(
  state: BossRoomState,
  kinds: Kinds,
  sceneTick: number,
  findBody: BodyFinder,
  own?: Prediction,
): ZoneView[] {
  const views: ZoneView[] = [];
  for (const [id, zone] of state.zones) {
    const { seat, follow, reach, span, needs, split } = zone;
    const mechanic = entryAt(kinds.mechanics, zone.mechanic);
    // Its player has seen it since the press, so it keeps to their time.
    const key =
      own?.seat === seat && isOwnCast(own, mechanic.ability) ? keyOf(mechanic.cause, zone.landTick) : undefined;
    const tick = key ? sceneTick : tickFor(seat, state, sceneTick);
    if (key ? isOver(zone, tick) : seat === 0 && tick >= zone.endTick + 1) continue;
    const { x, y, aim = 0 } = findBody(follow) ?? { x: zone.x, y: zone.y };
    const angle = zone.aimed ? aim + zone.angle : zone.angle;
    const view: ZoneView = {
      id,
      key,
      mechanic,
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
  return own?.kit.zones.length ? [...views, ...viewPredictedZones(own, kinds, sceneTick, findBody)] : views;
}

function viewPredictedZones({ seat, kit }: Prediction, kinds: Kinds, tick: number, findBody: BodyFinder): ZoneView[] {
  return kit.zones.flatMap((zone) => {
    const { ability, shape, reach, span, follows, shownTick, landTick, endTick } = zone;
    if (isOver(zone, tick) || endTick < landTick) return [];
    const mechanic = entryAt(kinds.mechanics, ability.index);
    const { x, y, aim = zone.angle } = (follows && findBody(seat)) || { x: zone.x, y: zone.y };
    const angle = isHeld(ability.press) ? aim : zone.angle;
    return {
      id: "",
      key: keyOf(mechanic.cause, landTick),
      mechanic,
      seat,
      shape,
      x,
      y,
      angle,
      reach,
      span,
      advice: "ignore",
      follow: follows ? seat : 0,
      needs: 0,
      split: false,
      byEdge: true,
      ...timingOf(shownTick, landTick, endTick, tick),
    };
  });
}

function isOwnCast({ kit }: Prediction, ability: AbilityKind | undefined): boolean {
  const leadsTo = (step: AbilityKind | undefined): boolean =>
    step !== undefined && (step === ability || leadsTo(step.combo?.next));
  return ability !== undefined && isZonePredicted(ability) && kit.slots.some((slot) => leadsTo(slot.ability));
}

function keyOf(cause: string, landTick: number): string {
  return `${cause} ${landTick}`;
}

function isOver({ landTick, endTick }: { landTick: number; endTick: number }, tick: number): boolean {
  return tick >= Math.max(endTick, landTick + SWING_TICKS);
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

export function viewPings(state: BossRoomState, tick: number, findBody: BodyFinder): PingView[] {
  return Array.from(state.pings, ([id, ping]) => {
    const { seat, kind, on } = ping;
    const { x, y } = findBody(on) ?? ping;
    return { id, seat, kind, on, x, y, progress: shareOf(ping.startTick, ping.endTick, tick) };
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
