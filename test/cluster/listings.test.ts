import { type IRoomCache, initializeRoomCache } from "@colyseus/core";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { firstAmong, INDEX } from "../../src/rooms/joining/indexes.ts";
import type { Listing } from "../../src/rooms/joining/listing.ts";
import { ClusterDriver } from "../../src/server/cluster/driver.ts";
import { Listings } from "../../src/server/cluster/listings.ts";
import { RedisConnections } from "../../src/server/cluster/redis/connections.ts";
import { poll } from "../server/raw.ts";
import { startRedis } from "./cluster.ts";

const LOBBY = { access: "public", code: "", mode: "boss", queue: "", phase: "lobby", players: 1, users: [] };

/** What one process does to the listings. */
async function connect({ url }: { url: string }, processId: string) {
  const connections = await RedisConnections.open(url, pino({ level: "silent" }));
  onTestFinished(() => connections.client.disconnect());
  const listings = new Listings(connections);
  const driver = new ClusterDriver(connections, listings);
  const roomOf = (roomId: string, listing: Partial<Listing> = {}, clients = 0) => {
    const metadata = { ...LOBBY, freeSpectatorPlaces: 1, fight: roomId, ...listing };
    return initializeRoomCache({ name: "boss", roomId, processId, clients, metadata });
  };
  const list = async (...args: Parameters<typeof roomOf>) => {
    const room = roomOf(...args);
    expect(await driver.insert(room)).toBe(true);
    return room;
  };
  const change = (room: IRoomCache, listing: Partial<Listing>) =>
    driver.update(room, { $set: { metadata: { ...room.metadata, ...listing } } });
  const first = async (index: string) => (await driver.findFirst("boss", index))?.roomId;
  return {
    connections,
    listings,
    driver,
    roomOf,
    list,
    change,
    first,
    find: (roomId = "r") => driver.findOne({ roomId }),
  };
}

async function start() {
  const redis = await startRedis();
  return { redis, a: await connect(redis, "a"), b: await connect(redis, "b") };
}

describe("a room id", () => {
  it("stays with the first of one generation, also once that has closed, and against release 1", async () => {
    const { redis, a, b } = await start();
    await a.list("r");
    for (const { driver, roomOf } of [a, b]) expect(await driver.insert(roomOf("r"))).toBe(false);
    expect(await a.find()).toMatchObject({ processId: "a" });
    a.driver.remove("r");
    for (const { driver, roomOf } of [a, b]) expect(await driver.insert(roomOf("r"))).toBe(false);
    expect(await redis.client.set("bossroom:owner:r", "release-1", "NX")).toBeNull();
    await redis.client.set("bossroom:owner:theirs", "12345678-0000-4000-8000-000000000000");
    expect(await a.driver.insert(a.roomOf("theirs"))).toBe(false);
    expect(await redis.listed()).toEqual([]);
  });

  it.each(["update", "persist", "remove", "repair", "cleanup"] as const)(
    "goes to a higher generation, which the old owner's %s leaves as it is, open or closed",
    async (act) => {
      const { a, b } = await start();
      for (const roomId of ["open", "closed"]) {
        const old = await a.list(roomId, { code: "OLD111", generation: 9 });
        await b.list(roomId, { code: `NEW-${roomId}`, generation: 10 });
        if (roomId === "closed") b.driver.remove(roomId);
        const newer = await b.find(roomId);
        expect(newer?.processId).toBe(roomId === "open" ? "b" : undefined);
        if (act === "update") a.change(old, { players: 3 });
        else if (act === "persist") a.driver.persist(old);
        else await a.driver[act](act === "remove" ? roomId : "a");
        expect(await a.find(roomId)).toEqual(newer);
      }
      expect([await a.first(INDEX.code("OLD111")), await a.first(INDEX.code("NEW-open"))]).toEqual([undefined, "open"]);
    },
  );

  it.each([0, 1])("is taken over on one process, from a room that has removed it %i times so far", async (times) => {
    const { a } = await start();
    const old = await a.list("r");
    if (times > 0) a.driver.remove(old.roomId);
    await a.list("r", { generation: 1 });
    a.change(old, { players: 3 });
    a.driver.remove(old.roomId);
    expect(await a.find()).toMatchObject({ metadata: { generation: 1, players: 1 } });
  });

  it("is taken over while Redis is down, which then comes back with the old listing", async () => {
    const { redis, a, b } = await start();
    await a.list("r");
    await redis.client.save();
    await redis.kill();
    await poll(async () => b.connections.fault);
    await b.list("r", { generation: 1 });
    await redis.restart();
    for (const { connections } of [b, a])
      await poll(() => connections.probe(() => connections.client.ping()).then(() => !connections.fault));
    expect(await a.find()).toMatchObject({ processId: "b" });
  });
});

