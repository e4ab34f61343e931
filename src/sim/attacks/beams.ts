import { type BeamPath, beamReaches } from "../../motion/index.ts";
import type { Source } from "../bodies.ts";
import { landHit } from "../combat/damage.ts";
import { opponentsOf } from "../combat/sides.ts";
import { isHittable } from "../combat/targeting.ts";
import type { Hit } from "../definitions/combat.ts";
import type { BeamOrder, Body } from "../mechanics/fight.ts";
import { spendOnAttack } from "../script/state.ts";
import type { World } from "../world.ts";
import { addMarking, requireFinite, startTickFor, tickAfter } from "./timing.ts";

export interface Beam extends BeamPath {
  readonly id: number;
  readonly source: Source;
  readonly shownTick: number;
  readonly hit: Hit;
  /** The ship that it starts from, and its angle from that ship's aim. */
  readonly held: { by: Body; angle: number } | undefined;
  readonly pulseTicks: number;
  /** By body id, the tick from which the beam can hit it again. */
  readonly nextHitTicks: Map<number, number>;
}

export function addBeam(world: World, source: Source, order: BeamOrder): void {
  const { x, y, angle, turn = 0, length, width, hit, pulseTicks, delayTicks = 0, durationTicks, heldBy } = order;
  requireFinite(source, "beam", { x, y, angle, turn, length, width, pulseTicks, delayTicks, durationTicks });
  const startTick = startTickFor(world, source.side !== "party", delayTicks);
  addMarking(world, world.beams, {
    id: world.nextId++,
    source,
    x: Math.fround(x),
    y: Math.fround(y),
    angle: Math.fround(angle),
    turn: Math.fround(turn),
    length,
    width,
    hit,
    held: heldBy && { by: heldBy, angle: Math.fround(angle - heldBy.facing) },
    pulseTicks,
    shownTick: world.tick,
    startTick,
    endTick: tickAfter(startTick, Math.max(1, durationTicks)),
    nextHitTicks: new Map(),
  });
}

export function burnBeams(world: World): void {
  const { tick } = world;
  for (const beam of world.beams) {
    const { held } = beam;
    if (held) Object.assign(beam, { x: held.by.x, y: held.by.y, angle: held.by.facing + held.angle });
    if (tick < beam.startTick || tick >= beam.endTick) continue;
    const bodies = opponentsOf(world, beam.source.side);
    if (!spendOnAttack(world, bodies.length / 4, beam.source)) return;
    for (const body of bodies) {
      const isDue = tick >= (beam.nextHitTicks.get(body.id) ?? 0);
      if (!isDue || body === beam.source.body || !isHittable(body, tick)) continue;
      if (!beamReaches(beam, tick, body, world.map?.layout.walls)) continue;
      beam.nextHitTicks.set(body.id, tick + beam.pulseTicks);
      landHit(world, body, beam.hit, beam.source, beam, { kind: "beam" });
    }
  }
}

export function removeFinishedBeams(world: World): void {
  if (world.beams.length > 0) world.beams = world.beams.filter((beam) => world.tick < beam.endTick);
}
