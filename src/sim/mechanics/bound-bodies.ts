import { clamp, type Point } from "../../motion/index.ts";
import { requireFinite, skip } from "../attacks/timing.ts";
import { type Actor, creditFor, latest, type Source } from "../bodies.ts";
import { setHealth } from "../combat/health.ts";
import { setSide } from "../combat/sides.ts";
import { applyStatus, removeStacks } from "../combat/statuses.ts";
import type { AffixUse } from "../definitions/combat.ts";
import { addAffixes, dropAffix } from "../enemies/affix-chain.ts";
import { reviveEnemy } from "../enemies/forms.ts";
import { despawn } from "../enemies/remove.ts";
import { bodiesIn, type PoolName } from "../expressions/pools.ts";
import { MAX_MARKINGS } from "../limits.ts";
import { attach, detach } from "../moving/attach.ts";
import { teleport } from "../moving/place.ts";
import { angleAlong, knockBack, MAX_PUSH_SPEED } from "../moving/push.ts";
import { isOverworked, OutOfSteps } from "../script/state.ts";
import { reviveShip } from "../ships/recovery.ts";
import { sees } from "../terrain.ts";
import type { World } from "../world.ts";
import type { BodyChange, BodyControl, HeldStatus, PushOrder } from "./body-control.ts";
import type { Body } from "./fight.ts";

/** Every `Body` that a mechanic holds came from the simulation, so it is an `Actor`. */
export function actorOf<T extends Body | undefined>(body: T): T extends Body ? Actor : undefined {
  return latest(body as Actor | undefined) as never;
}

export class BoundBodies implements BodyControl {
  protected readonly world: World;
  protected readonly source: Source;

  constructor(world: World, source: Source) {
    this.world = world;
    this.source = source;
  }

  /** One effect may act on every pair of a thousand bodies, so each act is work, and past the limit it is the last. */
  protected work(steps = 1): void {
    const { world } = this;
    if (world.script.running !== this) return;
    world.script.steps += steps;
    if (isOverworked(world)) throw new OutOfSteps();
  }

  bodies(pool: PoolName = "bodies"): Body[] {
    return bodiesIn(this.world, pool, this.source.side);
  }

  bossBody(id: string): Body | undefined {
    return this.world.encounter?.bodies.find(({ plan }) => plan.id === id)?.enemy;
  }

  isShip(body: Body): boolean {
    return actorOf(body).isShip;
  }

  owner(body: Body): Body | undefined {
    return latest(actorOf(body).owner);
  }

  sees(from: Point, to: Point): boolean {
    return sees(this.world, from, to);
  }

  setHealth(body: Body, health: number): void {
    this.work();
    requireFinite(this.source, "change of health", { health });
    setHealth(this.world, actorOf(body), health, this.source);
  }

  revive(body: Body, share: number): void {
    this.work();
    requireFinite(this.source, "revival", { share });
    const actor = actorOf(body);
    const reviver = creditFor(this.source);
    if (reviver && actor.isShip && actor.present && !actor.alive && reviver !== actor.record) reviver.revives++;
    if (actor.isShip) reviveShip(this.world, actor, clamp(share, 0.01, 1), this.source.body);
    else reviveEnemy(this.world, actor, clamp(share, 0.01, 1), this.source);
  }

  despawn(body: Body): void {
    this.work();
    const actor = actorOf(body);
    if (!actor.isShip) despawn(this.world, actor);
  }

  statuses(body: Body): HeldStatus[] {
    return actorOf(body).statuses.map(({ kind, stacks, endTick, source }) => {
      return { id: kind.id, stacks, ticksLeft: endTick - this.world.tick, owner: latest(source.body) };
    });
  }

  applyStatus(body: Body, id: string, stacks = 1, ticks?: number): void {
    this.work();
    requireFinite(this.source, "status", { stacks, ticks: ticks ?? 0 });
    const actor = actorOf(body);
    if (actor.alive && stacks >= 1) applyStatus(this.world, actor, id, Math.floor(stacks), this.source, ticks);
  }

  removeStatus(body: Body, idOrGroup: string, stacks?: number): void {
    this.work();
    requireFinite(this.source, "removal", { stacks: stacks ?? 0 });
    removeStacks(this.world, actorOf(body), idOrGroup, stacks && Math.max(0, Math.floor(stacks)));
  }

  addAffix(body: Body, affix: AffixUse): void {
    this.work();
    const actor = actorOf(body);
    if (actor.alive && !actor.isShip) addAffixes(this.world, actor, [affix], true);
  }

  dropAffix(body: Body, id: string): void {
    this.work();
    const actor = actorOf(body);
    if (actor.alive && !actor.isShip) dropAffix(this.world, actor, id);
  }

  teleport(body: Body, to: Point): void {
    this.work();
    requireFinite(this.source, "teleport", { x: to.x, y: to.y });
    teleport(this.world, actorOf(body), to);
  }

  push(body: Body, { speed: asked, from = this.source.body, angle, durationTicks = 0 }: PushOrder): void {
    this.work();
    const { world } = this;
    requireFinite(this.source, "push", {
      speed: asked,
      durationTicks,
      angle: angle ?? 0,
      x: from?.x ?? 0,
      y: from?.y ?? 0,
    });
    const [actor, way, speed] = [actorOf(body), angle ?? from, clamp(asked, -MAX_PUSH_SPEED, MAX_PUSH_SPEED)];
    if (!actor.alive || way === undefined) return;
    if (durationTicks <= 0) knockBack(world, actor, speed, angleAlong(way, actor));
    else if (world.drags.length < MAX_MARKINGS)
      world.drags.push({ body: actor, way, speed, endTick: world.tick + durationTicks });
    else skip(world, "markings");
  }

  attach(body: Body, leader: Body, { offset = { x: 0, y: 0 }, gap }: { offset?: Point; gap?: number } = {}): void {
    this.work();
    requireFinite(this.source, "attachment", { x: offset.x, y: offset.y, gap: gap ?? 0 });
    attach(this.world, actorOf(body), { to: actorOf(leader), offset, gap });
  }

  detach(body: Body): void {
    this.work();
    detach(this.world, actorOf(body));
  }

  change(body: Body, { side, behaviour, target, facing }: BodyChange): void {
    this.work();
    requireFinite(this.source, "change", { facing: facing ?? 0 });
    const actor = actorOf(body);
    // A ship that has gone down or left while it was turned must be able to be turned back.
    if (side && (actor.alive || actor.isShip)) setSide(this.world, actor, side);
    if (target !== undefined) actor.orderedTarget = actorOf(target ?? undefined);
    if (actor.isShip) return;
    if (behaviour) actor.behaviour = behaviour;
    if (facing !== undefined) Object.assign(actor, { facing, heading: facing });
  }
}
