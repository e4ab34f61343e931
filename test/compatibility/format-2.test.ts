import { cp } from "node:fs/promises";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startTestServer, until } from "../support/server.ts";
import { expectCatalogueKeeps } from "./catalogue.ts";
import { expected, expectStoreOpensWhole, FOLDER, loadPack } from "./format-2.ts";

it("a pack of the second release gives clients every definition that it gave then", async () => {
  const { url } = await startTestServer({ content: await loadPack() });
  const catalogue = await (await fetch(`${url}/catalogue`)).json();
  const { hash: _hash, ...sections } = expected.catalogue;
  expectCatalogueKeeps(catalogue, sections);
});

it("a data folder of database version 2 keeps its results, rooms and replays", async () => {
  const data = scratchFolder();
  await cp(`${FOLDER}/data`, data, { recursive: true });
  await expectStoreOpensWhole("sqlite", { data });
});

it("the frames that a client of protocol 2 sent do what they did then", async () => {
  const { join } = await startTestServer({ content: await loadPack() });
  const { room, hosted, ship } = await join((sdk) => sdk.create("boss", { protocol: 2, private: true, mode: "canal" }));
  const send = (name: string) => room.connection.send(Buffer.from(expected.frames[name], "base64"));
  send("ready");
  await until(() => room.state.run > 0);
  send("fireNorth");
  const timer = setInterval(send, 1000 / 30, "sameInput");
  onTestFinished(() => clearInterval(timer));
  await until(() => room.state.level.number === 2);
  const { x } = ship() ?? expect.unreachable();

  send("hail");
  send("castThird");
  await until(() => ship()?.x === x + 80);
  expect([...(hosted.runs.current?.simulation.world.players.values() ?? [])][0]?.awards.get("hails")).toBe(1);
});
