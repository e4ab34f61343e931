import { Floor } from "../../map/index.ts";
import {
  angleTo,
  blocksSight,
  type Circle,
  distance,
  FULL_TURN,
  isInside,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
} from "../../motion/index.ts";
import {
  type AdviceView,
  layoutIn,
  otherBodies,
  type Scene,
  type ShipView,
  usableFrom,
  zoneCovers,
} from "../../view/index.ts";
import { advisedHealTarget } from "../abilities/support.ts";
import { slotsFor } from "../queries/kit.ts";
import { adviceFor } from "../queries/party.ts";
import { beforeWall, isBehindWall } from "../queries/walls.ts";
import { shrunk, widened } from "../steering/threats.ts";
import { subjectOf } from "../targeting/line-of-fire.ts";

/** What one piece of advice asks of a ship's position. */
export interface Constraint {
  /** Decides between constraints that cannot all be met. */
  weight: number;
  /** Roughly how far a spot is from meeting it, or 0. */
  violation(spot: Point): number;
  /** Some spots that meet it. */
  spots: Point[];
  /** Set if it only asks to stay out of this circle. */
  forbids?: Circle;
}

const HIDE_WEIGHT = 4;
const PLACE_WEIGHT = 3;
const OPTIONAL_WEIGHT = 1;

/** A bot holds a course for several ticks, so it keeps this far on the right side of a line. */
const MARGIN = 40;
/** It also keeps away from where a body will be this soon. */
const AVOID_LEAD_SECONDS = 0.5;
const RING_SPOTS = 16;
/** Behind an obstacle's edge. The further ones leave room for ships that must also keep apart. */
const COVER_DEPTHS = [50, 150, 300, 500];
const WALL_COVER_RINGS = [60, 130, 220, 340, 500, 700];
const HEAL_DISTANCE = 150;

export function constraintsOn(scene: Scene, self: ShipView): Constraint[] {
  const about = (kind: AdviceView["kind"]): AdviceView[] =>
    adviceFor(scene, self, kind)
      .filter(({ on }) => on !== self.id)
      .sort((a, b) => distance(self, a) - distance(self, b));
  const [go] = about("go");
  const [use] = about("use");
  return [
    ...[...about("hide"), ...blastsToHideFrom(scene, self)].flatMap((from) => hideFrom(scene, self, from)),
    ...(go ? [stayWithin(scene, self, go, go.radius, PLACE_WEIGHT)] : []),
    ...about("avoid").map((advice) => stayAwayFrom(scene, advice)),
    ...(use ? [useConstraint(scene, self, use)] : []),
    ...healConstraints(scene, self),
  ];
}

function stayWithin(scene: Scene, self: ShipView, centre: Point, radius: number, weight: number): Constraint {
  const room = radius - Math.min(MARGIN, radius / 2);
  return {
    weight,
    violation: (spot) => {
      const gap = distance(spot, centre) - room;
      return gap > 0 ? gap : isBehindWall(scene, centre, spot) ? MARGIN : 0;
    },
    spots: [centre, ...ringAround(centre, room / 2), ...ringAround(centre, room * 0.9)].map((spot) =>
      beforeWall(scene, centre, spot, self.radius),
    ),
  };
}

function stayAwayFrom(scene: Scene, advice: AdviceView): Constraint {
  const { x, y, vx, vy } = subjectOf(scene, advice);
  const radius = advice.radius + MARGIN;
  const now = { x, y, radius };
  const soon = { x: x + vx * AVOID_LEAD_SECONDS, y: y + vy * AVOID_LEAD_SECONDS };
  const violation = (spot: Point): number => Math.max(0, radius - Math.min(distance(spot, now), distance(spot, soon)));
  return { weight: PLACE_WEIGHT, violation, spots: ringAround(soon, radius + MARGIN), forbids: now };
}

function hideFrom(scene: Scene, self: ShipView, from: Point): Constraint[] {
  const cover = coverFrom(scene, from);
  const spots = [
    ...cover.flatMap((obstacle) => spotsBehind(scene, self, obstacle, from)),
    ...spotsBehindWalls(scene, self, from),
  ];
  const violation = (spot: Point): number =>
    cover.some((obstacle) => blocksSight(obstacle, from, spot)) || isWellHidden(scene, from, spot)
      ? 0
      : Math.min(...spots.map((hidden) => distance(spot, hidden)));
  return spots.length > 0 ? [{ weight: HIDE_WEIGHT, violation, spots }] : [];
}

