import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import type { Controls, Scene, Session } from "../../src/client/index.ts";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { scratchFolder } from "../support/replay.ts";
import { hold, until } from "../support/server.ts";
import { readyUp, shipOf, startGame } from "./party.ts";

/** Draws frames until the test ends. */
function play(session: Session, controls: Partial<Controls>) {
  const scenes: Scene[] = [];
  const timer = setInterval(() => scenes.push(session.frame(performance.now(), controls)), 15);
  onTestFinished(() => clearInterval(timer));
  return scenes;
}

async function patches(session: Session, count: number) {
  let seen = 0;
  const stop = session.on("change", () => seen++);
  await until(() => seen >= count);
  stop();
}

it("holds the first scene, keeps no input from it, and leaves no trace of it in the replay", async () => {
  const data = await scratchFolder();
  const { server, quickPlay } = await startGame({ introSeconds: 1, data, maxPlayers: 3 });
  const wish = { intro: true, boss: "reaper", bots: "competent" } as const;
  const ada = await quickPlay(wish);
  await readyUp(ada);
  const scenes = play(ada, { moveX: 1 });
  const start = shipOf(ada)?.x ?? Number.NaN;
  await patches(ada, 8);
  expect(ada.state.toJSON()).toMatchObject({ tick: 1, phase: "playing", lobby: { hold: "waiting" } });
  expect(new Set(scenes.map(({ tick, ships }) => `${tick} ${ships[0]?.x}`))).toEqual(new Set([`1 ${start}`]));
  expect([scenes[0]?.boss?.kind.id, ada.stats.inputsInFlight]).toEqual(["reaper", 0]);

  // A client of someone else's making may send inputs all the same.
  const bo = await quickPlay({ ...wish, name: "Bo" });
  const pressed = hold(bo.room, { moveY: 1, dash: true });
  await until(() => bo.state.tick === 2);
  const arrival = shipOf(bo)?.y;
  await patches(bo, 4);
  Object.assign(pressed, { moveY: 0, dash: false });
  expect(await ada.begin()).toBeUndefined();
  await until(() => ada.state.lobby.hold === "counting");
  expect(ada.state.toJSON()).toMatchObject({ tick: 2, lobby: { holdSeconds: 1 } });

  let worstError = 0;
  ada.on("change", () => {
    if (ada.state.phase === "playing") worstError = Math.max(worstError, ada.stats.predictionError);
  });
  await until(() => ada.result && bo.result);
  expect(shipOf(ada)?.x).toBeGreaterThan(start);
  expect(worstError).toBeLessThan(1);
  expect(shipOf(bo)?.y).toBe(arrival);
  expect(ada.result?.result.durationSeconds).toBeLessThan(1.5);

  await server.close();
  const replay = await openReplay(await readFile(path.join(data, "replays", ada.result?.result.replay ?? "")));
  expect(await verifyReplay(replay)).toMatchObject({ status: "verified" });
  const { frames } = await replay.segment(0);
  expect(frames.filter(({ tick }) => tick <= 2).length).toBeLessThanOrEqual(3);
  const playback = new Playback(replay);
  await playback.seek(2);
  expect(playback.state.seats.get(String(bo.seat))?.name).toBe("Bo");
});

it("starts at once for a client that has not asked, and ends a held run that is left", async () => {
  const outcomes: string[] = [];
  const { createParty } = await startGame({ introSeconds: 3, onResult: ({ outcome }) => void outcomes.push(outcome) });
  const [plain, reader] = [await createParty(), await createParty({ intro: true })];
  for (const session of [plain, reader]) await readyUp(session);
  expect([plain, reader].map(({ state }) => state.lobby.hold)).toEqual(["none", "waiting"]);
  await reader.leave();
  await until(() => outcomes.length > 0);
  expect(outcomes).toEqual(["abandoned"]);
});

it("pauses and steps in dev mode, with nothing adrift in between", async () => {
  const { createParty } = await startGame({ dev: true });
  const ada = await createParty();
  expect(await ada.pause()).toBe("No run is under way.");
  await readyUp(ada);
  const scenes = play(ada, { moveX: 1 });
  await until(() => (shipOf(ada)?.vx ?? 0) > 50);
  await ada.pause();
  await until(() => ada.state.lobby.hold === "paused");
  const { tick } = ada.state;
  await ada.step();
  await ada.step(3);
  await until(() => ada.state.tick === tick + 4);
  await patches(ada, 12);
  expect(ada.state.tick).toBe(tick + 4);
  for (const { ships } of scenes.slice(-8)) expect(ships[0]?.x).toBeCloseTo(shipOf(ada)?.x ?? Number.NaN, 1);
  await ada.pause(false);
  await until(() => ada.state.tick > tick + 8);
});
