import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { heartbeatKeyOf } from "../../src/server/cluster/heartbeats.ts";
import { begin, expectPlaying, packWithHook, scratchFolder } from "../support/process.ts";
import { until } from "../support/server.ts";
import { startCluster } from "./cluster.ts";

const level = { kind: "boss", boss: "dummy" };
const bossNamed = (id: string) => ({ boss: { id, bodies: { core: { health: 1e6, at: { y: -300 } } } } });

function packOf(...files: object[]) {
  const pack = scratchFolder();
  for (const [index, data] of files.entries()) writeFileSync(path.join(pack, `${index}.yaml`), JSON.stringify(data));
  return pack;
}

it("on different packs, a room goes to the process that can play it, whichever was asked", async () => {
  const older = packOf({ runs: { trek: { levels: [level] } } });
  const newer = packOf({ runs: { trek: { levels: [level, level] }, raid: { levels: [level] } } }, bossNamed("hydra"));
  const { a, b, roomCounts } = await startCluster(["--content", older], ["--content", newer, "--max-rooms", "8"]);
  for (const entry of [a, b])
    for (const order of [{ boss: "hydra" }, { mode: "raid" }, { mode: "trek", level: 2 }]) await entry.order(order);
  await expectPlaying(await begin(await a.enter(await a.order({ boss: "hydra" }))));
  await expectPlaying(await b.fight({ boss: "hydra", private: true }));
  expect(await roomCounts()).toEqual([0, 8]);

  for (const entry of [a, b]) {
    const refusalOf = async (order: object) => (await entry.api("POST", "/rooms", order)).body;
    expect(await refusalOf({ boss: "hydra" })).toMatchObject({ code: 503, error: expect.stringContaining("full") });
    expect(await refusalOf({ boss: "dumy" })).toMatchObject({
      ...{ code: 400, field: "boss" },
      error: expect.stringContaining('Did you mean "dummy"?'),
    });
    expect(await refusalOf({ mode: "trak" })).toMatchObject({ code: 400, field: "mode" });
    expect(await refusalOf({ mode: "trek", level: 3 })).toMatchObject({ code: 400, field: "level" });
    await entry.order({ mode: "trek" });
  }
  expect(await roomCounts()).toEqual([2, 8]);

  writeFileSync(path.join(older, "hydra.yaml"), JSON.stringify(bossNamed("hydra")));
  a.signal("SIGHUP");
  await a.waitFor(() => a.logs().some(({ msg }) => msg === "content reloaded"));
  await b.order({ boss: "hydra" });
  expect(await roomCounts()).toEqual([3, 8]);
});

it("a room goes to the process with the least load, not the fewest rooms, and nowhere once all are busy", async () => {
  const pack = packWithHook(
    "dear",
    "const onUpdate = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 8);",
  );
  const { redis, a, b, roomCounts } = await startCluster([...pack, "--max-load", "50"], ["--max-load", "8"]);
  await a.fight({ boss: "dear" });
  await until(async () => JSON.parse((await redis.client.get(heartbeatKeyOf(a.processId))) ?? "{}").load > 0.2);
  for (const entry of [a, b, a, b, a]) await entry.order();
  expect(await roomCounts()).toEqual([1, 5]);

  const answers = await Promise.all(Array.from({ length: 20 }, () => b.api("POST", "/rooms", {})));
  const refusals = answers.filter(({ status }) => status !== 201).map(({ body }) => body);
  expect(refusals.length).toBeGreaterThan(8);
  for (const body of refusals) expect(body).toMatchObject({ code: 503, error: expect.stringContaining("--max-load") });
  expect((await roomCounts())[1]).toBeLessThanOrEqual(8);
});
