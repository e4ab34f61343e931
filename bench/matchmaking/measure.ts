import { setTimeout as delay } from "node:timers/promises";
import { spreadOf } from "../../src/statistics.ts";
import type { Figure } from "../figure.ts";
import { ratioOf } from "../figure.ts";
import { type MeasuredCluster, withCluster } from "./cluster.ts";
import { usageDuring } from "./redis-usage.ts";

const [FEW, MANY] = [2500, 25_000];
const ROUNDS = 7;
const REQUESTS_A_ROUND = 100;
const IDLE_SECONDS = 5;

/** A cost that grew with the rooms would have a ratio of 10. The limits leave room only for noise. */
const COSTS = {
  bytes: { name: "Redis bytes", unit: "B", atMost: 1.25 },
  redisMs: { name: "Redis CPU", unit: "ms", atMost: 1.5 },
  serverMs: { name: "server CPU", unit: "ms", atMost: 1.5 },
  waitMs: { name: "time", unit: "ms", atMost: 1.5 },
};
type Cost = Record<keyof typeof COSTS, number>;

/** What each kind of join and an idle second cost, in two clusters that take turns. */
export function measureMatchmaking(): Promise<Figure[]> {
  return withCluster(FEW, (few) =>
    withCluster(MANY, async (many) => {
      const compare = async (kind: string, measure: (cluster: MeasuredCluster) => Promise<Cost>): Promise<Figure[]> => {
        const rounds: [Cost, Cost][] = [];
        for (let round = 0; round <= ROUNDS; round++) rounds.push([await measure(few), await measure(many)]);
        // The first round warms up.
        return figuresOf(kind, rounds.slice(1));
      };
      const idle = await compare("An idle second", (cluster) => costOf(cluster, IDLE_SECONDS, () => delay(1000)));
      const figures = idle.filter(({ name }) => !name.includes(COSTS.waitMs.name));
      for (const kind of Object.keys(few.requests)) {
        const request = (cluster: MeasuredCluster) => cluster.requests[kind] as () => Promise<void>;
        figures.push(...(await compare(kind, (cluster) => costOf(cluster, REQUESTS_A_ROUND, request(cluster)))));
      }
      return figures;
    }),
  );
}

/** Of doing it once, on average. */
async function costOf({ redis, cpuMs }: MeasuredCluster, times: number, act: () => Promise<void>): Promise<Cost> {
  const cpuBeforeMs = await cpuMs();
  const startMs = performance.now();
  const usage = await usageDuring(redis, async () => {
    for (let time = 0; time < times; time++) await act();
  });
  const waitMs = (performance.now() - startMs) / times;
  const serverMs = ((await cpuMs()) - cpuBeforeMs) / times;
  return { bytes: usage.bytes / times, redisMs: usage.cpuMs / times, serverMs, waitMs };
}

function figuresOf(kind: string, rounds: readonly [Cost, Cost][]): Figure[] {
  const [fewName, manyName] = [FEW, MANY].map((count) => count.toLocaleString("en"));
  return (Object.keys(COSTS) as (keyof Cost)[]).flatMap((cost) => {
    const { name, unit, atMost } = COSTS[cost];
    const [few, many] = [rounds.map(([first]) => first[cost]), rounds.map(([, second]) => second[cost])];
    return [
      { name: `${kind}, ${name}, ${fewName} listings`, unit, ...spreadOf(few) },
      { name: `${kind}, ${name}, ${manyName} listings`, unit, ...spreadOf(many) },
      { name: `${kind}, ${name}, ${manyName} / ${fewName}`, unit: "x", ...ratioOf(many, few), atMost },
    ];
  });
}
