import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { Client } from "@colyseus/sdk";
import { expect, it, onTestFinished } from "vitest";
import { startDelayProxy } from "../../loadtest/delay-proxy.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import type { ResultNotice } from "../../src/schema/index.ts";
import { rewrite, scratchFolder } from "../support/replay.ts";
import { adopt, FIRE_NORTH, hold, roomContent, type StockRoom, startTestServer, until } from "../support/server.ts";
import { bossroom } from "./command.ts";

const ADMIN_KEY = "a key for this test alone";

it("a fight over real sockets verifies in a fresh process, and fails to with one input changed", async () => {
  const data = await scratchFolder();
  const boss = {
    id: "dummy",
    bodies: { core: { health: 1e6, at: { y: -300 } } },
    abilities: { ring: { pattern: "radial_burst", cooldown: 1, bullet: { speed: 300, damage: 1, status: "slowed" } } },
    phases: { fight: { abilities: ["ring"], until: [{ after: 6, next: "yield" }] }, yield: { timeline: ["win"] } },
    waves: [{ every: 2, enemy: "orb_legendary", elite: true, at: "edge" }],
  };
  const server = await startTestServer({
    data,
    adminKey: ADMIN_KEY,
    bots: "competent",
    content: roomContent([{ boss }]),
  });
  const target = { host: "127.0.0.1", port: Number(new URL(server.url).port) };
  const proxy = await startDelayProxy({ target, roundTripMs: 100, jitterMs: 30, seed: "replay" });
  onTestFinished(() => proxy.close());
  const sdk = new Client(`http://127.0.0.1:${proxy.port}`);

  const first = await adopt((await sdk.joinOrCreate("boss", { name: "First" })) as StockRoom);
  hold(first.room, { ...FIRE_NORTH, moveX: 0.3 });
  first.room.send("ready");
  await until(() => first.room.state.tick > 5);
  const late = await adopt((await sdk.joinOrCreate("boss", { name: "Late" })) as StockRoom);
  await late.room.leave(false);
  await until(() => first.room.state.seats.get("2")?.connected === false);
  hold((await adopt((await sdk.reconnect(late.room.reconnectionToken)) as StockRoom)).room, { moveY: 1, dash: true });
  await until(() => first.messages.result?.length);
  const [{ result }] = first.messages.result as [ResultNotice];
  expect(result.players.map(({ name }) => name)).toEqual(expect.arrayContaining(["First", "Late"]));

  const download = (id: string) =>
    fetch(`${server.url}/api/results/${id}/replay`, { headers: { authorization: `Bearer ${ADMIN_KEY}` } });
  const file = path.join(data, "replays", result.replay ?? "");
  await until(async () => !(await openReplay(await readFile(file))).isCut);
  const bytes = Buffer.from(await (await download(result.id)).arrayBuffer());
  expect(bytes).toEqual(await readFile(file));
  expect((await download("..%2Fresults")).status).toBe(404);

  const changed = path.join(data, "changed.replay");
  await writeFile(
    changed,
    await rewrite(bytes, (_header, _content, segments) => {
      const input = segments[1]?.commands[0]?.at(-1) as number[];
      input[3] = (input[3] ?? 0) + 0.001;
    }),
  );
  const [honest, tampered, foreign] = await Promise.all(
    [file, changed, "package.json"].map((name) => bossroom("replay", name, "--verify")),
  );
  expect(honest).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Late takes seat 2[\s\S]*The walls fall[\s\S]*Verified/),
  });
  expect(tampered).toMatchObject({
    code: 1,
    output: expect.stringContaining("first differs from the recording at tick 61"),
  });
  expect(foreign).toEqual({ code: 3, output: "package.json: This is not a Bossroom replay.\n" });
});

it("records nothing with replays turned off", async () => {
  const data = await scratchFolder();
  const { messages } = await (await startTestServer({ data, replays: false })).fight({ boss: "reaper" });
  await until(() => messages.result?.length);
  expect(messages.result?.[0]).not.toHaveProperty("result.replay");
  expect(await readdir(data)).not.toContain("replays");
});
