import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type Emit, EventWatcher } from "../../src/client/events.ts";
import { BossroomClient, type ClientOptions, type ResultNotice } from "../../src/client/index.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { buildCatalogue } from "../../src/sync/catalogue.ts";
import { FIRE_NORTH, roomContent, startTestServer, until } from "../support/server.ts";
import { holdControls, hostOf, memoryStorage, record, startFight, startLink, trueShip, unload } from "./play.ts";

// What a session makes of a server that loses a process. test/cluster has the same with processes that really die.

const refusal = (code: number, error: string) => () => Response.json({ code, error }, { status: code });
const proxyPage = (status: number) => () => new Response("<h1>Sorry</h1>", { status });
const RESTORING = refusal(503, "That room is being restored.");

/** The next requests to `url` get these answers, and later ones the server's. Gives all requests to it so far. */
function intercept(url: string, answers: (() => Response)[]) {
  const passOn = globalThis.fetch;
  const requests: string[] = [];
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (target, options) => {
    // A session of an earlier test may still be trying to reach its own server.
    if (!String(target).startsWith(`${url}/`)) return passOn(target, options);
    return answers[requests.push(String(target)) - 1]?.() ?? passOn(target, options);
  });
  onTestFinished(() => spy.mockRestore());
  return requests;
}

async function startOverLink(options: ClientOptions = {}, boss = "dummy") {
  const link = await startLink((await startTestServer()).url);
  const storage = memoryStorage();
  const reload = () => new BossroomClient(link.url, { storage, ...options });
  const session = await startFight(reload(), { boss });
  const statuses = record(session, "status");
  const dropAndReturn = async () => {
    link.cut();
    await until(() => statuses.length === 2);
    return statuses.splice(0);
  };
  const answerWith = (...answers: (() => Response)[]) => intercept(link.url, answers);
  return { storage, reload, session, dropAndReturn, answerWith };
}

describe("on the way back", () => {
  it("a session tries again after whatever a proxy or Colyseus says of a dead process", async () => {
    const { session, dropAndReturn, answerWith } = await startOverLink();
    const ship = trueShip(session);
    const colyseus = [refusal(523, "r is already full."), refusal(524, "seat reservation expired.")];
    const requests = answerWith(proxyPage(502), proxyPage(504), ...colyseus, RESTORING);
    expect(await dropAndReturn()).toEqual(["reconnecting", "connected"]);
    expect(requests).toHaveLength(6);
    expect(trueShip(session)).toBe(ship);
  });

  it.each([
    ["does not run out while the server is restoring the room", RESTORING, "connected"],
    ["runs out behind a proxy that answers 503 for a server that is down", proxyPage(503), "closed"],
  ])("its time %s", async (_what, answer, status) => {
    const { dropAndReturn, answerWith } = await startOverLink({ reconnectSeconds: 0.1 });
    answerWith(answer, answer, answer, answer);
    expect(await dropAndReturn()).toEqual(["reconnecting", status]);
  });

  it("resume() waits for the room, and can reconnect afterwards", async () => {
    const { storage, reload, session, answerWith } = await startOverLink();
    const ship = trueShip(session);
    await unload(session, storage);
    answerWith(refusal(524, "process p is not available."), RESTORING, RESTORING);
    const resumed = (await reload().resume()) ?? expect.unreachable();
    onTestFinished(() => resumed.leave());
    const statuses = record(resumed, "status");
    resumed.room.connection.close(4010);
    await until(() => statuses.length === 2);
    expect(statuses).toEqual(["reconnecting", "connected"]);
    expect(trueShip(resumed)).toBe(ship);
  });

  it("resume() keeps the seat of a room that stays out of reach, and forgets that of one that is given up", async () => {
    const { storage, reload, session, answerWith } = await startOverLink({ reconnectSeconds: 0.01 });
    await unload(session, storage);
    answerWith(proxyPage(502), proxyPage(502), RESTORING, refusal(404, "That room has closed."));
    await expect(reload().resume()).rejects.toMatchObject({ reason: "unreachable" });
    expect(storage.items.size).toBe(1);
    expect([await reload().resume(), storage.items.size]).toEqual([undefined, 0]);
  });
});

it("a result comes again only if it was not saved and has changed, and goes if its run is in play again", async () => {
  const { session, dropAndReturn } = await startOverLink();
  const results = record(session, "result");
  const tell = async (outcome: string, rest: Partial<ResultNotice>) => {
    hostOf(session).broadcast("result", { result: { id: "run", outcome }, ...rest });
    await session.stay();
  };
  await tell("victory", { saved: false });
  await tell("victory", { saved: false });
  await dropAndReturn();
  expect(session.result).toBeUndefined();
  await tell("victory", { saved: false });
  await tell("defeat", { saved: false });
  await tell("defeat", { saved: true, hasReplay: true });
  await tell("defeat", { saved: true });
  expect(results.map(({ result, saved }) => `${result.outcome} ${saved}`)).toEqual([
    "victory false",
    "victory false",
    "defeat false",
    "defeat true",
  ]);
  expect(session.result).toEqual({ result: { id: "run", outcome: "defeat" }, saved: true });
});

describe("events", () => {
  /** A watcher that has seen a victory, and the state from before the winning shot. */
  async function watchVictory() {
    const { session } = await startOverLink({}, "paper");
    const told: string[] = [];
    const watcher = new EventWatcher(((name) => void told.push(name)) as Emit);
    const before = session.state.clone();
    holdControls(session, FIRE_NORTH);
    await until(() => session.state.phase === "victory");
    watcher.look(session.state);
    const look = (state: BossRoomState) => {
      told.length = 0;
      watcher.look(state);
      return [...told];
    };
    return { before, after: session.state.clone(), look };
  }

  it("a run that goes back tells of what stands again, and of hits only as they happen again", async () => {
    const { before, after, look } = await watchVictory();
    // As if its shield had since recharged.
    Object.assign(before.ships.get("1") ?? {}, { hull: 90 });
    expect(look(before)).toEqual(["arenaSealed"]);
    Object.assign(after.ships.get("1") ?? {}, { hull: 80 });
    expect(look(after)).toEqual(expect.arrayContaining(["hit", "wallsDown"]));
  });

  it("a result screen that comes back empty starts no level", async () => {
    const { look } = await watchVictory();
    const catalogue = buildCatalogue(roomContent());
    expect(look(new BossRoomState().assign({ run: 1, phase: "victory", catalogue }))).toEqual([]);
  });
});
