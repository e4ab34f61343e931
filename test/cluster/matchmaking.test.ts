import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { poll } from "../server/raw.ts";
import { ADMIN_KEY, begin, expectPlaying, scratchFolder, TICKET_SECRET } from "../support/process.ts";
import { FIRE_NORTH, hold, until } from "../support/server.ts";
import { startCluster, startMember, startRedis } from "./cluster.ts";

const ticketFor = (userId: string) => mintTicket({ userId }, { secret: TICKET_SECRET, expiresInSeconds: 600 });

describe("two processes on one Redis", () => {
  it("share quick play, party codes, rooms by id and reconnection", async () => {
    const { a, b } = await startCluster();
    const [first, second] = [await a.play(), await b.play()];
    expect(second.room.roomId).toBe(first.room.roomId);

    const { room } = await b.play({ private: true });
    for (const entry of [a, b]) {
      expect((await entry.play({ code: room.state.lobby.code })).room.roomId).toBe(room.roomId);
      await expect(entry.enter(room.roomId)).rejects.toMatchObject({ code: 404 });
    }

    let player = await begin(await b.enter(await a.order()));
    for (const entry of [a, b]) {
      const { reconnectionToken } = player.room;
      await player.room.leave(false);
      player = await entry.join((sdk) => sdk.reconnect(reconnectionToken));
      await expectPlaying(player);
    }

    const rush = await Promise.all([a, b, a, b, a, b, a, b].map((entry) => entry.play({ boss: "paper" })));
    const sizes = rush.map((one) => rush.filter((other) => other.room.roomId === one.room.roomId).length);
    expect(Math.max(...sizes)).toBe(4);
  });

  it("keep a user to one seat, and share the admin API", async () => {
    const flags = () => ["--ticket-secret", TICKET_SECRET, "--data", scratchFolder()];
    const { a, b, roomCounts } = await startCluster(flags(), flags());
    const [one, other] = [await a.order({ boss: "paper" }), await a.order({ boss: "paper" })];
    expect(await roomCounts()).toEqual([1, 1]);
    const [ada, bo] = [await ticketFor("ada"), await ticketFor("bo")];
    const [keeper, phone] = [await a.enter(one, bo), await a.enter(one, ada)];
    const laptop = await b.play({}, ada);
    await phone.closed;
    expect(laptop.room.roomId).toBe(one);
    const moved = await a.enter(other, ada);
    await laptop.closed;
    expect([...phone.messages.farewell, ...laptop.messages.farewell]).toMatchObject([
      { reason: "replaced" },
      { reason: "replaced" },
    ]);

    for (const player of [keeper, moved]) hold((await begin(player)).room, FIRE_NORTH);
    await until(() => keeper.messages.result?.length && moved.messages.result?.length);
    for (const entry of [a, b]) {
      for (const roomId of [one, other])
        expect((await entry.api("GET", `/rooms/${roomId}`)).body).toMatchObject({ roomId });
      const page = await poll(async () => {
        const { body } = await entry.api("GET", "/results");
        return body.results.length === 2 && body;
      });
      for (const { result } of page.results) {
        expect((await entry.api("GET", `/results/${result.id}`)).status).toBe(200);
        const replay = await fetch(`${entry.url}/api/results/${result.id}/replay`, {
          headers: { authorization: `Bearer ${ADMIN_KEY}` },
        });
        expect(replay.status).toBe(200);
        expect((await replay.arrayBuffer()).byteLength).toBeGreaterThan(0);
      }
    }
    expect((await b.api("POST", `/rooms/${one}/kick`, { userId: "bo" })).status).toBe(204);
    expect((await b.api("DELETE", `/rooms/${other}`)).status).toBe(204);
    await Promise.all([keeper.closed, moved.closed]);

    const orders = await Promise.all(
      [a, b, a, b].map((entry) => entry.api("POST", "/rooms", {}, { "idempotency-key": "raid-7" })),
    );
    expect(orders.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect(new Set(orders.map(({ body }) => body.roomId)).size).toBe(1);
  });

  it("pass a signal to the one that has the room, and its answer back", async () => {
    const pack = scratchFolder();
    const listener = {
      id: "listener",
      bodies: { core: { health: 1e6 } },
      triggers: [{ when: { signal: "yield" }, do: ["win"] }],
    };
    writeFileSync(path.join(pack, "listener.yaml"), JSON.stringify({ boss: listener }));
    writeFileSync(
      path.join(pack, "signals.yaml"),
      JSON.stringify({ signals: { yield: { takes: { gold: "number" } } } }),
    );
    const { a, b } = await startCluster(["--content", pack]);
    const roomId = await a.order({ boss: "listener" });
    const signal = (entry: typeof a, fields: object) =>
      entry.api("POST", `/rooms/${roomId}/signals`, { name: "yield", fields });
    for (const entry of [a, b]) expect((await signal(entry, { gold: 1 })).status).toBe(409);
    const player = await begin(await b.enter(roomId));
    for (const entry of [a, b])
      expect((await signal(entry, {})).body).toMatchObject({ code: 400, field: "fields.gold" });
    const elsewhere = (await a.metric("bossroom_rooms")) === 0 ? a : b;
    expect((await signal(elsewhere, { gold: 1 })).status).toBe(204);
    await until(() => player.room.state.phase === "victory");
  });

  it("spread a burst of rooms evenly, and pass over the one that is full", async () => {
    const { a, b, roomCounts } = await startCluster(["--max-rooms", "3"], ["--max-rooms", "6"]);
    await Promise.all([a, a, a, a].map((entry) => entry.order()));
    expect(await roomCounts()).toEqual([2, 2]);
    await Promise.all([a, b, a, b, a].map((entry) => entry.order()));
    expect(await roomCounts()).toEqual([3, 6]);
    await expect(a.play()).rejects.toMatchObject({ code: 503, message: expect.stringContaining("--max-rooms") });
    expect((await b.api("POST", "/rooms", {})).status).toBe(503);
  });

  it("give a refusal its code, whichever of them made it", async () => {
    const { a, b } = await startCluster(["--no-client-rooms"]);
    for (const entry of [a, b, a, b]) {
      await expect(entry.play()).rejects.toMatchObject({
        code: 403,
        message: "On this server, only the game's backend creates rooms.",
      });
    }
  });

  it("give no room to the one that is draining, whose fight can still be joined", async () => {
    const { redis, a, b, roomCounts, startTwoFights } = await startCluster();
    const { onA } = await startTwoFights();
    a.signal("SIGTERM");
    await poll(async () => (await a.status("/readyz")) === 503);
    for (const entry of [a, b, a]) await entry.order();
    expect(await roomCounts()).toEqual([1, 4]);

    const friend = await b.play({ code: onA.room.state.lobby.code });
    await expectPlaying(friend);
    await Promise.all([onA.room.leave(), friend.room.leave()]);
    expect(await a.exited).toBe(0);
    expect(await redis.listed()).toHaveLength(4);
    expect(await redis.client.hkeys("roomcount")).toEqual([b.processId]);
  });
});

it("clusters with different key prefixes share a Redis, and see none of each other's rooms", async () => {
  const redis = await startRedis();
  const under = (prefix: string) => startMember({ url: `${redis.url}?keyPrefix=${encodeURIComponent(prefix)}` });
  const [a, b, other] = await Promise.all([under('té"st:'), under('té"st:'), under("live:")]);
  const { room } = await a.play({ private: true });
  const { code } = room.state.lobby;
  expect((await b.play({ code })).room.roomId).toBe(room.roomId);
  await expect(other.play({ code })).rejects.toMatchObject({ code: 404 });
  expect((await redis.client.keys("*")).filter((key) => !/^(té"st|live):/.test(key))).toEqual([]);
});
