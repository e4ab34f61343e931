import { cp, readFile } from "node:fs/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { compileContent } from "../../src/content/compile.ts";
import { findMechanics } from "../../src/content/from-data.ts";
import { loadContent, readSources } from "../../src/content/load.ts";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { summarise } from "../../src/replay/summary.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { loadPhysics } from "../../src/sim/index.ts";
import { buildCatalogue } from "../../src/sync/catalogue.ts";
import { sceneAt } from "../../src/view/index.ts";
import { startReceiver, WEBHOOK_SECRET } from "../server/results/rig.ts";
import { scratchFolder } from "../support/replay.ts";
import { startTestServer, until } from "../support/server.ts";
import { expectCatalogueKeeps } from "./catalogue.ts";

const FOLDER = "test/fixtures/format-1";
const KILLED_RUN = "5a064470-e9dc-4947-a172-f489dbe25a51";
const expected = JSON.parse(await readFile(`${FOLDER}/expected.json`, "utf8"));
const [won, abandoned] = expected.results;
const open = async (id: string) => openReplay(await readFile(`${FOLDER}/data/replays/${id}.replay`));

describe("a pack of format 1", () => {
  it("gives clients every definition that it gave then", async () => {
    // Its mechanics go by the fingerprints that they had then, which are part of the hash.
    const sources = await readSources({ folders: [`${FOLDER}/pack`], builtIn: false });
    const found = findMechanics((await open(KILLED_RUN)).content, sources.mechanics);
    const mechanics = found.flatMap(({ source }) => source ?? []);
    const catalogue = buildCatalogue(compileContent({ ...sources, mechanics })).toJSON();
    expectCatalogueKeeps(catalogue, expected.catalogue);
  });

  it("plays through every phase on top of the built-in pack, with its own mechanics acting", async () => {
    await loadPhysics();
    const content = await loadContent({ folders: [`${FOLDER}/pack`] });
    const run = startBotRun({ content, mode: "voyage", seed: "any" }, [{ ship: "skiff", skill: "competent" }]);
    onTestFinished(() => run.dispose());
    const seen = new Set<string | undefined>();
    while (!run.simulation.outcome) {
      run.advance();
      const { encounter, zones, volleys, beams, cues } = run.simulation.world;
      seen.add(encounter?.current?.phase.id);
      for (const { source } of [...zones, ...volleys, ...beams, ...cues]) seen.add(source.cause);
    }
    const abilities = ["spray", "ring", "crest", "ray", "pool", "call", "drip"].map((id) => `ability:tide.${id}`);
    expect([...seen]).toEqual(expect.arrayContaining(["rising", "high", "slack", "affix:splashing", ...abilities]));
    expect(run.simulation.outcome).toBe("victory");
  });
});

it("a data folder of format 1 keeps its results and replays, and delivers what it still owed", async () => {
  const data = await scratchFolder();
  await cp(`${FOLDER}/data`, data, { recursive: true });
  const receiver = await startReceiver();
  const adminKey = "a key for this test alone";
  const { url } = await startTestServer({ data, adminKey, webhookUrl: receiver.url, webhookSecret: WEBHOOK_SECRET });
  const get = (path: string) => fetch(`${url}/api${path}`, { headers: { authorization: `Bearer ${adminKey}` } });

  await until(() => receiver.deliveries.length === 2);
  expect(receiver.ids().sort()).toEqual([abandoned.result.id, KILLED_RUN].sort());
  const { delivery: _pending, ...owed } = abandoned;
  const killed = { result: { id: KILLED_RUN, outcome: "aborted", seed: "third", players: [{ userId: "user-3" }] } };
  expect(await (await get("/results")).json()).toMatchObject({ results: [won, owed, killed] });
  expect(await (await get(`/results?after=${won.cursor}`)).json()).toMatchObject({ results: [owed, killed] });
  expect(await (await get("/results?outcome=victory")).json()).toMatchObject({ results: [won] });
  expect(await (await get("/results?user=user-3")).json()).toMatchObject({ results: [killed] });
  const served = Buffer.from(await (await get(`/results/${won.result.id}/replay`)).arrayBuffer());
  expect(served.equals(await readFile(`${FOLDER}/data/replays/${won.result.replay}`))).toBe(true);
});

describe("a replay of format 1", () => {
  it("holds its result, plays to its end, and shows what the player's client saw", async () => {
    const replay = await open(won.result.id);
    expect(replay.verdict?.result).toMatchObject({ ...won.result, metadata: null });
    expect(JSON.stringify(summarise(replay))).toContain("Zoë");
    const playback = new Playback(replay);
    for (let tick = 1; tick <= replay.lastTick; tick++) {
      await playback.seek(tick);
      expect(sceneAt(playback.state, tick).ships).toHaveLength(2);
    }
    for (const picture of expected.pictures) {
      await playback.seek(picture.tick);
      expect(playback.state.toJSON()).toMatchObject(picture);
    }
  });

  it("that a crash cut off plays up to the cut", async () => {
    const replay = await open(KILLED_RUN);
    const playback = new Playback(replay);
    await playback.seek(replay.lastTick);
    expect(replay).toMatchObject({ isCut: true, lastTick: 120 });
    expect(sceneAt(playback.state, 120).boss?.kind.name).toBe("The Tide");
  });
});
