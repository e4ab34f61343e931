import { setTimeout as delay } from "node:timers/promises";
import { waitFor } from "../../scripts/wait.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { LogLine } from "../cluster/server.ts";
import type { Crowd } from "../play/crowd.ts";
import type { Fault, FaultKind, Moment } from "./plan.ts";
import type { Supervisor } from "./supervisor.ts";

/** A run that has played for a second is no longer suspected of the crashes before it. */
const QUIET_MS = 1200;
const RECOVERY_LIMIT_MS = 90_000;
const MOMENT_LIMIT_MS = 1500;

const LOGGED: Partial<Record<Moment, (line: LogLine) => boolean>> = {
  "an end": ({ msg }) => msg === "run ended",
  "a restore": ({ msg, cause }) => msg === "restoring room" && cause === "crash",
  "a handover": ({ msg, cause }) => msg === "restoring room" && cause === "handover",
};

export interface Targets {
  cluster: Cluster;
  supervisors: readonly Supervisor[];
  crowd: Crowd;
  leaseMs: number;
}

/** A fault as it happened. One whose moment did not come has `any time`. */
export interface Landing {
  kind: FaultKind;
  moment: Moment;
  process: string;
}

/** Resolves when every process is up again, and every player has been playing for a while. */
export async function inflictBurst(
  burst: readonly Fault[],
  targets: Targets,
  onLanding: (landing: Landing) => void,
): Promise<void> {
  const underWay: Promise<unknown>[] = [];
  for (const fault of burst) {
    await delay(fault.pauseMs);
    const aimed = await awaitMoment(fault, targets);
    if (aimed && fault.lagMs > 0) await delay(fault.lagMs);
    const isOnTarget = aimed !== undefined && canHit(fault, aimed);
    const victim = isOnTarget ? aimed : await chooseVictim(fault, targets);
    underWay.push(inflict(fault, victim, targets).catch((error: unknown) => error));
    onLanding({ kind: fault.kind, moment: isOnTarget ? fault.moment : "any time", process: victim.name });
  }
  for (const failure of await Promise.all(underWay)) if (failure) throw failure;
  await awaitQuiet(targets.crowd);
}

export async function awaitQuiet(crowd: Crowd): Promise<void> {
  let sinceMs = performance.now();
  await waitFor("every player to play", RECOVERY_LIMIT_MS, () => {
    if (!crowd.isSettled) sinceMs = performance.now();
    return performance.now() - sinceMs >= QUIET_MS;
  });
}

async function inflict({ kind, stallMs }: Fault, victim: Supervisor, { supervisors }: Targets): Promise<void> {
  if (kind === "long stall" || kind === "short stall") return victim.stall(stallMs);
  await victim.end(kind === "kill" ? "SIGKILL" : "SIGTERM");
  if (kind !== "rolling restart") return;
  for (const next of supervisors.filter((other) => other !== victim)) {
    while (next.state !== "up") await next.up();
    await next.end("SIGTERM");
  }
}

/** Resolves to the process in which the fault's moment has come, or to nothing if it does not come soon. */
function awaitMoment(fault: Fault, { cluster, supervisors, crowd, leaseMs }: Targets): Promise<Supervisor | undefined> {
  const { moment, choice } = fault;
  if (moment === "any time") return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const settle = (victim?: Supervisor): void => {
      clearTimeout(timer);
      for (const stop of stops) stop();
      resolve(victim);
    };
    const offer = (isThere: (supervisor: Supervisor) => boolean): void => {
      const victim = supervisors.find((supervisor) => isThere(supervisor) && canHit(fault, supervisor));
      if (victim) settle(victim);
    };
    const timer = setTimeout(settle, MOMENT_LIMIT_MS + (moment === "a restore" ? leaseMs : 0));
    const stops = [
      crowd.onMoment((seen, url) => seen === moment && offer(({ server }) => server?.isAt(url) === true)),
      cluster.onLine((line, from) => {
        if (!LOGGED[moment]?.(line)) return;
        // A handover has two sides.
        if (moment === "a handover" && choice < 0.5) offer(({ state }) => state === "stopping");
        offer(({ server }) => server === from);
      }),
    ];
  });
}

async function chooseVictim(fault: Fault, targets: Targets): Promise<Supervisor> {
  const find = (): Supervisor[] => targets.supervisors.filter((supervisor) => canHit(fault, supervisor));
  if (find().length === 0) await waitFor("a process to be up", RECOVERY_LIMIT_MS, () => find().length > 0);
  return find()[Math.floor(fault.choice * find().length)] ?? chooseVictim(fault, targets);
}

/** A second SIGTERM would ask a process to abort its runs. */
function canHit({ kind }: Fault, { state }: Supervisor): boolean {
  return state === "up" || (state === "stopping" && kind !== "restart" && kind !== "rolling restart");
}
