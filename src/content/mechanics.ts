import { z } from "zod";
import { BUILT_IN_MECHANICS, RELEASE_1_MECHANICS } from "../sim/mechanics/built-in.ts";
import type { AbilityPattern, Affix, Behaviour, EffectKind, Mechanic } from "../sim/mechanics/define.ts";
import { ABILITY_KEYS } from "./format/abilities.ts";
import { id } from "./format/basic-params.ts";
import { isFields } from "./format/fields.ts";
import { Linker, type Mechanics } from "./format/linker.ts";
import { createVocabulary } from "./format/vocabulary.ts";
import { withWatchedHooks } from "./hooks.ts";
import type { Problem } from "./problem.ts";
import { quote, suggest } from "./suggest.ts";

/** A studio's mechanic, and where to send them if something is wrong with it. */
export interface MechanicSource {
  file: string;
  mechanic: Mechanic;
  /** Of all its code, if it was loaded from a pack. */
  codeDigest?: string | undefined;
  /** What it goes by in place of its own, since stored data has it so. */
  fingerprint?: string | undefined;
}

const RESERVED_KEYS: Record<Mechanic["kind"], readonly string[]> = {
  affix: ["affix", "name", "meta"],
  pattern: ABILITY_KEYS,
  behaviour: ["behaviour"],
  effect: [],
};

const HOOKS: Record<Mechanic["kind"], readonly string[]> = {
  affix: ["onSpawn", "onUpdate", "isImmune", "immuneUntil", "filterIncomingDamage", "healthFloor", "onDeath"],
  pattern: ["check", "preview", "onCast", "onRelease", "onSustain"],
  behaviour: ["steer"],
  effect: ["check", "run"],
};

const NOT_A_MECHANIC =
  "This is not a mechanic. Make it with defineAffix, defineAbility, defineBehaviour or defineEffect.";

export function isMechanic(value: unknown): value is Mechanic {
  return isFields(value) && typeof value.kind === "string" && Object.hasOwn(RESERVED_KEYS, value.kind);
}

/** The built-in mechanics and the studio's, by id. A faulty one is reported and left out. */
export function registerMechanics(sources: readonly MechanicSource[], problems: Problem[]): Mechanics {
  const registry = {
    affix: new Map<string, Affix>(),
    pattern: new Map<string, AbilityPattern>(),
    behaviour: new Map<string, Behaviour>(),
    effect: new Map<string, EffectKind>(),
  };
  const faulty = new Set<unknown>();
  const mechanics = {
    affixes: registry.affix,
    patterns: registry.pattern,
    behaviours: registry.behaviour,
    effects: registry.effect,
    faulty,
  };
  const listFor = (mechanic: Mechanic): Map<string, Mechanic> => registry[mechanic.kind];
  for (const mechanic of BUILT_IN_MECHANICS) listFor(mechanic).set(mechanic.id, mechanic);
  const registered = new Set(BUILT_IN_MECHANICS);
  for (const { file, mechanic } of sources) {
    if (!isMechanic(mechanic)) {
      problems.push({ file, message: NOT_A_MECHANIC });
      faulty.add((mechanic as { id?: unknown } | undefined)?.id);
      continue;
    }
    if (registered.has(mechanic)) continue;
    const [known, watched] = [listFor(mechanic).get(mechanic.id), withWatchedHooks(mechanic)];
    const message =
      known && !givesWay(known) ? "There already is one with this id. Choose another." : findFault(watched, mechanics);
    if (message) {
      problems.push({ file, field: `${mechanic.kind} ${quote(mechanic.id)}`, message });
      faulty.add(mechanic.id);
    } else {
      listFor(mechanic).set(mechanic.id, watched);
      registered.add(mechanic);
    }
  }
  // A pack's effect may have a parameter that is named like a built-in verb, so the pack's come first.
  const isBuiltIn = ([, effect]: [string, EffectKind]): number => Number(BUILT_IN_MECHANICS.includes(effect));
  return { ...mechanics, effects: new Map([...registry.effect].sort((a, b) => isBuiltIn(a) - isBuiltIn(b))) };
}

/** So that a new built-in breaks no pack that had its name first. Those of release 1 were there before any pack. */
function givesWay(known: Mechanic): boolean {
  return BUILT_IN_MECHANICS.includes(known) && !RELEASE_1_MECHANICS.includes(known);
}

// Content can be written in JavaScript, so the types of `define…` are not enough.
function findFault(mechanic: Mechanic, mechanics: Mechanics): string | undefined {
  if (typeof mechanic.id !== "string") return "A mechanic needs an `id`.";
  const fault = id.safeParse(mechanic.id).error?.issues[0]?.message ?? findFaultyHook(mechanic);
  if (fault) return fault;
  const notIds = (["cues", "signals", "tags"] as const).find(
    (key) => !z.array(z.string()).optional().safeParse(mechanic[key]).success,
  );
  // A mechanic of release 1 may have had a field of its own by one of the newer names.
  if (notIds === "cues" || (notIds && mechanic.kind === "effect")) return `Its \`${notIds}\` must be a list of ids.`;
  if (mechanic.kind === "effect" && typeof mechanic.run !== "function") return "An effect needs a `run` function.";
  if (mechanic.kind === "affix" && !z.json().optional().safeParse(mechanic.meta).success)
    return "Its `meta` goes to clients, so it must be plain JSON.";
  if (mechanic.kind === "affix" && !Number.isFinite(mechanic.priority))
    return "An affix needs a number as its `priority`.";
  if (mechanic.kind === "affix" && typeof mechanic.name !== "string") return "An affix needs a `name`.";
  if (mechanic.kind === "behaviour" && typeof mechanic.steer !== "function")
    return "A behaviour needs a `steer` function.";
  try {
    const shape = mechanic.params ? mechanic.params(createVocabulary(new Linker(mechanics, "parse"))) : {};
    if (!isFields(shape)) return "Its `params` must return an object: (p) => ({ ... }), with the round brackets.";
    const [notSchema] = Object.entries(shape).find(([, param]) => typeof param?.safeParse !== "function") ?? [];
    if (notSchema) return `Its parameter ${quote(notSchema)} must be a type such as p.amount(5), not a bare value.`;
    const taken = RESERVED_KEYS[mechanic.kind].find((key) => key in shape);
    return taken && `Its parameter ${quote(taken)} has a name that content already uses here. Choose another.`;
  } catch (error) {
    return `Its \`params\` threw: ${error instanceof Error ? error.message : String(error)}`;
  }
}

/** A hook with a misspelt name would never be called. */
function findFaultyHook(mechanic: Mechanic): string | undefined {
  const hooks = ["params", "state", ...HOOKS[mechanic.kind]];
  for (const [key, value] of Object.entries(mechanic)) {
    const isFunction = typeof value === "function";
    // A pattern of release 1 may have had a field of its own by that name.
    if (hooks.includes(key) && !isFunction && value !== undefined && key !== "preview")
      return `Its \`${key}\` must be a function.`;
    if (key === "needsProtocol2") {
      if (isFunction || ["boolean", "string", "undefined"].includes(typeof value)) continue;
      return "Its `needsProtocol2` must be true, some text or a function of its parameters.";
    }
    if (!hooks.includes(key) && isFunction) return `Unknown hook ${quote(key)}. ${suggest(key, hooks)}`;
  }
  return undefined;
}
