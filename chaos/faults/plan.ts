import { Random } from "../random.ts";

export const FAULT_KINDS = ["kill", "long stall", "short stall", "restart", "rolling restart"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** Most of these last for milliseconds, so a fault waits for its moment: chance alone would seldom hit one. */
export const MOMENTS = ["any time", "a start", "between levels", "an end", "a restore", "a handover"] as const;
export type Moment = (typeof MOMENTS)[number];

export interface Fault {
  kind: FaultKind;
  moment: Moment;
  /** After the fault before it, or after the quiet before its burst. */
  pauseMs: number;
  /** After its moment. */
  lagMs: number;
  stallMs: number;
  /** From 0 to 1: which of the processes that it could hit. */
  choice: number;
}

/** Dealt like cards, so that a short plan has every kind too. */
const KINDS: readonly FaultKind[] = [...FAULT_KINDS, "kill", "kill", "kill", "long stall", "short stall"];
/** A server gives up on a run that was being restored in three crashes, since that run may be their cause. */
const MAX_CRASHES_A_BURST = 2;

/** In bursts: each fault of one comes while the cluster is still recovering from the one before. */
export function planFaults(seed: string, count: number, leaseMs: number): Fault[][] {
  const random = new Random(seed);
  const bursts: Fault[][] = [];
  let deck: FaultKind[] = [];
  for (let dealt = 0; dealt < count; dealt++) {
    if (deck.length === 0) deck = [...KINDS];
    const [kind] = deck.splice(Math.floor(random.between(0, deck.length)), 1) as [FaultKind];
    const open = bursts.at(-1) ?? [];
    const crashes = [...open, { kind }].filter((fault) => isCrash(fault.kind)).length;
    const overlaps =
      open.length > 0 && open.length < 4 && crashes <= MAX_CRASHES_A_BURST && random.between(0, 1) < 0.85;
    const before = overlaps ? open.at(-1)?.kind : undefined;
    const moment = random.pick(momentsAfter(before));
    const fault = {
      kind,
      moment,
      pauseMs: moment === "any time" ? random.between(0, 1000) : 0,
      lagMs: random.pick([0, random.between(0, 20), random.between(0, 200)]),
      stallMs: leaseMs * (kind === "long stall" ? random.between(1.3, 2.5) : random.between(0.1, 0.65)),
      choice: random.between(0, 1),
    };
    if (overlaps) open.push(fault);
    else bursts.push([fault]);
  }
  return bursts;
}

export function isCrash(kind: FaultKind): boolean {
  return kind === "kill" || kind === "long stall";
}

function momentsAfter(before: FaultKind | undefined): Moment[] {
  if (before === "restart" || before === "rolling restart") return ["a handover", "a handover", "any time"];
  if (before && isCrash(before)) return ["a restore", "a restore", "any time", "an end"];
  return ["any time", "a start", "between levels", "an end"];
}
