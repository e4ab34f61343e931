import { rmSync } from "node:fs";
import path from "node:path";
import { matchMaker } from "@colyseus/core";
import { describe, expect, it } from "vitest";
import { Playback } from "../../../src/replay/format/index.ts";
import { verifyReplay } from "../../../src/replay/verify.ts";
import type { RunResult } from "../../../src/schema/index.ts";
import { MAX_STRIKES } from "../../../src/server/recovery/restoring/restorer.ts";
import { countLiveWorlds } from "../../../src/sim/physics.ts";
import { authenticate } from "../../client/party.ts";
import { FIRE_NORTH, hold, roomContent, until } from "../../support/server.ts";
import { query, startStoring } from "./rig.ts";

const CRASH = "The server stopped unexpectedly.";
const TOUR = {
  runs: {
    tour: {
      levels: [
        { kind: "boss", boss: "paper", victoryPause: 0.2 },
        { kind: "boss", boss: "busy" },
      ],
    },
  },
};

async function crashInAFight(wish: object = {}, tick = 20) {
  const first = await startStoring();
  const { place, room, hosted } = await first.fight(wish);
  hold(room, FIRE_NORTH);
  await until(() => first.journalledTick() >= tick);
  return { place, runId: hosted.inspect().run?.id, data: await first.crash() };
}

