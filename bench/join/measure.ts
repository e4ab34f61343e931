import { type DelayProxy, startDelayProxy } from "../../loadtest/delay-proxy.ts";
import { BossroomClient } from "../../src/client/index.ts";
import { createServer } from "../../src/server/index.ts";
import { spreadOf } from "../../src/statistics.ts";
import { type Figure, one } from "../figure.ts";
import { type Join, joinFight, joinWithProtocol1 } from "./join.ts";
import { packOf } from "./pack.ts";

const BOSSES = 300;
const TARGET_KILOBYTES = 30;
const SLOW_LINK = { bitsPerSecond: 256_000, roundTripMs: 100 };
/** As many as there are built-in bosses for the rest to be modelled on. */
const ROUNDS = 6;

/** What it takes to join a fight on a server with a large pack. Each cold join has a client of its own. */
export async function measureJoins(): Promise<Figure[]> {
  const content = await packOf(BOSSES);
  const server = await createServer({ port: 0, logLevel: "silent", content, roomsPerMinute: 1000 });
  const target = { host: "127.0.0.1", port: Number(new URL(server.url).port) };
  const slow = await startDelayProxy({ target, ...SLOW_LINK });
  const fast = await startDelayProxy({ target, roundTripMs: 0 });
  const clientFor = ({ port }: DelayProxy, catalogue: "whole" | "needed"): BossroomClient =>
    new BossroomClient(`http://127.0.0.1:${port}`, { catalogue });
  const joins: Record<"named" | "warm" | "random", Join[]> = { named: [], warm: [], random: [] };
  try {
    const bosses = [...content.bosses.keys()].slice(-ROUNDS);
    for (const boss of bosses) {
      const client = clientFor(slow, "needed");
      joins.named.push(await joinFight(slow, client, boss));
      joins.warm.push(await joinFight(slow, client, boss));
      joins.random.push(await joinFight(slow, clientFor(slow, "needed")));
    }
    const [boss = ""] = bosses;
    const client = clientFor(slow, "whole");
    const [whole, warmWhole] = [await joinFight(slow, client, boss), await joinFight(slow, client, boss)];
    const cold = [...joins.named, ...joins.random];
    return [
      kilobytes("A named boss", joins.named),
      kilobytes("A random boss", joins.random),
      {
        name: `Bytes to join, with ${BOSSES} bosses and \`catalogue: "needed"\`, at the most`,
        unit: "kB",
        ...one(Math.max(...cold.map(({ bytes }) => bytes)) / 1000),
        atMost: TARGET_KILOBYTES,
      },
      kilobytes("The named boss again, with a warm cache", joins.warm),
      kilobytes("With the whole catalogue", [whole]),
      kilobytes("With the whole catalogue again, with a warm cache", [warmWhole]),
      kilobytes("Protocol 1, on a fast link", [await joinWithProtocol1(fast, boss)]),
      { name: "Time at 256 kbit/s and 100 ms", unit: "s", ...spreadOf(cold.map(({ seconds }) => seconds)) },
      { name: "The same, with the whole catalogue", unit: "s", ...one(whole.seconds) },
    ];
  } finally {
    await Promise.all([slow.close(), fast.close(), server.close()]);
  }
}

function kilobytes(name: string, joins: readonly Join[]): Figure {
  return { name, unit: "kB", ...spreadOf(joins.map(({ bytes }) => bytes / 1000)) };
}
