import type { Redis } from "ioredis";

export interface RedisUsage {
  /** In and out. */
  bytes: number;
  /** By name, with those that scripts ran. */
  commands: Record<string, number>;
  cpuMs: number;
}

/** What all its clients have a Redis do during `work`. It resets that Redis's statistics. */
export async function usageDuring(redis: Redis, work: () => Promise<unknown>): Promise<RedisUsage> {
  const figure = (info: string, name: string): number => Number(new RegExp(`^${name}:(.+)$`, "m").exec(info)?.[1]);
  const cpuMsOf = (info: string): number => 1000 * (figure(info, "used_cpu_sys") + figure(info, "used_cpu_user"));
  const before = await redis.info("cpu");
  await redis.config("RESETSTAT");
  await work();
  const after = await redis.info("cpu", "stats", "commandstats");
  const calls = [...after.matchAll(/^cmdstat_(.+):calls=(\d+)/gm)];
  return {
    bytes: figure(after, "total_net_input_bytes") + figure(after, "total_net_output_bytes"),
    commands: Object.fromEntries(calls.map(([, name, count]) => [name, Number(count)])),
    cpuMs: cpuMsOf(after) - cpuMsOf(before),
  };
}
