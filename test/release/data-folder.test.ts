import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, it, onTestFinished } from "vitest";
import type { RunResult } from "../../src/client/index.ts";
import { scratchFolder } from "../support/process.ts";
import { until } from "../support/server.ts";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { clientOf, FIRE_NORTH, play, startRun } from "./player.ts";
import { roomPackFlags, serve } from "./server.ts";

const ADMIN_KEY = "admin-key-for-tests";
const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
const VERIFIED = { exitCode: 0, json: { verification: { status: "verified" } } };
const UNVERIFIABLE = { exitCode: 2, json: { verification: { status: "unverifiable" } } };

/** A studio's backend. `accepted` holds what it acknowledged, with a good signature. */
async function startBackend() {
  const backend = { isUp: true, refused: 0, accepted: [] as RunResult[] };
  const http = createServer(async (request, response) => {
    const body = new Webhook(WEBHOOK_SECRET).verify(await text(request), request.headers as Record<string, string>);
    if (backend.isUp) backend.accepted.push((body as { data: RunResult }).data);
    else backend.refused++;
    response.writeHead(backend.isUp ? 204 : 500).end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return Object.assign(backend, { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/` });
}

const get = (url: string, route: string) =>
  fetch(`${url}/api${route}`, { headers: { authorization: `Bearer ${ADMIN_KEY}` } });

async function readResults(url: string, query = "") {
  const page = await (await get(url, `/results${query}`)).json();
  return (page as { results: { result: RunResult; cursor: string; delivery: { status: string } }[] }).results;
}

it.each(RELEASES)("a data folder that $name was killed on opens whole", async (release) => {
  const [data, backend] = [scratchFolder(), await startBackend()];
  const webhook = ["--webhook-url", backend.url, "--webhook-secret", WEBHOOK_SECRET];
  const flags = [...roomPackFlags(), "--data", data, "--admin-key", ADMIN_KEY, ...webhook];
  const replayFile = (id: string) => path.join(data, "replays", `${id}.replay`);
  const fight = async (url: string, boss: string) => {
    const player = await play(clientOf(release, url).createParty({ name: "Zoë", boss }), FIRE_NORTH);
    await startRun(player);
    return player.session;
  };
  const finish = async (url: string, boss: string) => {
    const session = await fight(url, boss);
    return (await until(() => session.result)).result.id;
  };

  // The release delivers a victory, fails to deliver a defeat, and is killed during a third run.
  const old = await serve(release, flags);
  const wonId = await finish(old.url, "paper");
  await until(async () => (await readResults(old.url))[0]?.delivery.status === "delivered");
  backend.isUp = false;
  const lostId = await finish(old.url, "reaper");
  const unfinished = await fight(old.url, "dummy");
  await until(() => backend.refused > 0 && unfinished.state.tick > 90);
  const ids = readdirSync(path.join(data, "replays")).map((file) => path.basename(file, ".replay"));
  const killedId = String(ids.find((id) => id !== wonId && id !== lostId));
  await until(async () => (await release.report("replay", replayFile(killedId))).json.seconds > 0);
  const [won, lost] = await readResults(old.url);
  expect([won, lost]).toMatchObject([
    { result: { id: wonId, outcome: "victory" } },
    { result: { id: lostId, outcome: "defeat" }, delivery: { status: "pending" } },
  ]);
  await old.stop("SIGKILL");
  const replays = [];
  for (const id of [wonId, lostId, killedId]) {
    const { json: summary } = await release.report("replay", replayFile(id));
    replays.push({ id, summary, bytes: readFileSync(replayFile(id)) });
  }
  expect(replays.map(({ summary }) => summary.isCut)).toEqual([false, false, true]);

  backend.isUp = true;
  const { url } = await serve(WORKING_COPY, flags);
  const delivery = { status: "delivered" };
  const killed = { id: killedId, roomId: unfinished.roomId, outcome: "aborted", players: [{ name: "Zoë" }] };
  const owed = [
    { ...lost, delivery },
    { result: killed, delivery },
  ];
  await expect.poll(() => readResults(url), { timeout: 30_000 }).toMatchObject([won, ...owed]);
  expect(await readResults(url, `?after=${won?.cursor}`)).toMatchObject(owed);
  expect(backend.accepted.map(({ id }) => id).sort()).toEqual([...ids].sort());
  expect(backend.accepted.find(({ id }) => id === lostId)).toMatchObject(Object(lost?.result));

  // The folder takes new runs too, and the replay of one tells which rules the new build has.
  const newId = await finish(url, "paper");
  await until(async () => (await readResults(url)).length === 4);
  const { rulesVersion } = (await WORKING_COPY.report("replay", replayFile(newId))).json;
  expect(rulesVersion).toBeGreaterThanOrEqual(replays[0]?.summary.rulesVersion);

  for (const { id, summary, bytes } of replays) {
    const served = Buffer.from(await (await get(url, `/results/${id}/replay`)).arrayBuffer());
    expect(served.equals(bytes), `the replay of ${id}`).toBe(true);
    const report = await WORKING_COPY.report("replay", replayFile(id), "--verify");
    // The timeline's text is for people, and may change.
    const timeline = summary.timeline.map(({ second }: { second: number }) => ({ second }));
    expect(report.json).toMatchObject({ ...summary, timeline });
    expect(report).toMatchObject(summary.rulesVersion === rulesVersion ? VERIFIED : UNVERIFIABLE);
  }
});
