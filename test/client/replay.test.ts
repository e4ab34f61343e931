import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, it } from "vitest";
import type { Session } from "../../src/client/index.ts";
import { splitChunks, unpack } from "../../src/replay/format/container.ts";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { bossroom } from "../replay/command.ts";
import { scratchFolder } from "../support/replay.ts";
import { roomContent, until } from "../support/server.ts";
import { readyUp, startGame } from "./party.ts";

const ADMIN_KEY = "a key for this test alone";
const WISH = { boss: "reaper", replays: true };

async function textOf(file: Uint8Array) {
  return (await Promise.all(splitChunks(file).map(unpack))).join("\n");
}

async function lose(...sessions: Session[]) {
  await readyUp(...sessions);
  await until(() => sessions.every(({ result }) => result));
}

it("gives a player the stored replay's picture, and nothing else of it", async () => {
  const data = await scratchFolder();
  const phases = { calm: { timeline: [{ wait: 2.2 }, { signal: "secret_signal" }, "win"] } };
  const boss = {
    id: "shy",
    bodies: { core: { health: 987654 } },
    phases,
    triggers: [{ when: { signal: "secret_signal" }, do: ["win"] }],
  };
  const messages = { say: { takes: { word: ["secret_word"] } } };
  const { server, enter } = await startGame({
    ...{ data, adminKey: ADMIN_KEY, content: roomContent([{ boss }, { messages, rules: { victoryPause: 60 } }]) },
    authenticate: () => ({ userId: "secret-user", name: "Ada", loadout: { modifiers: { damage: 1.2345 } } }),
  });
  const order = await fetch(`${server.url}/api/rooms`, {
    method: "POST",
    headers: { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "application/json" },
    body: JSON.stringify({ boss: "shy", seed: "secret-seed", metadata: "secret-metadata" }),
  });
  const { roomId } = (await order.json()) as { roomId: string };
  const ada = await enter((client) => client.joinRoom(roomId, { replays: true }));
  await readyUp(ada);
  expect(await ada.send("say", { word: "secret_word" })).toBeUndefined();
  await until(() => ada.result);
  expect(ada.result).toMatchObject({ hasReplay: true, result: { outcome: "victory" } });

  // The victory's pause has a minute to go.
  const file = await ada.replay();
  await server.close();
  const storedFile = await readFile(path.join(data, "replays", ada.result?.result.replay ?? ""));
  const [text, storedText] = [await textOf(file), await textOf(storedFile)];
  for (const secret of ["secret-user", "secret-seed", "secret_signal", "secret_word", "1.2345", "timeline", "userId"]) {
    expect(storedText).toContain(secret);
    expect(text).not.toContain(secret);
  }
  expect(text).not.toContain("secret");

  const [replay, stored] = [await openReplay(file), await openReplay(storedFile)];
  expect(replay).toMatchObject({ isCut: false, verdict: undefined, timeline: stored.timeline });
  const [seen, kept] = [new Playback(replay), new Playback(stored)];
  for (const tick of [1, 45, replay.lastTick]) {
    await Promise.all([seen.seek(tick), kept.seek(tick)]);
    expect(seen.state.toJSON()).toEqual(kept.state.toJSON());
  }
  expect(seen.state.toJSON()).toMatchObject({ phase: "victory", seats: { 1: { name: "Ada" } } });

  await writeFile(path.join(data, "own.replay"), file);
  expect(await bossroom("replay", path.join(data, "own.replay"), "--trace")).toMatchObject({
    code: 2,
    output: expect.stringMatching(/only the picture[\s\S]*Ada takes seat 1[\s\S]*Cannot be verified. A player's copy/),
  });
});

it("needs no data folder, is for the run's players alone, and is limited in rate and in memory", async () => {
  // Noise cannot be packed, so the catalogue makes this a file of several pieces.
  const noise = () => Buffer.from(crypto.getRandomValues(new Uint8Array(3000))).toString("base64");
  const enemies = Object.fromEntries(
    [...Array(30).keys()].map((id) => [`e${id}`, { health: 1, meta: { n: noise() } }]),
  );
  const { server, createParty, joinParty } = await startGame({ content: roomContent([{ enemies }]) });
  const memory = server.service.playerReplayMemory;
  const allBytes = memory.freeBytes;
  const ada = await createParty(WISH);
  await expect(ada.replay()).rejects.toThrow("no run to replay");
  await lose(ada);
  const shares: number[] = [];
  expect((await openReplay(await ada.replay((share) => shares.push(share)))).timeline.at(-1)?.detail).toBe("defeat");
  expect(shares).toEqual([expect.any(Number), expect.any(Number), 1]);
  expect(memory.freeBytes).toBeLessThan(allBytes);

  const ask = (session: Session, asked = {}) =>
    session.room.request("replay", { id: ada.result?.result.id, offset: 0, ...asked }).then(
      () => "sent",
      ({ reason }) => reason,
    );
  const late = await joinParty(ada, WISH);
  expect(await ask(late)).toBe("This room has no replay of that run for you.");
  expect(await ask(ada, { id: "another" })).toBe("This room has no replay of that run for you.");
  expect(await ask(ada, { offset: -1 })).toContain("offset");
  expect(await Promise.all([ask(ada), ask(ada)])).toEqual(["sent", "Ask for one piece at a time."]);
  const fetchOften = async () => {
    for (let times = 0; times < 8; times++) await ada.replay();
  };
  await expect(fetchOften()).rejects.toThrow("too many times");

  await Promise.all([ada.leave(), late.leave()]);
  await until(() => memory.freeBytes === allBytes);
});

it("records nothing unless a player asks and there is memory, and cuts a replay off where that runs out", async () => {
  const slow = { id: "slow", bodies: { core: { health: 9 } }, phases: { a: { timeline: [{ wait: 3 }, "wipe"] } } };
  const { server, createParty } = await startGame({ content: roomContent([{ boss: slow }]) });
  const memory = server.service.playerReplayMemory;
  const allBytes = memory.freeBytes;
  const [unasked, cut, denied] = await Promise.all([
    createParty({ boss: "reaper" }),
    createParty({ ...WISH, boss: "slow" }),
    createParty(WISH),
  ]);
  await readyUp(cut);
  await lose(unasked);
  await until(() => memory.freeBytes < allBytes);
  memory.freeBytes = 0;
  await lose(denied);
  for (const session of [unasked, denied]) {
    expect(session.result).not.toHaveProperty("hasReplay");
    await expect(session.replay()).rejects.toThrow("no replay");
  }
  await until(() => cut.result);
  expect(await openReplay(await cut.replay())).toMatchObject({ isCut: true, lastTick: 60 });
  expect(memory.freeBytes).toBe(0);
});

it.each([
  ["the server records no replays", { replays: false }, undefined],
  ["there is memory for no picture", {}, 50],
])("offers none when %s", async (_why, settings, freeBytes) => {
  const { server, createParty } = await startGame(settings);
  server.service.playerReplayMemory.freeBytes = freeBytes ?? server.service.playerReplayMemory.freeBytes;
  const ada = await createParty(WISH);
  await lose(ada);
  expect(ada.result).not.toHaveProperty("hasReplay");
});
