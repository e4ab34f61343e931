import type { Action, Boss, Phase } from "../../sim/definitions/encounter.ts";
import type { EntryParser, Parsed } from "../parser.ts";

const FLOOD =
  "Nothing in this timeline takes time, so it would run 30 times a second. " +
  "Add a `wait`, or set `loop: false` to run it once.";

/** A timeline of instant actions is nearly always meant to run once, and looping it would flood the room. */
export function checkTimelines(
  parser: EntryParser,
  { entry, value }: Parsed<Pick<Boss, "phases" | "interrupts">>,
): void {
  if (value.interrupts.some(({ when }) => when.kind === "timelineDone")) return;
  for (const phase of value.phases) {
    if (spins(phase) && phase.timeline.some(addsUp)) parser.complain(entry, ["phases", phase.id, "timeline"], FLOOD);
  }
}

function spins({ loop, timeline, until }: Phase): boolean {
  const endsAtOnce = until.some(({ when }) => when.kind === "timelineDone" || (when.kind === "after" && !when.ticks));
  return loop && !endsAtOnce && !timeline.some(holdsUp);
}

function holdsUp(action: Action): boolean {
  if (action.kind === "cast") return action.wait;
  if (action.kind === "wait") return action.ticks > 0;
  return action.kind === "move" || action.kind === "win" || action.kind === "wipe";
}

function addsUp({ kind }: Action): boolean {
  return kind === "cast" || kind === "spawn" || kind === "announce";
}
