import { BUILT_IN_MECHANICS } from "../sim/mechanics/built-in.ts";
import type { AbilityPattern, Affix, Behaviour, Mechanic } from "../sim/mechanics/define.ts";
import { ABILITY_KEYS } from "./format/combat.ts";
import { id } from "./format/figures.ts";
import { isFields, Linker, type Mechanics } from "./format/linker.ts";
import { createVocabulary, paramsOf } from "./format/vocabulary.ts";
import type { Problem } from "./problem.ts";
import { quote } from "./suggest.ts";

/** A studio's mechanic, and where to send them if something is wrong with it. */
export interface MechanicSource {
  file: string;
  mechanic: Mechanic;
}

const RESERVED_KEYS: Record<Mechanic["kind"], readonly string[]> = {
  affix: ["affix", "name", "meta"],
  pattern: ABILITY_KEYS,
  behaviour: ["behaviour"],
};

export function isMechanic(value: unknown): value is Mechanic {
  return isFields(value) && typeof value.kind === "string" && Object.hasOwn(RESERVED_KEYS, value.kind);
}

/** The built-in mechanics and the studio's, by id. A faulty one is reported and left out. */
export function registerMechanics(sources: readonly MechanicSource[], problems: Problem[]): Mechanics {
  const registry = {
    affix: new Map<string, Affix>(),
    pattern: new Map<string, AbilityPattern>(),
    behaviour: new Map<string, Behaviour>(),
  };
  const mechanics = { affixes: registry.affix, patterns: registry.pattern, behaviours: registry.behaviour };
  const listFor = (mechanic: Mechanic): Map<string, Mechanic> => registry[mechanic.kind];
  for (const mechanic of BUILT_IN_MECHANICS) listFor(mechanic).set(mechanic.id, mechanic);
  for (const { file, mechanic } of sources) {
    const known = listFor(mechanic).get(mechanic.id);
    if (known === mechanic) continue;
    const message = known ? "There already is one with this id. Choose another." : findFault(mechanic, mechanics);
    if (message) problems.push({ file, field: `${mechanic.kind} ${quote(mechanic.id)}`, message });
    else listFor(mechanic).set(mechanic.id, mechanic);
  }
  return mechanics;
}

// Content can be written in JavaScript, so the types of `define…` are not enough.
function findFault(mechanic: Mechanic, mechanics: Mechanics): string | undefined {
  const badId = id.safeParse(mechanic.id).error?.issues[0]?.message;
  if (badId) return badId;
  if (mechanic.kind === "affix" && !Number.isFinite(mechanic.priority))
    return "An affix needs a number as its `priority`.";
  if (mechanic.kind === "affix" && typeof mechanic.name !== "string") return "An affix needs a `name`.";
  if (mechanic.kind === "behaviour" && typeof mechanic.steer !== "function")
    return "A behaviour needs a `steer` function.";
  try {
    const shape = paramsOf(createVocabulary(new Linker(mechanics, "parse")), mechanic);
    const [notSchema] = Object.entries(shape).find(([, param]) => typeof param?.safeParse !== "function") ?? [];
    if (notSchema) return `Its parameter ${quote(notSchema)} must be a type such as p.amount(5), not a bare value.`;
    const taken = RESERVED_KEYS[mechanic.kind].find((key) => key in shape);
    return taken && `Its parameter ${quote(taken)} has a name that content already uses here. Choose another.`;
  } catch (error) {
    return `Its \`params\` threw: ${error instanceof Error ? error.message : String(error)}`;
  }
}
