import type { Point } from "../../motion/index.ts";
import type { BossArena } from "../arena/boss-arena.ts";
import { arenaPositions, place } from "../arena/placement.ts";
import { addBeam } from "../attacks/beams.ts";
import { addCue } from "../attacks/cues.ts";
import { requireFinite } from "../attacks/timing.ts";
import { fire } from "../attacks/volleys.ts";
import { addZone } from "../attacks/zones.ts";
import type { Actor, Source } from "../bodies.ts";
import { landHit } from "../combat/damage.ts";
import { livingBodies, opposing, selectTargets } from "../combat/targeting.ts";
import type { Hit, Scaled, Selector } from "../definitions/combat.ts";
import { countForParty } from "../definitions/content.ts";
import type { Placement, Spawn } from "../definitions/encounter.ts";
import { drive } from "../enemies/drive.ts";
import { replaceEnemy, spawnEnemy, spawnPack } from "../enemies/spawn.ts";
import type { World } from "../world.ts";
import type { BeamOrder, Body, CueOrder, Fight, VolleyOrder, ZoneOrder } from "./fight.ts";

const PLACEMENT_MARGIN = 20;

/** The `Fight` of one affix, cast or enemy. Every `Body` that a mechanic holds came from here, so it is an `Actor`. */
export class BoundFight implements Fight {
  readonly #world: World;
  readonly #source: Source;

  constructor(world: World, source: Source) {
    this.#world = world;
    this.#source = source;
  }

  get tick(): number {
    return this.#world.tick;
  }

  get arena(): BossArena {
    return arenaPositions(this.#world);
  }

  random(): number {
    return this.#world.random.mechanics();
  }

  count(figure: Scaled): number {
    return countForParty(figure, this.#world.partySize);
  }

  place(placement: Placement, count: number): Point[] {
    return place(this.#world, placement, count, PLACEMENT_MARGIN);
  }

  opponents(): Body[] {
    return livingBodies(this.#world, opposing(this.#source.side));
  }

  allies(): Body[] {
    return livingBodies(this.#world, this.#source.side);
  }

  select(selector: Selector, count = 1): Body[] {
    return this.#source.body ? selectTargets(this.#world, this.#source.body, selector, count) : [];
  }

  fire(order: VolleyOrder): void {
    if (!this.#world.content.bullets.includes(order.bullet)) {
      throw new TypeError(`${this.#source.cause} fired a bullet that clients cannot know. Take it from p.bullet().`);
    }
    fire(this.#world, this.#source, order);
  }

  beam(order: BeamOrder): void {
    addBeam(this.#world, this.#source, order);
  }

  zone(order: ZoneOrder): void {
    addZone(this.#world, this.#source, order);
  }

  cue(id: string, order: CueOrder): void {
    addCue(this.#world, this.#source, id, order);
  }

  hit(target: Body, hit: Hit): void {
    landHit(this.#world, target as Actor, hit, this.#source, this.#source.body ?? target);
  }

  pull(ship: Body, vx: number, vy: number): void {
    requireFinite(this.#source, "pull", { vx, vy });
    const actor = ship as Actor;
    if (actor.side !== "party") return;
    actor.pullX += vx;
    actor.pullY += vy;
  }

  drive(enemy: Body, vx: number, vy: number, ticks: number): void {
    requireFinite(this.#source, "drive", { vx, vy, ticks });
    const actor = enemy as Actor;
    if (actor.side === "hostile") drive(this.#world, actor, vx, vy, ticks);
  }

  spawn(typeId: string, at: Point, options: { anchor?: boolean } = {}): Body | undefined {
    requireFinite(this.#source, "spawn", { x: at.x, y: at.y });
    return spawnEnemy(this.#world, typeId, at, options);
  }

  spawnPack(spawn: Spawn, at: Point): void {
    requireFinite(this.#source, "spawn", { x: at.x, y: at.y });
    spawnPack(this.#world, spawn, at);
  }

  replace(enemy: Body, typeId: string): void {
    const actor = enemy as Actor;
    if (actor.side === "hostile") replaceEnemy(this.#world, actor, typeId, this.#source);
  }
}
