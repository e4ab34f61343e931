import type { FightJob, FightResult, FightRunner, Timeout } from "../fight.ts";

// Only a limit on real time catches a hook that blocks, but on a busy machine a sound fight can pass that limit too.

/** Several of a scheduler's time slices. */
const PROBE_CPU_SECONDS = 0.1;

/**
 * A batch that used half of `hangSeconds` as CPU time has hung. One that used less was either blocked or starved, so its
 * fight is played again, with a timeout that is stretched by how little of a core the process gets.
 */
export function confirmingHangs(runner: FightRunner, hangSeconds: number): FightRunner {
  const play = async (job: FightJob): Promise<FightResult> => {
    const result = await runner.play(job);
    const { timeout } = result;
    if (!timeout || cpuSecondsAvailable(job, timeout) >= hangSeconds / 2) return result;
    return play({ ...job, timeoutSeconds: hangSeconds / timeout.cpuShare });
  };
  return { play };
}

/** A first try counts only what it used: its process may have been suspended, which leaves no mark on the share. */
function cpuSecondsAvailable({ timeoutSeconds = 0 }: FightJob, { cpuSeconds, cpuShare }: Timeout): number {
  return Math.max(cpuSeconds, timeoutSeconds * cpuShare);
}

/** How much of a core this process gets while it asks for all of one. */
export function measureCpuShare(): number {
  const [cpuBefore, startMs] = [process.cpuUsage(), performance.now()];
  while (cpuSecondsSince(cpuBefore) < PROBE_CPU_SECONDS);
  return Math.min(1, (1000 * PROBE_CPU_SECONDS) / (performance.now() - startMs));
}

export function cpuSecondsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
