import { expect, it } from "vitest";
import { type Content, loadContent } from "../../src/content/index.ts";
import { ContentReloader } from "../../src/server/content-reloader.ts";
import { bodyWith, load } from "../content/assets/packs.ts";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { png } from "../content/tiled/maps.ts";
import { expectPlaying } from "../support/process.ts";
import { roomContent, startTestServer, until } from "../support/server.ts";
import { startWatchedServer } from "./watched.ts";

const withEnemy = (id: string) => roomContent([{ enemies: { [id]: { health: 1 } } }]);

it("keeps the last good pack through a bad one, of which players hear nothing", async () => {
  const folder = tempPack({ ...bodyWith({}), "more.yaml": "enemies:\n  orb: { health: 5 }" });
  const read = () => loadContent({ folders: [folder], builtIn: false });
  const content = await read();
  const { service, logs, fight } = await startWatchedServer({ content });
  const player = await fight();
  writeFiles(folder, { "more.yaml": "enemies:\n  orb: { health: lots }" });

  const problems = [{ file: expect.stringMatching(/more\.yaml$/), line: 2, field: "enemies.orb.health" }];
  expect(await new ContentReloader(service, read).reloadAndLog("signal")).toMatchObject({
    hash: content.hash,
    problems,
  });
  expect(logs).toMatchObject([{ msg: "content refused", problems }]);
  expect(service.content).toBe(content);
  await expectPlaying(player);
  expect(player.room.state.lobby.problems).toHaveLength(0);
});

it.each([
  ["throws", () => Promise.reject(new Error("no bucket")), "no bucket"],
  ["gives something else", () => ({}) as Content, "loadContent"],
])("refuses a function that %s, and reloads again later", async (_how, fail, message) => {
  const { service } = await startTestServer();
  const [before, after] = [service.content, withEnemy("a")];
  const loads = [() => after, fail];
  const reloader = new ContentReloader(service, () => loads.pop()?.() ?? before);
  expect(await reloader.reload()).toMatchObject({ problems: [{ message: expect.stringContaining(message) }] });
  expect(await reloader.reload()).toEqual({ hash: after.hash, previousHash: before.hash, warnings: [] });
});

it("runs one reload at a time, and one more for all who ask meanwhile", async () => {
  const { service } = await startTestServer();
  const [before, first, second] = [service.content, withEnemy("a"), withEnemy("b")];
  const loading: ((content: Content) => void)[] = [];
  const reloader = new ContentReloader(service, () => new Promise((resolve) => loading.push(resolve)));
  const slow = reloader.reload();
  await until(() => loading.length > 0);
  const later = [reloader.reload(), reloader.reload()];
  await new Promise(setImmediate);
  expect(loading).toHaveLength(1);
  loading[0]?.(first);
  expect(await slow).toMatchObject({ hash: first.hash, previousHash: before.hash });
  await until(() => loading.length > 1);
  loading[1]?.(second);
  for (const reload of later) expect(await reload).toMatchObject({ hash: second.hash, previousHash: first.hash });
  expect(loading).toHaveLength(2);
  expect(service.content).toBe(second);
});

it("serves the assets of an older content for as long as a room has it", async () => {
  const drawn = (size: number) => load({ ...bodyWith({ sprite: "a.png" }), "a.png": png(size, size) });
  const [before, after] = [await drawn(4), await drawn(5)];
  const { url, service, fight } = await startTestServer({ content: before });
  const player = await fight();
  const statuses = ({ assets }: Content) =>
    Promise.all([...assets.keys()].map(async (name) => (await fetch(`${url}/assets/${name}`)).status));

  await new ContentReloader(service, () => after).reload();
  await expectPlaying(player);
  expect(player.room.state.run).toBe(1);
  expect(player.hosted.party.content).toBe(before);
  expect([await statuses(before), await statuses(after)].flat()).toEqual([200, 200, 200, 200]);
  await player.room.leave();
  await until(() => service.rooms.size === 0);
  expect(await statuses(before)).toEqual([404, 404]);
});
