import { readFile, rm } from "node:fs/promises";
import path from "node:path";
import { Protocol } from "@colyseus/core";
import { expect, it } from "vitest";
import { sceneAt } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { tinyData } from "../check/packs.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { cells, map, objects, png, props } from "../content/tiled/maps.ts";
import { openSocket, reserve } from "../server/raw.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent, startTestServer, until, wordyEnemies } from "../support/server.ts";

/** Two levels in a hall with a door, and with this many specks of wall where nobody goes. */
async function hallWith(specks: number) {
  const speck = (_: unknown, at: number) => ({
    type: "wall",
    x: at % 90,
    y: 0.1 * Math.floor(at / 90),
    width: 0.5,
    height: 0.05,
  });
  const things = objects([
    { name: "start", x: 50, y: 60 },
    { name: "boss", x: 50, y: 50 },
    { name: "gate", type: "door", x: 0, y: 80, width: 100, height: 2, ...props({ open: true }) },
    ...Array.from({ length: specks }, speck),
  ]);
  const closing = [{ when: { after: 0.2 }, do: [{ close: "gate" }] }];
  const levels = [{ kind: "normal", map: "hall.tmj", duration: 1, triggers: closing }, { kind: "boss" }];
  const folder = tempPack({
    "all.yaml": JSON.stringify(tinyData({ arena: { map: "hall.tmj" } }, { runs: { delve: { levels } } })),
    "hall.tmj": JSON.stringify(map([cells([[0, 0, 1]]), things], props({ scale: 40 }))),
    "tiles.png": png(40, 20),
  });
  const content = await loadContent({ folders: [folder], builtIn: false });
  await rm(folder, { recursive: true });
  return content;
}

it("serves a map's art and images, and nothing else under their route", async () => {
  const { url } = await startTestServer({ content: await hallWith(0) });
  const { maps } = (await (await fetch(`${url}/catalogue`)).json()) as { maps: { art: string }[] };
  const artUrl = new URL(`/assets/${maps[0]?.art}`, url);
  const { tiles } = (await (await fetch(artUrl)).json()) as { tiles: Record<number, { image: string }> };
  const image = await fetch(new URL(tiles[1]?.image ?? "", artUrl));
  expect(Buffer.from(await image.arrayBuffer())).toEqual(png(40, 20));
  expect([image.headers.get("content-type"), image.headers.get("cache-control")]).toEqual([
    "image/png",
    expect.stringContaining("immutable"),
  ]);
  for (const name of ["tiles.png", "hall.tmj", "..%2Fall.yaml", "constructor"])
    expect((await fetch(`${url}/assets/${name}`)).status).toBe(404);
});

it("refuses a map to a protocol 1 client", async () => {
  const server = await startTestServer({ content: await hallWith(0) });
  await expect(server.play()).rejects.toMatchObject({ code: 403, message: expect.stringContaining("has a map") });
});

it("sends the walls neither with the first state nor in a patch", async () => {
  const server = await startTestServer({ content: await hallWith(4000) });
  const { room } = await server.play({ protocol: 2, mode: "delve" });
  const seat = await reserve(server.url, { protocol: 2, spectate: true }, `joinById/${room.roomId}`);
  const { socket } = await openSocket(server.url, seat);
  const [states, patches]: [number[], number[]] = [[], []];
  socket.on("message", (frame: Buffer) => {
    if (((frame[0] ?? 0) & 0x1f) === Protocol.ROOM_STATE) states.push(frame.length);
    else patches.push(frame.length);
  });
  await until(() => states.length > 0);
  room.send("ready");
  await until(() => room.state.level.number === 2 && room.state.boss.bars.length > 0);
  expect(room.state.map.toJSON()).toMatchObject({ kind: 0, doors: [{ open: false }] });
  expect([states.length, patches.length > 10]).toEqual([1, true]);
  expect(Math.max(...states, ...patches)).toBeLessThan(1000);
});

it("keeps a client that is still reading a large first state", async () => {
  const content = roomContent([wordyEnemies(41, "x".repeat(4000))]);
  const { hosted } = await (await startTestServer({ content })).play();
  const [client] = hosted.clients;
  const staysWith = (bufferedAmount: number) => {
    // Loopback would take all of it at once.
    Object.defineProperty(client?.ref, "bufferedAmount", { value: bufferedAmount, configurable: true });
    (hosted as unknown as { dropStalledClients(): void }).dropStalledClients();
    return client?.ref.readyState === 1;
  };
  expect([staysWith(800_000), staysWith(1_000_000)]).toEqual([true, false]);
});

it("records a replay that verifies and plays without the map's files, and differs once a wall is moved", async () => {
  const file = path.join(await scratchFolder(), "run.replay");
  const { result } = await recordRun(file, { content: await hallWith(3), seed: "seed", mode: "delve" }, 2, 900);
  expect(result.outcome).toBe("victory");
  const replay = await openReplay(await readFile(file));
  expect(await verifyReplay(replay)).toMatchObject({ status: "verified" });
  const playback = new Playback(replay);
  await playback.seek(29);
  const { map: seen } = sceneAt(playback.state, 29);
  expect([seen?.kind.outlines.length, seen?.doors]).toMatchObject([4, [{ name: "gate", open: false }]]);

  const changed = await rewrite(await readFile(file), (_, { maps }) => {
    Object.assign(maps?.[0] as object, { halfWidth: 1999 });
  });
  expect((await verifyReplay(await openReplay(changed))).status).not.toBe("verified");
});
