import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { shareResults } from "../../../src/server/admin/index.ts";
import { mergePages } from "../../../src/server/admin/result-sources.ts";
import type { StoredResult } from "../../../src/server/results/index.ts";
import { cursorAt } from "../../../src/server/store/cursor.ts";
import { eventually, resultFor, startReceiver, startResults, tempFolder } from "../results/rig.ts";
import { stepClock } from "../store/rig.ts";
import { startApi } from "./api.ts";

const idsOf = (results: StoredResult[]) => results.map(({ result }) => result.id);

/** Two data folders on one presence, as two processes of a cluster have. Only the far one has a webhook. */
async function startPair() {
  const receiver = await startReceiver();
  const [near, far] = await Promise.all([startResults(), startResults({ url: receiver.url })]);
  const { call } = await startApi(near);
  await shareResults(near.results);
  await shareResults(far.results, "far");
  return { call, receiver, near, far };
}

test("pages run through the results of every process once, in order, and resume later", async () => {
  const { call, near, far } = await startPair();
  const ids = ["a", "b", "c", "d", "e", "f", "g"];
  for (const id of ids) await ("adef".includes(id) ? near : far).save(resultFor(id));
  const whole = await eventually(async () => {
    const { results } = (await call("GET", "/results")).body;
    expect(idsOf(results).sort()).toEqual(ids);
    return results as StoredResult[];
  });
  expect(whole.map(({ storedAt }) => storedAt)).toEqual(whole.map(({ storedAt }) => storedAt).sort());

  let page = (await call("GET", "/results?limit=3")).body;
  const pages = [idsOf(page.results)];
  while (page.hasMore) {
    page = (await call("GET", `/results?limit=3&after=${page.next}`)).body;
    pages.push(idsOf(page.results));
  }
  expect(pages).toEqual([0, 3, 6].map((start) => idsOf(whole.slice(start, start + 3))));

  const { next } = page;
  expect((await call("GET", `/results?after=${next}`)).body).toEqual({ results: [], next, hasMore: false });
  await far.save(resultFor("later"));
  await eventually(async () =>
    expect(idsOf((await call("GET", `/results?after=${next}`)).body.results)).toEqual(["later"]),
  );
  const since = whole[4]?.storedAt ?? "";
  const recent = whole.filter(({ storedAt }) => storedAt >= since);
  expect(idsOf((await call("GET", `/results?since=${since}`)).body.results)).toEqual([...idsOf(recent), "later"]);
});

test("a page stops short of what a process with a slower clock could still store", () => {
  const at = (...timesMs: number[]) => timesMs.map((timeMs) => ({ cursor: cursorAt(timeMs, "id") }) as StoredResult);
  const fast = { results: at(900, 1000, 5000), horizon: cursorAt(6000) };
  const slow = { results: at(950), horizon: cursorAt(1000) };
  expect(mergePages([fast, slow], { after: "", limit: 10, filter: {} })).toEqual({
    results: at(900, 950),
    next: cursorAt(950, "id"),
    hasMore: false,
  });
});

test("a result is found and delivered again on the process that has it, even while another is out of order", async () => {
  const { call, receiver, near, far } = await startPair();
  await Promise.all([near.save(resultFor("here")), far.save(resultFor("there"))]);
  await far.delivered();
  expect((await call("GET", "/results/there")).body).toMatchObject({ delivery: { status: "delivered", attempts: 1 } });
  expect((await call("POST", "/results/there/redeliver")).status).toBe(202);
  await eventually(() => expect(receiver.ids()).toEqual(["there", "there"]));
  expect((await call("POST", "/results/here/redeliver")).body.error).toContain("--webhook-url");
  expect((await call("GET", "/results/nowhere")).status).toBe(404);
  expect((await call("POST", "/results/nowhere/redeliver")).status).toBe(404);

  const dataFolder = path.join(tempFolder(), "file");
  writeFileSync(dataFolder, "");
  await shareResults((await startResults({ place: { data: dataFolder } })).results, "broken");
  expect((await call("GET", "/results/there")).status).toBe(200);
  expect((await call("GET", "/results/nowhere")).status).toBe(503);
  expect((await call("GET", "/results")).status).toBe(503);
});

test("a process whose clock was once ahead has no result held back, and makes a reader miss none", async () => {
  const { call, near, far } = await startPair();
  await stepClock(far.store, 86_400_000);
  await far.save(resultFor("ahead"));
  await stepClock(far.store, 0);
  await far.save(resultFor("back"));
  const { results, next } = (await call("GET", "/results")).body;
  expect(idsOf(results)).toEqual(["ahead", "back"]);
  await near.save(resultFor("later"));
  expect(idsOf((await call("GET", `/results?after=${next}`)).body.results)).toEqual(["later"]);
});

test("a bad query names its parameter, and a server with no data folder says so", async () => {
  const { call } = await startApi();
  for (const query of [
    "limit=0",
    "limit=201",
    "limit=x",
    "limit=1&limit=2",
    "after=7",
    "since=monday",
    "page=2",
    "user=",
    "user=a&user=b",
    "outcome=won",
  ]) {
    expect((await call("GET", `/results?${query}`)).body).toMatchObject({ code: 400, field: query.split("=")[0] });
  }
  for (const url of ["/results", "/results/a"]) {
    expect((await call("GET", url)).body).toEqual({ code: 409, error: expect.stringContaining("--data") });
  }
});

test("a filter holds across processes, even one of version 0.1, which ignores it", async () => {
  const { call, near, far } = await startPair();
  const old = await startResults();
  const page = old.results.page.bind(old.results);
  old.results.page = ({ after, limit }) => page({ after, limit });
  await shareResults(old.results, "old");
  const shelves = [old, old, near, old, old, far, old];
  const wanted: string[] = [];
  for (let run = 0; run < 30; run++) {
    if (run % 5 === 0) wanted.push(`run-${run}`);
    await shelves[run % shelves.length]?.save(
      resultFor(`run-${run}`, { outcome: run % 5 === 0 ? "defeat" : "victory" }),
    );
  }
  await eventually(async () => expect((await call("GET", "/results")).body.results).toHaveLength(30));

  for (const limit of [1, 2, 50]) {
    const seen: string[] = [];
    for (let after = cursorAt(0), hasMore = true; hasMore; ) {
      const { body } = await call("GET", `/results?outcome=defeat&boss=warden&limit=${limit}&after=${after}`);
      seen.push(...idsOf(body.results));
      [after, hasMore] = [body.next, body.hasMore];
    }
    expect(seen.sort()).toEqual(wanted.sort());
  }
});
