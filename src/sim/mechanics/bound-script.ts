import { resizeArena } from "../arena/lifecycle.ts";
import { clearAttacks } from "../attacks/clear.ts";
import { requireFinite } from "../attacks/timing.ts";
import { areaOf, resizeZone } from "../attacks/zone-areas.ts";
import type { Actor, Source } from "../bodies.ts";
import { canCast, interrupt, startCast } from "../combat/casts.ts";
import { setWait } from "../combat/slots.ts";
import { standIn } from "../combat/stand-in.ts";
import { lookUp } from "../definitions/content.ts";
import type { Condition, Effects, Origin } from "../definitions/script.ts";
import { rememberCast, requestPhase } from "../encounter/phases.ts";
import { advise, clearAdvice } from "../script/advice.ts";
import { EVENTS, type EventName, type FightEvent } from "../script/events.ts";
import { carry, emit, offer } from "../script/listeners.ts";
import { changeMeter, findMeter, type MeterChange, readMeter } from "../script/meters.ts";
import { newCarrier, type Scope, scopeOf, selfOf } from "../script/scope.ts";
import { keepSequence, newSequence } from "../script/sequences.ts";
import { refusalBy } from "../script/trace.ts";
import type { Area, Value } from "../script/values.ts";
import { levelInPlay, type World } from "../world.ts";
import { actorOf, BoundBodies } from "./bound-bodies.ts";
import type { Body } from "./fight.ts";
import { runningHook, watched } from "./hook-calls.ts";
import type { AdviceOrder, CastOptions, ClearFilter, MeterPlace, ScriptControl } from "./script-control.ts";

export class BoundScript extends BoundBodies implements ScriptControl {
  readonly #effectScope: Scope | undefined;
  readonly #effectOrigin: Origin | undefined;

  /** An effect has the scope of its trigger. Any other mechanic gets one when it first needs it. */
  constructor(world: World, source: Source, scope?: Scope, origin?: Origin) {
    super(world, source);
    this.#effectScope = scope;
    this.#effectOrigin = origin;
  }

  get #scope(): Scope {
    if (this.#effectScope) return this.#effectScope;
    this.source.carrier ??= newCarrier(this.source.ability === undefined ? "body" : "cast", this.source);
    return scopeOf(this.world, this.source.carrier);
  }