describe("after a crash", () => {
  it.each([
    ["is there", () => {}],
    ["has been lost", (data: string) => rmSync(path.join(data, "replays"), { recursive: true })],
  ])("a run goes on in its second level, with one whole replay when the old one %s", async (_how, tamper) => {
    const content = roomContent([TOUR]);
    const first = await startStoring({ content });
    const before = await first.fight({ mode: "tour", name: "Ada", bots: "novice", ship: "hauler" });
    hold(before.room, FIRE_NORTH);
    await until(() => before.room.state.level.number === 2);
    const { tick } = before.room.state;
    await until(() => first.journalledTick() > tick + 70);
    // A change to the roster has the room saved, so the restore starts from the second level.
    await first.play({ mode: "tour", bots: "novice", spectate: true });
    await before.hosted.saved();
    const data = await first.crash();
    tamper(data);

    const second = await startStoring({ content, data });
    const { room, hosted, ship } = await second.comeBack(before.place);
    const restoredTick = room.state.tick;
    expect(restoredTick).toBeGreaterThan(tick + 70);
    expect([room.state.run, room.state.level.number, room.state.seats.size, ship()?.maxHull]).toEqual([1, 2, 4, 300]);
    await until(() => room.state.lobby.hold === "counting");
    expect(room.state.tick).toBe(restoredTick);
    await until(() => room.state.tick > restoredTick + 10);
    await hosted.close();

    const [result, ...others] = second.results();
    expect([result?.bossesKilled, result?.players[0]?.name, others]).toEqual([["paper"], "Ada", []]);
    const replay = await second.replayOf(result?.id ?? "");
    expect(await verifyReplay(replay)).toMatchObject({
      status: "verified",
      message: expect.stringContaining("outcome"),
    });
    expect([replay.isCut, replay.timeline.filter(({ kind }) => kind === "level").length]).toEqual([false, 2]);
    const playback = new Playback(replay);
    for (let sought = 4; sought < replay.lastTick; sought += 10) {
      await playback.seek(sought);
      expect([playback.state.tick >= sought - 3, playback.state.seats.get("1")?.name]).toEqual([true, "Ada"]);
    }
    await until(() => query(data, "SELECT id FROM rooms UNION SELECT run_id FROM journal").length === 0);
  });

  it("idle time is counted once for each tick", async () => {
    const first = await startStoring();
    const { place } = await first.fight();
    await until(() => first.journalledTick() >= 30);
    const second = await startStoring({ data: await first.crash() });
    await (await second.comeBack(place)).hosted.close();
    const [{ durationSeconds, players }] = second.results() as [RunResult];
    expect(players[0]?.secondsIdle).toBe(durationSeconds);
  });

  it("the run waits for a player, then for the others, and takes no quick play meanwhile", async () => {
    const first = await startStoring({ reconnectSeconds: 1 });
    const [ada, bob] = [await first.fight(), await first.play()];
    await until(() => bob.ship());
    await bob.hosted.saved();
    const second = await startStoring({ data: await first.crash(), reconnectSeconds: 1 });
    const { room, hosted } = await second.comeBack(ada.place);
    const { steps } = hosted;
    await until(() => hosted.steps > steps + 45);
    expect([room.state.lobby.hold, room.state.seats.get("2")?.connected]).toEqual(["resuming", false]);
    expect((await second.play()).room.roomId).not.toBe(room.roomId);
    expect((await second.comeBack(bob.place)).seat()).toBe("2");
    await until(() => room.state.lobby.hold === "counting");
  });

  it("a run that nobody comes back to is aborted, with a replay that confirms it", async () => {
    const { data, runId } = await crashInAFight();
    const second = await startStoring({ data, resumeSeconds: 1 });
    expect(await until(() => second.results()[0])).toMatchObject({ id: runId, outcome: "aborted", reason: CRASH });
    expect((await verifyReplay(await second.replayOf(runId ?? ""))).message).toContain("so do the outcome");
  });

  it("a run of only protocol 1 players has its result by the time that the server is up", async () => {
    const first = await startStoring();
    await first.server.fight({ name: "Ada" });
    const heard: RunResult[] = [];
    const second = await startStoring({ data: await first.crash(), onResult: (result) => void heard.push(result) });
    expect(second.results()).toMatchObject([{ outcome: "aborted", reason: CRASH, players: [{ name: "Ada" }] }]);
    expect([heard, second.service.rooms.size]).toEqual([second.results(), 0]);
  });

  it.each([
    [
      "its hashes differ",
      `UPDATE journal SET batch = replace(batch, '"hash":"', '"hash":"0')`,
      "differs from the journal",
    ],
    ["its journal has a gap", "DELETE FROM journal WHERE last_tick = 1", "lacks tick 1"],
    ["processes keep dying of it", `UPDATE rooms SET strikes = ${MAX_STRIKES}`, "processes died"],
    ["it had other rules", `UPDATE rooms SET saved = json_set(saved, '$.rulesVersion', 1)`, "other rules"],
    ["its saved form is damaged", "UPDATE rooms SET saved = 'nonsense'", "other rules"],
  ])("a run is given up if %s", async (_why, damage, why) => {
    const { data, runId, place } = await crashInAFight();
    const worlds = countLiveWorlds();
    query(data, damage);
    const second = await startStoring({ data });
    expect(await until(() => second.logged("run given up")[0])).toMatchObject({
      runId,
      why: expect.stringContaining(why),
    });
    expect(second.results()).toMatchObject([{ id: runId, outcome: "aborted", reason: CRASH }]);
    await until(() => second.service.rooms.size === 0 && countLiveWorlds() === worlds);
    await expect(second.enter((sdk) => sdk.joinById(place.roomId))).rejects.toMatchObject({ code: 522 });
  });

  it("a restored run has a strike against it until it has played for a second", async () => {
    const { data, place } = await crashInAFight();
    query(data, "UPDATE rooms SET strikes = 1");
    const second = await startStoring({ data });
    const strikes = () => query<{ strikes: number }>(data, "SELECT strikes FROM rooms")[0]?.strikes;
    const { room, hosted } = await second.comeBack(place);
    await hosted.saved();
    expect(strikes()).toBe(1);
    await until(() => room.state.lobby.hold === "none");
    expect(strikes()).toBe(2);
    await until(() => strikes() === 0);
  });

  it("a run keeps its content, and the room takes the new one after it", async () => {
    const { data, place } = await crashInAFight({ boss: "dummy" });
    const content = roomContent([
      { weapons: { gun: { cooldown: 0.1, bullet: { speed: 900, life: 1, damage: 1e6 } } } },
    ]);
    const second = await startStoring({ data, content });
    const { room, hosted } = await second.comeBack(place);
    expect(room.state.catalogue.hash).toBe(roomContent().hash);
    hosted.runs.abandon();
    await until(() => room.state.catalogue.hash === content.hash);
    expect(await until(() => second.results()[0])).toMatchObject({ contentHash: roomContent().hash });
  });

  it("a victory that was saved comes back as its result screen, and an order is not played again", async () => {
    const first = await startStoring();
    const { roomId } = await matchMaker.createRoom("boss", { plan: { boss: "paper", metadata: { raid: 7 } } });
    const before = await first.enter((sdk) => sdk.joinById(roomId, { protocol: 2 }));
    before.room.send("ready");
    hold(before.room, FIRE_NORTH);
    const notice = await until(() => before.messages.result?.[0]);
    const second = await startStoring({ data: await first.crash() });
    const { room, messages } = await second.comeBack(before.place);
    expect([await until(() => messages.result?.[0]), room.state.phase]).toEqual([notice, "victory"]);
    await expect(room.request("ready")).rejects.toMatchObject({ reason: "This fight is over." });
    expect(second.results()).toMatchObject([{ outcome: "victory", metadata: { raid: 7 } }]);
    expect((await verifyReplay(await second.replayOf(second.results()[0]?.id ?? ""))).message).toContain("outcome");
  });

  it("an order goes on waiting, and has one result under the id that its checkpoint had", async () => {
    const first = await startStoring({ authenticate });
    const { roomId } = await matchMaker.createRoom("boss", { plan: { waitFor: { users: ["ada"], seconds: 600 } } });
    const checkpoint = () => query<{ checkpoint: string }>(first.data, "SELECT checkpoint FROM rooms")[0]?.checkpoint;
    const { id, cancellation } = JSON.parse(await until(checkpoint));
    expect(cancellation).toEqual({ arrived: 0, missingUsers: ["ada"] });
    const second = await startStoring({ data: await first.crash(), authenticate });
    await until(() => matchMaker.getLocalRoomById(roomId));
    const { room, hosted } = await second.enter((sdk) => sdk.joinById(roomId), "ada");
    room.send("ready");
    await until(() => room.state.run > 0);
    await hosted.close();
    expect(second.results().map((result) => [result.id, result.cancellation])).toEqual([[id, undefined]]);
  });

  it("a user who has joined another room meanwhile keeps that seat, until they come back", async () => {
    const first = await startStoring({ authenticate });
    const { place, hosted } = await first.fight({}, "ada");
    await hosted.saved();
    const second = await startStoring({ data: await first.crash(), authenticate });
    await until(() => matchMaker.getLocalRoomById(place.roomId));
    const elsewhere = await second.play({ private: true }, "ada");
    expect((await second.comeBack(place)).seat()).toBe("1");
    await elsewhere.closed;
    expect(elsewhere.messages.farewell).toMatchObject([{ reason: "replaced" }]);
  });
});

