import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { joinFight, joinWithProtocol1 } from "../../bench/join/join.ts";
import { packOf } from "../../bench/join/pack.ts";
import { startDelayProxy } from "../../loadtest/delay-proxy.ts";
import { BossroomClient } from "../../src/client/index.ts";
import { dropSocket } from "../../src/colyseus/sdk.ts";
import { loadContent } from "../../src/content/index.ts";
import { partsOf } from "../../src/rooms/catalogue/parts.ts";
import { defineBossRoom } from "../../src/server/index.ts";
import { catalogueData } from "../../src/sync/catalogue.ts";
import { parseCatalogue } from "../../src/view/index.ts";
import { roomContent, startTestServer, until } from "../support/server.ts";
import { startStudioApp } from "../support/studio-app.ts";
import { spyOnParts, watch } from "./watch.ts";

it("with 300 bosses, a fight is joined in 30 kB, and protocol 1 still gets them all", async () => {
  const content = await packOf(300);
  const { url } = await startTestServer({ content });
  const target = { host: "127.0.0.1", port: Number(new URL(url).port) };
  const proxy = await startDelayProxy({ target, roundTripMs: 0 });
  onTestFinished(proxy.close);
  const boss = [...content.bosses.keys()].at(-1) ?? "";
  for (const wish of [boss, undefined]) {
    const client = new BossroomClient(`http://127.0.0.1:${proxy.port}`, { catalogue: "needed" });
    expect((await joinFight(proxy, client, wish)).bytes).toBeLessThan(30_000);
  }
  expect((await joinWithProtocol1(proxy, boss)).bytes).toBeGreaterThan(440_000);
});

it("serves a part for any page to cache for good, compressed if that is accepted, and says why not", async () => {
  const { url, service } = await startTestServer({ assetUrl: "https://cdn.example/game" });
  const { whole, base } = partsOf(service.content);
  const current = await fetch(`${url}/catalogue/current`);
  expect([current.headers.get("cache-control"), await current.json()]).toEqual([
    "no-cache",
    { whole: whole.name, assetUrl: "https://cdn.example/game/" },
  ]);
  for (const [accepted, encoding] of [["br, gzip", "gzip"], ["identity"], ["gzip;q=0"]]) {
    const headers = { "accept-encoding": accepted ?? "", origin: "https://game.example" };
    const response = await fetch(`${url}/catalogue/${base.name}`, { headers });
    expect(await response.text()).toBe(base.json.toString());
    expect(response.headers.get("content-encoding") ?? undefined).toBe(encoding);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "cache-control": expect.stringContaining("immutable"),
      "content-type": expect.stringContaining("application/json"),
      vary: expect.stringMatching(/accept-encoding/i),
    });
  }
  const hash = "0".repeat(16);
  const refused = {
    400: ["constructor", "base", `boss-${hash}`, `boss123456-${hash}`, "..%2Fhealthz", `${base.name}%0A`],
    404: [`base-${hash}`, `boss0-${hash}`, `boss99999-${hash}`, `map0-${hash}`],
  };
  for (const [status, names] of Object.entries(refused)) {
    for (const name of names) {
      const response = await fetch(`${url}/catalogue/${name}`);
      expect([name, response.status, response.headers.get("cache-control")]).toEqual([name, +status, "no-store"]);
    }
  }
});

it("a menu gets the same catalogue either way, and a session need not fetch that again", async () => {
  const { url } = await startTestServer();
  const fetched = spyOnParts();
  const client = new BossroomClient(url, { catalogue: "needed" });
  expect(await client.catalogue()).toEqual(await new BossroomClient(url).catalogue());
  await watch(await client.createParty(), roomContent()).loadCatalogue();
  expect(fetched).toEqual(["whole", "base", "mode"]);
});

it("a room hands a part out to a spectator too, but not for ever, and declines what it has not", async () => {
  const server = await startTestServer();
  const { name: part, json } = partsOf(server.service.content).base;
  await server.play({ protocol: 2 });
  const { room } = await server.play({ protocol: 2, spectate: true });
  const reasonFor = (asked: unknown) => room.request("catalogue", asked).catch(({ reason }) => reason);
  expect(await reasonFor({ part: "base-0000000000000000", offset: 0 })).toMatch(/no such part/);
  expect(await reasonFor({ part, offset: -1 })).toMatch(/offset/);
  for (const _read of [1, 2, 3]) expect(await reasonFor({ part, offset: 0 })).toMatchObject({ size: json.length });
  expect(await reasonFor({ part, offset: 0 })).toMatch(/too many times/);
});

it("a socket that comes back by the SDK's token may read a part afresh", async () => {
  const server = await startTestServer();
  const { name: part, json } = partsOf(server.service.content).base;
  const { room } = await server.play({ protocol: 2 });
  for (const _read of [1, 2, 3]) await room.request("catalogue", { part, offset: 0 });
  const { reconnectionToken, sessionId } = room;
  room.reconnection.enabled = false;
  dropSocket(room);
  await until(() => [...server.service.rooms][0]?.party.roster.members[0]?.connected === false);
  const { room: back } = await server.join((sdk) => sdk.reconnect(reconnectionToken));
  expect(back.sessionId).toBe(sessionId);
  expect(await back.request("catalogue", { part, offset: 0 })).toMatchObject({ size: json.length });
});

it("what the current content has is served without a look at any room", async () => {
  const { url, service } = await startTestServer({ content: await loadContent({ folders: ["templates/dungeon"] }) });
  const [asset] = service.content.assets.keys();
  const walk = vi.spyOn(service.rooms, Symbol.iterator as never);
  for (const path of [`assets/${asset}`, `catalogue/${partsOf(service.content).base.name}`])
    expect((await fetch(`${url}/${path}`)).status).toBe(200);
  expect(walk).not.toHaveBeenCalled();
});

it.each([{ error: "Log in" }, { hash: "abc" }, "Log in", null])("a menu takes %j for no catalogue", async (body) => {
  const portal = createServer((_request, response) => response.end(JSON.stringify(body)));
  await once(portal.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void portal.close());
  const url = `http://127.0.0.1:${(portal.address() as AddressInfo).port}`;
  for (const catalogue of ["whole", "needed"] as const)
    await expect(new BossroomClient(url, { catalogue }).catalogue()).rejects.toMatchObject({
      name: "JoinError",
      reason: "unreachable",
    });
});

it("in a studio's own app, which has no such route, sessions get their parts from the room", async () => {
  const content = roomContent();
  const url = await startStudioApp({
    boss: defineBossRoom({ content, introSeconds: 0, log: pino({ level: "silent" }) }),
  });
  const fetched = spyOnParts();
  const lean = watch(await new BossroomClient(url, { catalogue: "needed" }).quickPlay({ boss: "busy" }), content);
  await lean.ready();
  await until(() => lean.state.tick > 10);
  const { kinds } = watch(await new BossroomClient(url).joinRoom(lean.roomId), content);
  expect([kinds, fetched]).toEqual([parseCatalogue(catalogueData(content)), []]);
});
