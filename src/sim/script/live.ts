import type { Hit } from "../definitions/combat.ts";
import type { Formula } from "../definitions/script.ts";
import type { Scope } from "./scope.ts";

/** Stands in a mechanic's parameters where content wrote an expression. Hooks never see one: `resolve` comes first. */
export class Live<T = unknown> {
  readonly formula: Formula<T>;
  /** A figure of a hit, which is worked out again for each body that is hit. */
  readonly isPerHit: boolean;

  constructor(formula: Formula<T>, isPerHit = false) {
    this.formula = formula;
    this.isPerHit = isPerHit;
  }

  [Symbol.toPrimitive](): never {
    throw new TypeError("it computes with a parameter as the pack loads, so that one cannot be an expression.");
  }
}

export const PER_HIT = Symbol("per hit");
export type PerHit = Hit & { [PER_HIT]?: Readonly<Record<string, Formula<unknown>>> };

type Resolver = (scope: Scope) => unknown;

const resolvers = new WeakMap<object, Resolver | undefined>();

export function isLive(params: unknown): boolean {
  return resolverFor(params) !== undefined;
}

/** The parameters with each expression worked out. Parts that have none are the same objects. */
export function resolve<T>(params: T, scope: Scope): T {
  const resolver = resolverFor(params);
  return resolver ? (resolver(scope) as T) : params;
}

/** The figures among some fields that are for each hit to work out, to be spread into the hit. */
export function perHitOf(fields: object): PerHit {
  const late = Object.entries(fields).filter(([, value]) => value instanceof Live && value.isPerHit);
  return late.length > 0 ? { [PER_HIT]: Object.fromEntries(late.map(([key, { formula }]) => [key, formula])) } : {};
}

function resolverFor(value: unknown): Resolver | undefined {
  if (value instanceof Live) return (scope) => value.formula.evaluate(scope);
  if (typeof value !== "object" || value === null) return undefined;
  if (!resolvers.has(value)) {
    // First, in case a studio's own transform has made a cycle.
    resolvers.set(value, undefined);
    resolvers.set(value, buildResolver(value));
  }
  return resolvers.get(value);
}

function buildResolver(value: object): Resolver | undefined {
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const parts = Object.entries(value).flatMap(([key, part]) => {
    const resolver = resolverFor(part);
    return resolver ? { key, resolver } : [];
  });
  if (parts.length === 0) return undefined;
  const template = Array.isArray(value) ? value : { ...value, ...perHitOf(value) };
  return (scope) => {
    const copy = (Array.isArray(template) ? [...template] : { ...template }) as Record<string, unknown>;
    for (const { key, resolver } of parts) copy[key] = resolver(scope);
    return copy;
  };
}