  get #origin(): Origin {
    return this.#effectOrigin ?? { file: this.source.cause };
  }

  get phase(): string | undefined {
    return this.world.encounter?.current?.phase.id;
  }

  on(event: EventName, handler: (event: FightEvent) => void, { of }: { of?: (body: Body) => boolean } = {}): void {
    const { carrier } = this.#scope;
    if (!Object.hasOwn(EVENTS, event) || ["after", "every", "becomes"].includes(event)) {
      throw new RangeError(
        `${this.source.cause} cannot hear ${JSON.stringify(event)}. See docs/scripting-reference.md.`,
      );
    }
    const { subject, carriers } = EVENTS[event];
    const hears =
      !of && carriers?.includes(carrier.kind) ? "carrier" : subject && !of && carrier.self ? "self" : "anyone";
    // They run later, outside the hook that gave them.
    const [mechanic, key] = [runningHook()?.mechanic ?? this.source.cause, `the "${event}" handler`];
    const isOf = of && watched(mechanic, key, (_: unknown, body: Body) => of(body));
    carry(this.world, carrier, [{ event, hears, of: isOf, do: watched(mechanic, key, handler), origin: this.#origin }]);
  }

  run(effects: Effects, names?: Omit<FightEvent, "name">): void {
    const scope = this.#scope;
    if (levelInPlay(this.world))
      keepSequence(this.world, newSequence(effects, { ...scope, event: { ...scope.event, ...names } }));
  }

  holds(condition: Condition): boolean {
    const { tick, script } = this.world;
    const scope = this.#scope;
    const refusal = refusalBy(condition, scope);
    if (refusal)
      script.observer?.({
        type: "effect",
        tick,
        origin: this.#origin,
        verb: "if",
        self: selfOf(scope),
        params: undefined,
        refusal,
      });
    return refusal === undefined;
  }

  signal(id: string, args?: Readonly<Record<string, Value>>, to?: readonly Body[]): void {
    const { world } = this;
    const event: FightEvent = { name: "signal", id, source: this.source.body, args };
    if (!to) {
      world.encounter?.signals.add(id);
      emit(world, event);
      return;
    }
    const hearers = new Set<Actor | undefined>(to.map(actorOf));
    world.script.observer?.({ type: "event", tick: world.tick, event });
    const listeners = world.script.listeners.get("signal") ?? [];
    this.work(listeners.length / 5);
    for (const listener of listeners) {
      if (hearers.has(selfOf({ world, carrier: listener.carrier }))) offer(world, listener, event);
    }
  }

  meter(name: string, place: MeterPlace = {}): number | undefined {
    const meter = findMeter(this.world, actorOf(place.on), name);
    return meter && readMeter(this.world, meter, place.for);
  }

  changeMeter(name: string, change: MeterChange, place: MeterPlace = {}): void {
    this.work();
    const { set = 0, add = 0, perSecond = 0 } = change;
    requireFinite(this.source, "change of a meter", { set, add, perSecond });
    const meter = findMeter(this.world, actorOf(place.on), name);
    if (meter) changeMeter(this.world, meter, change, place.for);
  }

  recall(name: string, on?: Body): Value {
    return (actorOf(on) ?? this.world.script).variables?.get(name);
  }

  remember(name: string, value: Value, on?: Body): void {
    this.work();
    const holder = actorOf(on) ?? this.world.script;
    holder.variables = (holder.variables ?? new Map()).set(name, value);
  }

  cast(id: string, { by = this.source.body, at, from }: CastOptions = {}): number | undefined {
    this.work(1 + (at?.length ?? 0) / 4);
    const { world, source } = this;
    for (const { x, y } of [...(at ?? []), ...(from ? [from] : [])]) requireFinite(source, "cast", { x, y });
    const caster = actorOf(by) ?? (from && standIn(world, from, source));
    if (!caster || !(from || canCast(caster))) return undefined;
    const targets = at?.map((aim) => ("id" in aim ? actorOf(aim) : standIn(world, aim, source)));
    const order = { targets, from: from && { x: from.x, y: from.y }, isScripted: true };
    const cast = startCast(world, caster, lookUp(world.content.abilities, id, "ability"), order);
    if (cast && this.#effectScope) rememberCast(world, this.#effectScope.carrier, cast);
    return cast ? cast.endTick - world.tick : 0;
  }

  interrupt(body: Body): void {
    this.work();
    interrupt(this.world, actorOf(body));
  }

  setCooldown(body: Body, ability: string, ticks: number): void {
    this.work();
    requireFinite(this.source, "cooldown", { ticks });
    const actor = actorOf(body);
    const ofPhase = !actor.isShip && actor.bossBody ? (this.world.encounter?.current?.slots ?? []) : [];
    for (const slot of [...actor.abilities, ...ofPhase]) {
      if (slot.ability.id === ability) setWait(this.world, slot, Math.round(ticks));
    }
  }

  zones(ability?: string): Area[] {
    const zones = this.world.zones.filter(
      (zone) => !zone.isWithdrawn && (ability ?? zone.source.ability) === zone.source.ability,
    );
    return zones.map((zone) => areaOf(this.world, zone));
  }

  resize({ zoneId }: Area, reach: number): void {
    this.work(1 + this.world.zones.length / 200);
    requireFinite(this.source, "zone", { reach });
    const zone = this.world.zones.find(({ id }) => id === zoneId);
    if (zone) resizeZone(this.world, zone, reach);
  }

  clear(what: "bullets" | "beams" | "zones" | "cues" | "advice" | Area, filter: ClearFilter = {}): void {
    if (what === "advice") clearAdvice(this.world, filter.from?.map(actorOf), filter.at?.map(actorOf));
    else {
      this.work();
      clearAttacks(this.world, what, filter);
    }
  }

  goto(phase: string): void {
    requestPhase(this.world, phase, this.#origin);
  }

  resizeArena(scale: number, ticks: number): void {
    requireFinite(this.source, "change of the arena", { scale, ticks });
    resizeArena(this.world, scale, ticks);
  }

  win(): void {
    const progress = levelInPlay(this.world);
    if (progress) progress.isConceded = true;
  }

  advise(order: AdviceOrder): void {
    this.work(1 + this.world.advice.length / 40);
    const { at, radius = 0, durationTicks = 0 } = order;
    requireFinite(this.source, "piece of advice", { x: at.x, y: at.y, radius, durationTicks });
    if (levelInPlay(this.world)) advise(this.world, this.#scope.carrier, order);
  }

  award(name: string, amount = 1, ships?: readonly Body[]): void {
    requireFinite(this.source, "award", { amount });
    const records = ships?.map(actorOf).flatMap((body) => (body.isShip ? body.record : []));
    for (const { awards } of records ?? [this.world]) awards.set(name, (awards.get(name) ?? 0) + amount);
  }
}
