import { describe, expect, it } from "vitest";
import { BossroomClient } from "../../src/client/index.ts";
import type { RunResult } from "../../src/schema/index.ts";
import { roomContent, until } from "../support/server.ts";
import { readyUp, seatOf, shipOf, startGame } from "./party.ts";
import { holdControls, hostOf, memoryStorage, record, startLink, unload } from "./play.ts";

const concede = (session: Parameters<typeof hostOf>[0]) =>
  Object.assign(hostOf(session).runs.current?.simulation.world.progress ?? {}, { isConceded: true });

describe("in a public room", () => {
  it("half start a countdown, the rest sit out but for a protocol 1 client, and so again after the run", async () => {
    const { server, quickPlay } = await startGame();
    const [ada, bo, cy] = [await quickPlay(), await quickPlay(), await quickPlay()];
    const old = await server.play();
    for (const run of [1, 2]) {
      await ada.ready();
      await until(() => seatOf(ada)?.ready);
      expect(ada.state.lobby.startsInSeconds).toBe(0);
      await bo.ready();
      expect(await until(() => cy.state.lobby.startsInSeconds)).toBeGreaterThanOrEqual(18);
      hostOf(ada).party.advance(17_000);
      await until(() => cy.state.run === run && old.room.state.run === run);
      expect([...cy.state.ships.keys()]).toEqual(["1", "2", "4"]);
      expect([seatOf(cy)?.sittingOut, cy.state.lobby.startsInSeconds]).toEqual([true, 0]);
      expect(old.ship()).toBeDefined();
      concede(ada);
      await until(() => cy.result && ada.result);
      expect([cy.result?.playerIndex, cy.result?.result.players.length]).toEqual([undefined, 3]);
    }
  });

  it("a run that its last pilot leaves is abandoned, though someone sits it out", async () => {
    const { quickPlay } = await startGame({ countdownSeconds: 1, bots: "novice" });
    const [ada, bo] = [await quickPlay(), await quickPlay()];
    await readyUp(ada);
    await ada.leave();
    expect((await until(() => bo.result)).result.outcome).toBe("abandoned");
    await readyUp(bo);
  });
});

it("a lobby waits for its last unready player to reload", async () => {
  const { server, quickPlay } = await startGame();
  const [ada, storage] = [await quickPlay(), memoryStorage()];
  const bo = await new BossroomClient(server.url, { storage }).quickPlay();
  await ada.ready();
  await unload(bo, storage);
  await until(() => ada.state.seats.get("2")?.connected === false);
  const back = (await new BossroomClient(server.url, { storage }).resume()) ?? expect.unreachable();
  expect([back.seat, back.state.phase]).toEqual([2, "lobby"]);
  await readyUp(back);
  expect(back.state.ships.size).toBe(2);
  await back.leave();
});

it("a ship whose player has gone neither enters the run nor scales it, until they are back", async () => {
  const content = roomContent([
    { boss: { id: "dummy", bodies: { core: { health: { base: 1000, perPlayer: 800 } } } } },
  ]);
  const { server, quickPlay } = await startGame({ content });
  const [ada, storage] = [await quickPlay(), memoryStorage()];
  const bo = await new BossroomClient(server.url, { storage }).quickPlay();
  await bo.ready();
  await unload(bo, storage);
  await ada.ready();
  hostOf(ada).party.advance(6000);
  await until(() => ada.state.boss.bars.length > 0);
  expect([ada.state.ships.size, ada.state.boss.bars[0]?.maxHp]).toEqual([1, 1000]);
  const back = (await new BossroomClient(server.url, { storage }).resume()) ?? expect.unreachable();
  await until(() => shipOf(back));
  expect(back.state.boss.bars[0]?.maxHp).toBe(1800);
  await back.leave();
});

describe("with idleSeconds", () => {
  it.each(["lobby", "defeat"])("a room in its %s warns, stays if asked to, and then closes", async (phase) => {
    const ada = await (await startGame({ idleSeconds: 600 })).quickPlay({ boss: "reaper" });
    if (phase === "defeat") await readyUp(ada);
    const { party } = hostOf(ada);
    await until(() => ada.state.phase === phase && party.state === "lobby");
    const closures = record(ada, "closed");
    party.advance(560_000);
    expect(await until(() => ada.state.lobby.closesInSeconds)).toBeLessThanOrEqual(40);
    expect(await ada.stay()).toBeUndefined();
    await until(() => ada.state.lobby.closesInSeconds === 0);
    party.advance(599_000);
    await until(() => closures.length > 0);
    expect(closures).toMatchObject([{ reason: "idle" }]);
  });

  it("a lone host who is away for two minutes still has a party", async () => {
    const { server, joinParty } = await startGame({ idleSeconds: 100 });
    const link = await startLink(server.url);
    const ada = await new BossroomClient(link.url).createParty();
    const { party } = hostOf(ada);
    const statuses = record(ada, "status");
    link.cut();
    link.stall(1000);
    await until(() => party.roster.players[0]?.connected === false);
    party.advance(120_000);
    const bo = await joinParty(ada);
    await until(() => statuses.includes("connected") && ada.isLeader);
    expect([ada.seat, bo.seat, bo.roomId]).toEqual([1, 2, ada.roomId]);
    await ada.leave();
  });
});

it("a result says how long each player gave no input", async () => {
  const results: RunResult[] = [];
  const { quickPlay } = await startGame({ onResult: (result) => void results.push(result) });
  const [busy, aiming, absent] = [await quickPlay(), await quickPlay(), await quickPlay()];
  holdControls(busy, { fire: true });
  holdControls(aiming, { aim: 1 });
  await readyUp(busy, aiming, absent);
  await until(() => busy.state.tick > 90);
  concede(busy);
  const [first, ...others] = (await until(() => results[0])).players;
  expect(first?.secondsIdle).toBeLessThan(1);
  for (const { secondsIdle, secondsPresent } of others) expect(secondsIdle).toBeCloseTo(secondsPresent, 0);
});
