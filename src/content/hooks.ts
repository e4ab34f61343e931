import type { Mechanic } from "../sim/mechanics/define.ts";
import { type Hook, watched, watchHooks } from "../sim/mechanics/hook-calls.ts";
import { ContentError } from "./problem.ts";
import { quote } from "./suggest.ts";
import { OutOfTime, withinSeconds } from "./time-limit.ts";

/** A reload holds every fight up for as long as a hook takes. */
const LOAD_HOOK_SECONDS = 2;

/** A copy whose hooks can be named when they fail. */
export function withWatchedHooks(mechanic: Mechanic): Mechanic {
  const hooks = Object.entries(mechanic).flatMap(([key, hook]) =>
    typeof hook === "function" ? [[key, watched(labelOf(mechanic), key, hook.bind(mechanic))]] : [],
  );
  return Object.assign(Object.create(Object.getPrototypeOf(mechanic)), mechanic, Object.fromEntries(hooks));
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
