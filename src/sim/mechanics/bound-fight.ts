import type { Point } from "../../motion/index.ts";
import type { BossArena } from "../arena/boss-arena.ts";
import { arenaPositions, place, placementFor } from "../arena/placement.ts";
import { addBeam } from "../attacks/beams.ts";
import { addCue } from "../attacks/cues.ts";
import { requireFinite } from "../attacks/timing.ts";
import { fire } from "../attacks/volleys.ts";
import { addZone } from "../attacks/zones.ts";
import type { Actor } from "../bodies.ts";
import { landHit } from "../combat/damage.ts";
import { isCounted, livingBodies } from "../combat/sides.ts";
import { foesOf, selectTargets } from "../combat/targeting.ts";
import type { Hit, Scaled, Selector } from "../definitions/combat.ts";
import type { Placement, Spawn } from "../definitions/encounter.ts";
import { replaceEnemy } from "../enemies/forms.ts";
import { radiusOf, spawnAll, spawnEnemy, spawnPack } from "../enemies/spawn.ts";
import { withinReachOf } from "../maps/floors.ts";
import { drive, pull } from "../moving/push.ts";
import { headCount } from "../ships/party.ts";
import { BoundMap } from "./bound-map.ts";
import { BoundScript } from "./bound-script.ts";
import type { BeamOrder, Body, CueOrder, Fight, VolleyOrder, ZoneOrder } from "./fight.ts";
import type { MapControl } from "./map-control.ts";

const PLACEMENT_MARGIN = 20;

/** The `Fight` of one affix, cast, behaviour or effect. */
export class BoundFight extends BoundScript implements Fight {
  get tick(): number {
    return this.world.tick;
  }

  get arena(): BossArena {
    return arenaPositions(this.world);
  }

  get map(): MapControl | undefined {
    return this.world.map && new BoundMap(this.world, this.world.map);
  }

  random(): number {
    return this.world.random.mechanics();
  }

  count(figure: Scaled): number {
    return headCount(this.world, figure);
  }

  place(placement: Placement, count: number): Point[] {
    return place(this.world, placementFor(placement, this.source.body), count, PLACEMENT_MARGIN, this.source.body);
  }

  opponents(): Body[] {
    return foesOf(this.world, this.source.side);
  }

  allies(): Body[] {
    return livingBodies(this.world).filter((body) => body.side === this.source.side && isCounted(body));
  }

  select(selector: Selector, count = 1): Body[] {
    return this.source.body ? selectTargets(this.world, this.source.body, selector, count) : [];
  }

  fire(order: VolleyOrder): void {
    if (!this.world.content.bullets.includes(order.bullet)) {
      throw new TypeError(`${this.source.cause} fired a bullet that clients cannot know. Take it from p.bullet().`);
    }
    fire(this.world, this.source, order);
  }

  beam(order: BeamOrder): void {
    addBeam(this.world, this.source, order);
  }

  zone(order: ZoneOrder): void {
    addZone(this.world, this.source, order);
  }

  cue(id: string, order: CueOrder): void {
    this.work();
    addCue(this.world, this.source, id, order);
  }

  hit(target: Body, hit: Hit, options?: { tags?: readonly string[] }): void {
    this.work();
    const manner = options && ({ kind: "direct", tags: options.tags } as const);
    landHit(this.world, target as Actor, hit, this.source, this.source.body ?? target, manner);
  }

  pull(body: Body, vx: number, vy: number): void {
    requireFinite(this.source, "pull", { vx, vy });
    pull(this.world, body as Actor, vx, vy);
  }

  drive(body: Body, vx: number, vy: number, ticks: number): void {
    requireFinite(this.source, "drive", { vx, vy, ticks });
    drive(this.world, body as Actor, vx, vy, ticks);
  }

  spawn(typeId: string, at: Point, options: { anchor?: boolean } = {}): Body | undefined {
    requireFinite(this.source, "spawn", { x: at.x, y: at.y });
    const { world, source } = this;
    const spot = world.map ? withinReachOf(world, source.body, at, radiusOf(world, typeId)) : at;
    return spawnEnemy(world, typeId, spot, { anchor: options.anchor, owner: source.body });
  }

  spawnPack(spawn: Spawn, at: Point): void {
    requireFinite(this.source, "spawn", { x: at.x, y: at.y });
    spawnPack(this.world, spawn, at, this.source.body);
  }

  spawnAll(spawn: Spawn): Body[] {
    return spawnAll(this.world, spawn, this.source.body);
  }

  replace(enemy: Body, typeId: string): void {
    this.work();
    const actor = enemy as Actor;
    if (!actor.isShip) replaceEnemy(this.world, actor, typeId, this.source);
  }
}
