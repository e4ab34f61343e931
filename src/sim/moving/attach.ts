import { fitNear } from "../../map/index.ts";
import {
  alongRay,
  angleTo,
  cos,
  distance,
  nearestInside,
  type Point,
  pointAt,
  sin,
  TICKS_PER_SECOND,
  type Walls,
} from "../../motion/index.ts";
import { type Actor, latest } from "../bodies.ts";
import { flies } from "../maps/active-map.ts";
import { onFloor } from "../maps/floors.ts";
import { emit } from "../script/listeners.ts";
import type { World } from "../world.ts";
import { placeEnemy, refitBody } from "./place.ts";

/** How a body follows another: trailing by at most `gap`, or else at an offset that turns with it (x is ahead). */
export interface Attachment {
  readonly to: Actor;
  readonly offset: Point;
  readonly gap: number | undefined;
}

/** Does nothing if that would close a loop, or for a solid body, which never moves. */
export function attach(world: World, body: Actor, attachment: Attachment): void {
  if (!body.alive || !attachment.to.alive || (!body.isShip && body.kind.solid)) return;
  for (let link: Actor | undefined = attachment.to; link; link = latest(link.attachment?.to)) {
    world.script.steps += 0.02;
    if (link === body) return;
  }
  if (!body.attachment) world.attached.push(body);
  body.attachment = attachment;
  refitBody(world, body);
}

export function detach(world: World, body: Actor): void {
  const { attachment } = body;
  if (!attachment) return;
  body.attachment = undefined;
  world.attached = world.attached.filter((other) => other !== body);
  if (body.isShip) Object.assign(body, { vx: 0, vy: 0 });
  // It may have been carried over a pit.
  if (world.map) world.physics.teleport(body, onFloor(world, body, body.radius, flies(body)));
  // Many may have been held on one spot.
  if (body.isShip || !body.alive) refitBody(world, body);
  else placeEnemy(world, body);
  emit(world, { name: "detached", source: latest(attachment.to), target: body });
}

/** After the physics step, in the order in which they were attached, so that a chain follows its head at once. */
export function moveAttached(world: World): void {
  for (const body of world.attached) {
    const { to, offset, gap } = body.attachment as Attachment;
    const leader = latest(to);
    if (!leader.alive) {
      detach(world, body);
      continue;
    }
    const spot =
      gap === undefined
        ? alongRay({ x: leader.x, y: leader.y, cos: cos(leader.facing), sin: sin(leader.facing) }, offset)
        : pointAt(leader, angleTo(leader, body), Math.min(gap, distance(leader, body)));
    const inside = nearestInside(world.bounds, spot.x, spot.y, body.radius);
    world.physics.teleport(body, world.map ? carriedTo(world.map.layout.walls, body, leader, inside) : inside);
    body.vx = (body.x - body.fromX) * TICKS_PER_SECOND;
    body.vy = (body.y - body.fromY) * TICKS_PER_SECOND;
    if (!body.isShip) body.facing = gap === undefined ? leader.facing : angleTo(body, leader);
  }
}

/** It stays on its leader's side of every wall. Where it is too large to follow, it waits. */
function carriedTo(walls: Walls, body: Actor, leader: Actor, spot: Point): Point {
  const from = fitNear(walls, leader, body.radius, true) ?? { x: body.fromX, y: body.fromY };
  return walls.slideTo(from, spot, body.radius, true);
}
