import type { Mechanic } from "../sim/mechanics/define.ts";
import { type Hook, watched, watchHooks } from "../sim/mechanics/hook-calls.ts";
import { ContentError } from "./problem.ts";
import { quote } from "./suggest.ts";
import { OutOfTime, withinSeconds } from "./time-limit.ts";

/** A reload holds every fight up for as long as a hook takes. */
const LOAD_HOOK_SECONDS = 2;

/** A copy whose hooks can be named when they fail. They still run on the original, which may be an instance of a class. */
export function withWatchedHooks(mechanic: Mechanic): Mechanic {
  const copy = {} as Mechanic;
  for (const key of keysOf(mechanic)) {
    const field = Reflect.get(mechanic, key);
    const value = typeof field === "function" ? watched(labelOf(mechanic), key, field.bind(mechanic)) : field;
    Object.defineProperty(copy, key, { value, enumerable: Object.prototype.propertyIsEnumerable.call(mechanic, key) });
  }
  return copy;
}

/** With those that it inherits. */
function keysOf(object: object | null): Set<string> {
  if (object === null || object === Object.prototype) return new Set();
  const keys = [...Object.getOwnPropertyNames(object), ...keysOf(Object.getPrototypeOf(object))];
  return new Set(keys.filter((key) => key !== "constructor" && key !== "__proto__"));
}

/** Runs a compile, and fails it if a hook does not return. A hook's own errors are the compiler's to report. */
export function withoutHangs<T>(sources: readonly { file: string; mechanic: Mechanic }[], compile: () => T): T {
  let hung: Hook | undefined;
  const outer = watchHooks({
    call(hook, work) {
      if (hung) throw new OutOfTime();
      try {
        return withinSeconds(LOAD_HOOK_SECONDS, work);
      } catch (error) {
        if (error instanceof OutOfTime) hung = hook;
        throw error;
      }
    },
  });
  try {
    const compiled = compile();
    if (!hung) return compiled;
  } catch (error) {
    if (!hung) throw error;
  } finally {
    watchHooks(outer);
  }
  const { mechanic, name } = hung;
  const file = sources.find((source) => source.mechanic && labelOf(source.mechanic) === mechanic)?.file ?? "(content)";
  throw new ContentError([{ file, message: `${name} had not returned after ${LOAD_HOOK_SECONDS} s.` }]);
}

function labelOf({ kind, id }: Mechanic): string {
  return `the ${kind} ${quote(id)}`;
}
