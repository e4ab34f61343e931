import { describe, expect, it } from "vitest";
import { BossroomClient, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import type { ResultNotice } from "../../../src/schema/index.ts";
import { openSocket, reserve } from "../../server/raw.ts";
import { FIRE_NORTH, hold, until } from "../../support/server.ts";
import { backAgain, enter, playOn, secretOf, send, startFight, WALKS_AWAY, win } from "./player.ts";
import { CRASHED, expectCutOff, expectRecorded } from "./records.ts";
import { STORES, startSite } from "./site.ts";
import { expectResumed, startEveryKindOfRoom } from "./situations.ts";

const several = <T>(count: number, make: () => Promise<T>) => Promise.all(Array.from({ length: count }, make));

describe.each(STORES)("SIGKILL, with %s", (store) => {
  it("costs each fight at most a second, and every kind of room goes on as it was", async () => {
    const site = await startSite(store);
    const first = await site.start();
    const expectAllToGoOn = await startEveryKindOfRoom(site, first);
    const next = await site.replace(first, () => first.signal("SIGKILL"));
    await expectAllToGoOn(next, TICKS_PER_SECOND);
    expect(await next.metric('bossroom_restores_total{cause="crash"}')).toBe(6);
  });

  it("around the winning tick gives each run one victory, and none that was saved is played again", async () => {
    const site = await startSite(store);
    const first = await site.start();
    const players = await several(8, () => startFight(site));
    const playedAgain: string[] = [];
    for (const { session, results } of players)
      session.on("change", () => {
        if (session.state.phase === "playing" && results.some(({ saved }) => saved)) playedAgain.push(session.roomId);
      });
    // One wins at each patch. Once the first is told that it is saved the rest win too, and the kill is a patch later.
    const next = await site.replace(first, async () => {
      players[0]?.session.on("result", () => {
        for (const { session } of players) void session.send("open");
        players.at(-1)?.session.on("change", () => first.signal("SIGKILL"));
      });
      for (const { session } of players.slice(0, -1)) {
        void session.send("open");
        const { tick } = session.state;
        await until(() => session.state.tick > tick || !first.isRunning());
      }
    });

    for (const player of players) {
      const { session, results, roomId, waitFor } = player;
      await backAgain(player);
      if (session.state.phase === "playing") await session.send("open");
      await waitFor(() => session.result);
      expect(results).toMatchObject([{ saved: true, result: { outcome: "victory" } }]);
      await expectRecorded(site, next, roomId, results[0]?.result);
    }
    expect(playedAgain).toEqual([]);
  });

  it("as runs start loses none: those of protocol 1 are aborted at once, and the rest go on", async () => {
    const site = await startSite(store);
    const flags = ["--resume-seconds", "600"];
    const first = await site.start({ flags });
    const old = await several(4, () => first.play({ private: true }));
    const quick = await first.play({ private: true, boss: "paper" });
    const newer = await several(4, () => enter(site, (client) => client.createParty({ boss: "gate" })));
    const kill = async () => {
      quick.room.send("ready");
      hold(quick.room, FIRE_NORTH);
      await until(() => quick.messages.result?.length);
      const starts = [...old, ...newer.map(({ session }) => session)].map(({ room }) => {
        room.send("ready");
        return new Promise<void>((resolve) => room.onStateChange(({ run }) => run > 0 && resolve()));
      });
      await Promise.all(starts);
      first.signal("SIGKILL");
    };
    const next = await site.replace(first, kill, { flags });

    for (const { room } of old) await expectCutOff(site, next, room.roomId);
    const [notice] = quick.messages.result as ResultNotice[];
    expect(await expectRecorded(site, next, quick.room.roomId, notice?.result)).toMatchObject({ outcome: "victory" });
    for (const player of newer) {
      await expectResumed(player, TICKS_PER_SECOND);
      await expectRecorded(site, next, player.roomId, await win(player));
    }
  });
});

it("a run that nobody comes back to is aborted with its figures, and a reloaded page finds its seat gone", async () => {
  const site = await startSite("--data");
  const first = await site.start();
  const player = await startFight(site, WALKS_AWAY);
  await send(player, "mark");
  await playOn(player, TICKS_PER_SECOND);
  const next = await site.replace(first, () => first.signal("SIGKILL"), { flags: ["--resume-seconds", "2"] });

  const result = await expectRecorded(site, next, player.roomId);
  expect(result).toMatchObject({ ...CRASHED, players: [{ connected: false, awards: { marks: 1 } }] });
  expect(next.logged("room restored", player.roomId)).toHaveLength(1);
  await expect.poll(() => next.metric("bossroom_rooms")).toBe(0);
  expect(await new BossroomClient(site.url, { storage: player.storage }).resume()).toBeUndefined();
});

it("a player on a slow link is waited for until they have the state, so that they too get the countdown", async () => {
  const site = await startSite("--data");
  const first = await site.start();
  const slow = await startFight(site, WALKS_AWAY);
  const { roomId, session } = slow;
  const { storage } = await enter(site, (client) => client.spectate({ code: session.state.lobby.code }), WALKS_AWAY);
  await playOn(slow, TICKS_PER_SECOND);
  const next = await site.replace(first, () => first.signal("SIGKILL"));
  const watcher = await enter(site, async (client) => (await client.resume()) ?? expect.unreachable(), { storage });
  const seat = await reserve(next.url, { protocol: 2, secret: secretOf(slow) }, `joinById/${roomId}`);
  await openSocket(next.url, seat, { acknowledge: false });

  const { lobby } = watcher.session.state;
  await watcher.waitFor(() => lobby.hold !== "resuming" || lobby.holdSeconds <= 4);
  expect(lobby.hold).toBe("resuming");
});

it("with --resume-seconds 0 nothing is restored", async () => {
  const site = await startSite("--data");
  const flags = ["--resume-seconds", "0"];
  const first = await site.start({ flags });
  const { roomId, closures } = await startFight(site);
  const next = await site.replace(first, () => first.signal("SIGKILL"), { flags });
  await expectCutOff(site, next, roomId);
  expect(await until(() => closures[0])).toMatchObject({ reason: "lost" });
});

it("a room goes on without its protocol 1 player, for one who reloads their page while its process is dead", async () => {
  const site = await startSite("--database");
  const first = await site.start();
  const ada = await enter(site, (client) => client.createParty({ name: "Ada", boss: "gate" }));
  const old = await first.play({ name: "Old", code: ada.session.state.lobby.code });
  old.room.send("ready");
  await ada.session.ready();
  await playOn(ada, 30);
  const next = await site.start();
  // Her page is closed first, so that it is `resume` which meets the dead process.
  const { storage } = ada;
  const places = [...storage.items];
  ada.session.room.connection.close(3000);
  await until(() => ada.closures.length > 0);
  for (const [key, value] of places) storage.setItem(key, value);
  await first.stop("SIGKILL");

  const back = await enter(site, async (client) => (await client.resume()) ?? expect.unreachable(), { storage });
  expect([back.roomId, back.session.seat]).toEqual([ada.roomId, 1]);
  await playOn(back);
  expect(await expectRecorded(site, next, ada.roomId, await win(back))).toMatchObject({
    outcome: "victory",
    players: [
      { name: "Ada", connected: true },
      { name: "Old", connected: false },
    ],
  });
});
