import type { Origin } from "../../sim/definitions/script.ts";
import type { CarrierKind } from "../../sim/script/events.ts";
import type { ValueType } from "../../sim/script/values.ts";

/** Where in a pack an expression stands, and so which names it may use. */
export interface Site {
  readonly carrier: CarrierKind;
  /** For messages, such as "a level" or "the event `every`". */
  readonly description: string;
  /** Those of `CONTEXT_NAMES`, and `tags`, that there are here. */
  readonly supplied: ReadonlySet<string>;
  /** The type of `it`. */
  it?: ValueType | undefined;
  /** What `let`, `as` and arguments have named. An effect adds to it as it is parsed. */
  readonly locals: Map<string, ValueType>;
  /** Of the effect or the trigger that it is in. */
  readonly origin?: Origin | undefined;
  /** Set while an effect is parsed: whether it has had a list of effects of its own. */
  readonly effect?: { hasBlock: boolean } | undefined;
}

const CARRIERS: Readonly<Record<CarrierKind, [description: string, ...supplied: string[]]>> = {
  run: ["a run"],
  level: ["a level"],
  boss: ["a boss", "self"],
  phase: ["a phase", "self"],
  body: ["a body", "self", "owner"],
  status: ["a status", "self", "owner", "stacks"],
  cast: ["an ability", "self", "owner", "charge"],
  zone: ["a zone", "self", "owner", "zone", "charge"],
  bullet: ["a bullet", "self", "owner", "charge"],
};

export function siteOf(carrier: CarrierKind, more: readonly string[] = []): Site {
  const [description, ...supplied] = CARRIERS[carrier];
  return { carrier, description, supplied: new Set([...supplied, ...more]), locals: new Map() };
}

/** A site inside another, whose own names do not leak out. */
export function inside(site: Site, more: readonly string[] = []): Site {
  return { ...site, supplied: new Set([...site.supplied, ...more]), locals: new Map(site.locals) };
}
