import { expect, it } from "vitest";
import { defineAffix } from "../../src/sim/index.ts";
import { ADMIN_KEY, begin, expectPlaying, visit } from "../support/process.ts";
import { roomContent, until } from "../support/server.ts";
import { startWatchedServer } from "./watched.ts";

/** Each fight with `dear` takes at least 15% of a core, which is all that the server is allowed. */
async function startFullServer() {
  const onUpdate = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  const content = roomContent(
    [{ boss: { id: "dear", bodies: { core: { health: 1e6, at: { y: -300 }, affixes: ["dear"] } } } }],
    [defineAffix({ id: "dear", name: "Dear", priority: 1, onUpdate })],
  );
  const server = await startWatchedServer({ content, maxLoad: 5, adminKey: ADMIN_KEY });
  const lobby = await server.play({ private: true, protocol: 2 });
  const fight = await server.fight({ boss: "dear" });
  await until(async () => ((await server.metric("bossroom_load")) ?? 0) > 0.15);
  return { ...visit(server.url), server, lobby, fight };
}

it("with no headroom, new rooms get 503 and the rooms that it has take players, until a fight ends", async () => {
  const { server, lobby, fight, api, status } = await startFullServer();
  const refusal = { code: 503, message: expect.stringContaining("--max-load") };
  for (const options of [{}, { private: true }]) await expect(server.play(options)).rejects.toMatchObject(refusal);
  expect(await api("POST", "/rooms", {})).toMatchObject({ status: 503, body: { error: refusal.message } });
  expect(await (await fetch(`${server.url}/readyz`)).json()).toEqual({ ok: false, reason: "overloaded" });
  expect(await Promise.all(["/readyz", "/readyz?exclude=load", "/healthz"].map(status))).toEqual([503, 200, 200]);

  await expectPlaying(await server.play({ boss: "dear" }));
  expect((await server.play({ code: lobby.room.state.lobby.code })).room.roomId).toBe(lobby.room.roomId);
  await fight.hosted.close();
  await until(async () => (await status("/readyz")) === 200);
  await expectPlaying(await server.fight());
});

it("a lobby that was let in before is told that it waits, and starts when a fight ends", async () => {
  const { lobby, fight } = await startFullServer();
  const begun = begin(lobby);
  await until(() => lobby.room.state.lobby.queued);
  expect(lobby.room.state.run).toBe(0);
  await fight.hosted.close();
  await expectPlaying(await begun);
  expect(lobby.room.state.lobby.queued).toBe(false);
});
