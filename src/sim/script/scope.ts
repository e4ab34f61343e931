import type { Point } from "../../motion/index.ts";
import type { Zone } from "../attacks/zones.ts";
import { type Actor, latest, type Source, type Status } from "../bodies.ts";
import type { Figure } from "../definitions/script.ts";
import type { World } from "../world.ts";
import type { CarrierKind, FightEvent } from "./events.ts";
import type { Listener } from "./listeners.ts";
import type { Value } from "./values.ts";

/** Whatever triggers and advice ride on. They live as long as it does. */
export interface Carrier {
  readonly kind: CarrierKind;
  /** Whom its effects act for. */
  source: Source;
  readonly self: Actor | undefined;
  /** Whom a cast or a zone is aimed at, and where it is from. */
  target?: Actor | undefined;
  origin?: Point;
  status?: Status;
  zone?: Zone;
  /** Where each bullet of a volley is, since a timed trigger fires for each. */
  bullets?: () => Pick<FightEvent, "here" | "angle">[];
  outlastsLevel: boolean;
  isOver: boolean;
  listeners: Listener[];
}

/** A name that `let` or `as` gave, and those before it. */
export interface Local {
  readonly name: string;
  value: Value;
  readonly outer: Local | undefined;
}

/** All that an expression can see. */
export interface Scope {
  readonly world: World;
  readonly carrier: Carrier;
  readonly event: Omit<FightEvent, "name"> & Partial<FightEvent>;
  readonly locals: Local | undefined;
  it: Value;
}

export function newCarrier(kind: CarrierKind, source: Source, self: Actor | undefined = source.body): Carrier {
  return { kind, source, self, outlastsLevel: false, isOver: false, listeners: [] };
}

export function scopeOf(world: World, carrier: Carrier, event: Scope["event"] = {}): Scope {
  return { world, carrier, event, locals: undefined, it: undefined };
}

/** For the figures and conditions of a body, or of one of its statuses. */
export function bodyScope(world: World, body: Actor, event?: Scope["event"], status?: Status): Scope {
  const carrier = newCarrier(status ? "status" : "body", status?.source ?? body.contact, body);
  if (status) carrier.status = status;
  return scopeOf(world, carrier, event);
}

/** Among some names and their values: those that were given before, and now get a new value. */
export const RENEWED = Symbol("renewed");
export type Names = Readonly<Record<string, Value>> & { readonly [RENEWED]?: ReadonlySet<string> };

export function withLocals(scope: Scope, names: Names): Scope {
  let { locals } = scope;
  for (const [name, value] of Object.entries(names)) {
    const known = names[RENEWED]?.has(name) ? findLocal(scope, name) : undefined;
    if (known) known.value = value;
    else locals = { name, value, outer: locals };
    scope.world.script.steps += 0.5;
  }
  return { ...scope, locals };
}

export function findLocal({ world, locals }: Scope, name: string): Local | undefined {
  let local = locals;
  for (; local && local.name !== name; local = local.outer) world.script.steps += 0.01;
  return local;
}

/** For a boss or a phase, the first of its bodies that lives. */
export function selfOf({ world, carrier }: Pick<Scope, "world" | "carrier">): Actor | undefined {
  if (carrier.kind !== "boss" && carrier.kind !== "phase") return latest(carrier.self);
  const bodies = world.encounter?.bodies;
  return (bodies?.find(({ enemy }) => enemy.alive) ?? bodies?.[0])?.enemy;
}

/** A source of its own for each effect, so that what a `hit` trigger does is not that attack's hit again. */
export function sourceOf(scope: Scope): Source {
  const { cause, side, power, body } = scope.carrier.source;
  return { cause, side, power, body: scope.carrier.kind === "status" ? latest(body) : selfOf(scope) };
}

export function figureIn(scope: Scope, figure: Figure): number {
  return typeof figure === "number" ? figure : figure.evaluate(scope);
}

/** A figure of a body's own, or of one of its statuses. A number costs no scope. */
export function bodyFigure(world: World, body: Actor, figure: Figure, event?: Scope["event"], status?: Status): number {
  return typeof figure === "number" ? figure : figure.evaluate(bodyScope(world, body, event, status));
}
