import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import type { RunResult } from "../../../src/schema/index.ts";
import type { BufferedRecord } from "../../../src/server/recovery/saving/buffered-record.ts";
import { MAX_UNSAVED } from "../../../src/server/recovery/saving/unsaved-results.ts";
import { FIRE_NORTH, hold, until } from "../../support/server.ts";
import { resultFor, tempFolder, unplug } from "../results/rig.ts";
import { query, startStoring } from "./rig.ts";

/** Reports results as a room would, without playing their runs. */
function recordOn({ service }: Awaited<ReturnType<typeof startStoring>>, journalBytes = 0) {
  const record = service.createRecord?.("room") ?? expect.unreachable();
  const snapshot = { saved: "{}", content: service.content, runId: "run", checkpoint: undefined };
  let lastTick = 0;
  record.open({
    takeChanges: () => ({
      snapshot,
      journal: [{ lastTick: ++lastTick, batch: "x".repeat(journalBytes), levelStart: null }],
    }),
    canMove: false,
    move: async () => false,
    evict: () => {},
  });
  return record;
}

it("a disk that fails aborts no live run, and all catches up once it is back", async () => {
  const heard: RunResult[] = [];
  const server = await startStoring({ onResult: (result) => void heard.push(result) });
  const live = await server.fight({ private: true });
  const plugIn = unplug(server.data);
  const winner = await server.fight({ private: true, boss: "paper" });
  hold(winner.room, FIRE_NORTH);
  expect(await until(() => winner.messages.result?.[0])).toMatchObject({ saved: false });
  expect(heard).toMatchObject([{ outcome: "victory" }]);
  expect((await fetch(`${server.url}/healthz`)).headers.get("connection")).toBe("close");
  const { tick } = live.room.state;
  plugIn();
  await until(() => server.results().length > 0 && server.journalledTick() >= tick);
  expect(heard).toEqual(server.results());

  const next = await startStoring({ data: await server.crash() });
  expect((await next.comeBack(live.place)).room.state.tick).toBeGreaterThanOrEqual(tick);
});

it("a run is not shown while its start is being tried again", async () => {
  const server = await startStoring();
  const { room, hosted } = await server.play();
  await hosted.saved();
  const plugIn = unplug(server.data);
  room.send("ready");
  await until(() => server.lines.some(({ msg }) => msg.startsWith("Results cannot be stored")));
  plugIn();
  await until(() => room.state.run > 0);
  expect(query(server.data, "SELECT run_id FROM rooms")).toEqual([{ run_id: hosted.inspect().run?.id }]);
});

it("a folder that is unwritable at start takes its results once it is put right", async () => {
  const data = path.join(tempFolder(), "data");
  writeFileSync(data, "in the way");
  const server = await startStoring({ data, replays: false });
  const record = recordOn(server);
  await expect(record.report(resultFor("a"), undefined)).rejects.toThrow("Results cannot be stored");
  record.end("closed");
  rmSync(data);
  await until(async () => (await fetch(`${server.url}/readyz`)).ok && server.results().length > 0);
  expect(server.results()).toEqual([resultFor("a")]);
});

it("a run keeps its first result", async () => {
  const server = await startStoring();
  const record = recordOn(server);
  await record.report(resultFor("a"), undefined);
  await expect(record.report(resultFor("a", { outcome: "defeat" }), undefined)).rejects.toThrow("another result");
  record.end("closed");
  expect(server.results()).toEqual([resultFor("a")]);
});

it("only so many results wait in memory, and one that is given up goes to the log without its metadata", async () => {
  const server = await startStoring();
  const record = recordOn(server);
  unplug(server.data);
  const ids = Array.from({ length: MAX_UNSAVED + 1 }, (_, index) => `run-${index}`);
  await Promise.allSettled(ids.map((id) => record.report(resultFor(id, { metadata: "private" }), undefined)));
  const logged = () => server.lines.flatMap(({ result }) => result?.id ?? []);
  expect(logged()).toEqual([ids.at(-1)]);
  await server.close();
  expect(logged().sort()).toEqual(ids.sort());
  expect(JSON.stringify(server.lines)).not.toContain("private");
});

it("a room that opens and closes during an outage leaves nothing to write", async () => {
  const server = await startStoring();
  const plugIn = unplug(server.data);
  const record = recordOn(server) as BufferedRecord;
  await record.flush();
  record.end("closed");
  expect(record.isDone).toBe(true);
  plugIn();
});

it("closing gives the disk a last try", async () => {
  const server = await startStoring();
  const record = recordOn(server);
  const plugIn = unplug(server.data);
  await expect(record.report(resultFor("a"), undefined)).rejects.toThrow();
  plugIn();
  record.end("closed");
  await server.close();
  expect(server.results()).toEqual([resultFor("a")]);
});

it("a journal that outgrows the memory is dropped, and its run is then not offered for restoring", async () => {
  const server = await startStoring({ unsavedMegabytes: 1 });
  const plugIn = unplug(server.data);
  const record = recordOn(server, 600_000);
  await until(() => server.logged("journal dropped, for want of memory").length > 0);
  await record.flush();
  expect(await (await fetch(`${server.url}/metrics`)).text()).toContain("\nbossroom_unsaved_bytes 0\n");
  plugIn();
  expect(await until(() => query(server.data, "SELECT saved FROM rooms")[0])).toMatchObject({ saved: null });
  expect(server.journalledTick()).toBe(0);
  record.end("closed");
});
