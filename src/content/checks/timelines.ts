import type { Boss, Phase } from "../../sim/definitions/encounter.ts";
import type { Effect } from "../../sim/definitions/script.ts";
import type { EntryParser, Parsed } from "../parser.ts";

const FLOOD =
  "Nothing in this timeline takes time, so it would run 30 times a second. " +
  "Add a `wait`, or set `loop: false` to run it once.";

/** The verbs that never take time or end the fight. Any other, a studio's too, may. */
const INSTANT = [
  "spawn",
  "announce",
  "addAffix",
  "dropAffix",
  "status",
  "revive",
  "damage",
  "heal",
  "add",
  "set",
  "award",
  "cue",
  "advise",
  "signal",
  "let",
  "remember",
  "remove",
  "arena",
  "teleport",
  "push",
  "change",
];
const ADDING_UP = ["cast", "spawn", "announce", "damage", "heal", "add", "award", "cue", "signal"];

/** A timeline of instant effects is nearly always meant to run once, and looping it would flood the room. */
export function checkTimelines(
  parser: EntryParser,
  { entry, value }: Parsed<Pick<Boss, "phases" | "interrupts">>,
): void {
  if (value.interrupts.some(({ when }) => when.kind === "timelineDone")) return;
  for (const phase of value.phases) {
    const addsUp = phase.timeline.list.some(({ mechanic }) => ADDING_UP.includes(mechanic.id));
    if (addsUp && spins(phase)) parser.complain(entry, ["phases", phase.id, "timeline"], FLOOD);
  }
}

function takesTime({ mechanic: { id }, params }: Effect): boolean {
  return id === "cast" || id === "wait" ? Boolean((params as { wait: unknown }).wait) : !INSTANT.includes(id);
}

function spins({ loop, timeline, until }: Phase): boolean {
  const endsAtOnce = until.some(({ when }) => when.kind === "timelineDone" || (when.kind === "after" && !when.ticks));
  return loop && !endsAtOnce && !timeline.list.some(takesTime);
}