describe("draining with park", () => {
  it("leaves runs and lobbies to the next start, at the very tick, and drains a protocol 1 room", async () => {
    const first = await startStoring({ park: true });
    const [playing, waiting] = [await first.fight({ private: true }), await first.play({ private: true })];
    const older = await first.server.play({ private: true });
    const { code } = waiting.room.state.lobby;
    await first.drain();
    expect(await Promise.all([playing.closed, waiting.closed, older.closed])).toEqual([4010, 4010, 4001]);
    expect([playing.messages, first.results()]).toEqual([{ result: [], farewell: [] }, []]);

    const second = await startStoring({ data: first.data });
    expect((await second.comeBack(playing.place)).room.state.tick).toBe(playing.room.state.tick);
    expect((await second.comeBack(waiting.place)).room.state.lobby).toMatchObject({ code, leader: 1 });
  });

  it("aborts no run even with no time to drain", async () => {
    const first = await startStoring({ park: true, drainSeconds: 0 });
    const { closed } = await first.fight();
    await first.drain();
    expect([await closed, first.results()]).toEqual([4010, []]);
    expect(query(first.data, "SELECT lease FROM rooms")).toEqual([{ lease: null }]);
  });

  it("answers 503 for a room that is in the store and has yet to be restored", async () => {
    const first = await startStoring({ park: true });
    const players = [await first.play({ private: true }), await first.play({ private: true })];
    await first.drain();
    const second = await startStoring({ data: first.data, maxRooms: 1 });
    await until(() => second.logged("room restored").length > 0);
    const away = players.find(({ place }) => !matchMaker.getLocalRoomById(place.roomId))?.place.roomId ?? "";
    await expect(second.enter((sdk) => sdk.joinById(away))).rejects.toMatchObject({ code: 503 });
  });
});