/** The zones that need sight, and from which cover is nearer than the edge. */
function blastsToHideFrom(scene: Scene, self: ShipView): Point[] {
  return scene.zones.filter((zone) => {
    if (!zone.needsSight || zone.advice !== "avoid" || zone.seat !== 0 || zone.follow === self.id) return false;
    const reach =
      zone.reach + Math.max(0, zone.rates?.growth ?? 0) * (zone.ticksLeft - zone.ticksToLand) * SECONDS_PER_TICK;
    if (!zoneCovers(widened({ ...zone, reach }), self, []) || zone.shape === "line") return false;
    const edge = pointAt(zone, angleTo(zone, self), reach);
    const isOpen = isInside(scene.bounds, edge.x, edge.y, 0) && !isBehindWall(scene, self, edge);
    const wayOut = isOpen ? distance(self, edge) : Number.POSITIVE_INFINITY;
    return hideFrom(scene, self, zone).some(({ violation }) => violation(self) < wayOut);
  });
}

function coverFrom(scene: Scene, from: Point): Circle[] {
  return scene.obstacles.filter((obstacle) => distance(obstacle, from) > obstacle.radius).map(shrunk);
}

function spotsBehind(scene: Scene, self: ShipView, obstacle: Circle, from: Point): Point[] {
  return COVER_DEPTHS.map((depth) =>
    pointAt(obstacle, angleTo(from, obstacle), obstacle.radius + self.radius + depth),
  ).filter(({ x, y }) => isInside(scene.bounds, x, y, 0));
}

/** Those that it could walk to, among spots all round it. */
function spotsBehindWalls(scene: Scene, self: ShipView, from: Point): Point[] {
  const layout = layoutIn(scene);
  if (!layout) return [];
  const floor = new Floor(layout, [self], false);
  const around = [self, ...WALL_COVER_RINGS.flatMap((radius) => ringAround(self, radius))];
  return around.filter((spot) => isWellHidden(scene, from, spot) && floor.holds(spot, self.radius));
}

/** Whether walls hide the spot, and also a step to either side of it. */
function isWellHidden(scene: Scene, from: Point, spot: Point): boolean {
  if (!scene.map) return false;
  const across = angleTo(from, spot) + Math.PI / 2;
  return [-MARGIN / 2, MARGIN / 2].every((aside) => isBehindWall(scene, from, pointAt(spot, across, aside)));
}

/** With no body for the button to reach, the advice is to press it within its radius. */
export function useConstraint(scene: Scene, self: ShipView, advice: AdviceView): Constraint {
  const body = otherBodies(scene).find(({ id }) => id === advice.on);
  if (advice.on === self.id || body?.attachedTo === self.id) return { weight: 0, spots: [], violation: () => 0 };
  if (!body?.useRange) return stayWithin(scene, self, advice, advice.radius, OPTIONAL_WEIGHT);
  const { spots, violation } = stayWithin(scene, self, body, body.radius + body.useRange, OPTIONAL_WEIGHT);
  // The button goes to the nearest body, which must be this one.
  const reaches = ({ x, y }: Point): boolean => usableFrom(scene, { id: self.id, x, y }) === body;
  return { weight: OPTIONAL_WEIGHT, spots, violation: (spot) => (reaches(spot) ? 0 : violation(spot) + MARGIN) };
}

/** Only a ship that has a heal goes. */
function healConstraints(scene: Scene, self: ShipView): Constraint[] {
  const healTarget = advisedHealTarget(scene, self);
  const heal = healTarget && slotsFor(self, "heal")[0];
  if (!healTarget || !heal || healTarget === self) return [];
  return [stayWithin(scene, self, healTarget, heal.kind.range || HEAL_DISTANCE, OPTIONAL_WEIGHT)];
}

function ringAround(centre: Point, radius: number): Point[] {
  return Array.from({ length: RING_SPOTS }, (_, step) => pointAt(centre, (FULL_TURN * step) / RING_SPOTS, radius));
}