describe("a room awaits its restore", () => {
  it("for a minute from when anyone removes it, if it can be restored, until it is listed again", async () => {
    const { redis, a, b } = await start();
    const ids = ["removed", "swept", "byRelease1", "ended", "plain"];
    const awaiting = async () =>
      (await Promise.all(ids.map((id) => a.listings.isAwaitingRestore(id)))).flatMap((is, i) => (is ? ids[i] : []));
    for (const id of ids.slice(0, 3)) await a.list(id, { isRestorable: true });
    a.change(await a.list("ended", { isRestorable: true }), { isRestorable: false });
    await a.list("plain");
    expect(await awaiting()).toEqual([]);
    for (const id of ["removed", "ended"]) a.driver.remove(id);
    await redis.client.hdel("roomcaches", "byRelease1");
    expect(await awaiting()).toEqual(["removed", "byRelease1"]);
    await b.driver.cleanup("a");
    expect(await awaiting()).toEqual(ids.slice(0, 3));
    for (const id of ids.slice(0, 3)) expect(await redis.client.ttl(`bossroom:away:${id}`)).toBeCloseTo(58, -1);

    await b.list("swept", { generation: 1 });
    b.driver.remove("swept");
    await b.find();
    expect(await awaiting()).toEqual(["removed", "byRelease1"]);
  });
});

describe("an index", () => {
  it("gives the room that reading every listing would, and leaves nothing behind", async () => {
    const { redis, a } = await start();
    const user = 'a "user"\ud800';
    await a.list("party", { access: "party", code: "ABC123", users: [user], phase: "playing" });
    await a.list("over", { users: ["bo"], phase: "victory" });
    await a.list("quiet", { queue: "q", oldestClient: 2, mode: "normal" }, 1);
    const busy = await a.list("busy", { queue: "q", oldestClient: 1, phase: "playing", need: "an ally" }, 3);
    const expectFirst = async (index: string, roomId: string | undefined) => {
      const read = firstAmong(await a.listings.all(), index)?.roomId;
      expect([index, await a.first(index), read]).toEqual([index, roomId, roomId]);
    };
    await expectFirst(INDEX.code("ABC123"), "party");
    await expectFirst(INDEX.user(user), "party");
    await expectFirst(INDEX.user("bo"), undefined);
    await expectFirst(INDEX.queue("q"), "busy");
    await expectFirst(INDEX.queue("q", 2), "quiet");
    await expectFirst(INDEX.watch(false), "busy");
    await expectFirst(INDEX.watch(false, "normal"), "quiet");
    await expectFirst(INDEX.watch(true), "quiet");
    await expectFirst(INDEX.watch(true, "boss"), "busy");
    a.driver.update(busy, { $set: { locked: true } });
    await expectFirst(INDEX.queue("q"), "quiet");

    await a.driver.cleanup("a");
    expect((await redis.client.keys("*")).filter((key) => !key.startsWith("bossroom:owner:"))).toEqual([]);
  });

  it("is not believed once release 1 has listed a room or removed one, until that is put right", async () => {
    const { redis, a, b } = await start();
    await redis.client.hset("roomcaches", "theirs", JSON.stringify(b.roomOf("theirs", { code: "ABC123" })));
    expect(await a.first(INDEX.code("ABC123"))).toBe("theirs");
    await a.driver.cleanup("b");
    expect(await a.listings.isAllIndexed()).toBe(true);

    await a.list("full", { queue: "q" }, 3);
    await a.list("empty", { queue: "q" });
    await redis.client.hdel("roomcaches", "full");
    expect(await a.first(INDEX.queue("q"))).toBe("empty");
    await a.driver.repair("a");
    expect([await a.first(INDEX.queue("q")), await a.listings.isAllIndexed()]).toEqual(["full", true]);
  });

  it("leaves other kinds of room to be found as ever", async () => {
    const { a } = await start();
    for (const metadata of [undefined, { queue: "q" }])
      await a.driver.insert(
        initializeRoomCache({ name: "chat", roomId: `${metadata?.queue}`, processId: "a", metadata }),
      );
    expect(await a.driver.findOne({ name: "chat", queue: "q" })).toMatchObject({ roomId: "q" });
    expect(await a.driver.query({ name: "chat" })).toHaveLength(2);
  });
});

it("a process with more rooms than one command takes is read whole, and removed whole", async () => {
  const { redis, a, b } = await start();
  await Promise.all(Array.from({ length: 600 }, (_, index) => a.list(`r${index}`)));
  await b.list("kept");
  expect(await b.driver.query({ name: "boss" })).toHaveLength(601);
  await b.driver.cleanup("a");
  expect(await redis.listed()).toEqual(["kept"]);
});
