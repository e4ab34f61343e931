import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { ClusterDriver } from "../../src/server/cluster/driver.ts";
import { Listings } from "../../src/server/cluster/listings.ts";
import { ClusterPresence } from "../../src/server/cluster/presence.ts";
import { RedisConnections } from "../../src/server/cluster/redis/connections.ts";
import { poll } from "../server/raw.ts";
import { expectPlaying } from "../support/process.ts";
import { until } from "../support/server.ts";
import { expectJoinableAgain, PASSWORD, startPair, startRedis, untilReadiness } from "./cluster.ts";
import { startForwarder } from "./forwarder.ts";

type Redis = Awaited<ReturnType<typeof startRedis>>;

const REPLICATING = ["--masterauth", PASSWORD, "--repl-diskless-sync-delay", "0", "--enable-debug-command", "local"];

async function follow(replica: Redis, primary: Redis) {
  await replica.client.replicaof("127.0.0.1", primary.port);
  await poll(async () => (await replica.client.info("replication")).includes("master_link_status:up"));
}

/** A primary and its replica behind one address. */
async function startProvider() {
  const [old, next] = await Promise.all([startRedis(REPLICATING), startRedis(REPLICATING)]);
  await follow(next, old);
  const address = await startForwarder(old.port);
  const promote = () => next.client.replicaof("NO", "ONE");
  const swapRoles = () => promote().then(() => follow(old, next));
  return { old, next, address, promote, swapRoles, url: `redis://:${PASSWORD}@127.0.0.1:${address.port}` };
}

const channelsOn = (redis: Redis) => redis.client.pubsub("CHANNELS");

describe("a cluster", () => {
  it("moves to the new primary, though the address leads to the old one for a while longer", async () => {
    const { old, next, address, swapRoles, url } = await startProvider();
    const pair = await startPair({ url });
    const fights = await pair.startTwoFights();
    await swapRoles();
    // Before a heartbeat has noticed, and after.
    await expect(pair.a.play()).rejects.toMatchObject({ code: 503 });
    await untilReadiness(pair, 503);
    await expect(pair.b.play()).rejects.toMatchObject({ code: 503 });
    for (const route of ["/rooms", "/results"]) expect((await pair.a.api("GET", route)).status).toBe(503);
    const connections = address.countConnections();
    await until(() => address.countConnections() >= connections + 8);
    expect(await (await fetch(`${pair.a.url}/readyz`)).text()).toContain("READONLY");
    await expectPlaying(fights.onA);

    address.pointAt(next.port);
    await expectJoinableAgain({ ...pair, redis: next }, fights);
    expect(await channelsOn(old)).toEqual([]);
    const lines = pair.a.logs().flatMap(({ msg }) => (/Redis/.test(msg) ? msg : []));
    // The first join may have met it in a transaction, whose own error does not say why.
    expect(lines.filter((line) => !line.includes("EXECABORT"))).toEqual([
      expect.stringContaining("READONLY"),
      "Redis is back",
    ]);
  });

  it("moves to the new primary when the old one goes silent", async () => {
    const { next, address, promote, url } = await startProvider();
    const pair = await startPair({ url });
    const fights = await pair.startTwoFights();
    address.silence();
    await promote();
    address.pointAt(next.port);
    await untilReadiness(pair, 503);
    await expectJoinableAgain({ ...pair, redis: next }, fights);
  });
});

describe("a process's connections", () => {
  /** The connections of one process, whose heartbeats the test gives. */
  async function connect(url: string) {
    const connections = await RedisConnections.open(url, pino({ level: "silent" }));
    onTestFinished(() => connections.close());
    const presence = await ClusterPresence.open(connections);
    const heard: unknown[] = [];
    await presence.subscribe("p:one", (message) => heard.push(message));
    const beat = (work: () => Promise<unknown> = () => connections.client.set("bossroom:beat", 1)) =>
      connections.probe(work);
    const expectOn = async (redis: Redis) => {
      await until(() => beat().then(() => connections.fault === undefined));
      expect(await connections.client.info("server")).toContain(`tcp_port:${redis.port}`);
      expect(await redis.client.publish("p:one", '"hello"')).toBe(1);
      await until(() => heard.includes("hello"));
    };
    return { connections, presence, beat, expectOn };
  }

  it("moves when READONLY comes from inside a script", async () => {
    const { next, address, swapRoles, url } = await startProvider();
    const { connections, beat, expectOn } = await connect(url);
    const listings = new Listings(connections);
    await swapRoles();
    address.pointAt(next.port);
    await beat(() =>
      listings.write({ name: "boss", roomId: "a", processId: "one", clients: 0, maxClients: 1 }, "token"),
    );
    expect(connections.fault).toMatch(/READONLY.*script/);
    await expectOn(next);
  });

  it("lets a join go on to be refused when READONLY ends the transaction of Colyseus's lock", async () => {
    const { swapRoles, url } = await startProvider();
    const { connections, presence } = await connect(url);
    await swapRoles();
    expect(await presence.hincrbyex("ch:boss", "", 1, 1)).toBe(0);
    expect(connections.fault).toBeDefined();
  });

  it("moves a subscriber that was left on the replica, where no command of its own fails", async () => {
    const { old, next, address, swapRoles, url } = await startProvider();
    const { connections, beat, expectOn } = await connect(url);
    await swapRoles();
    await old.client.client("KILL", "TYPE", "normal");
    address.pointAt(next.port);
    await until(() => connections.fault && connections.client.status === "ready");
    expect(await channelsOn(old)).toContain("p:one");
    await beat();
    expect(connections.fault).toBeDefined();
    await expectOn(next);
    expect(await channelsOn(old)).toEqual([]);
  });

  it("writes a listing again that Redis refused between two heartbeats", async () => {
    const { client, url } = await startRedis();
    const { connections, beat } = await connect(url);
    const driver = new ClusterDriver(connections, new Listings(connections));
    const room = { name: "boss", roomId: "a", processId: "one", clients: 0, maxClients: 1 };
    await driver.insert(room);
    await client.config("SET", "maxmemory", 1);
    driver.update(room, { $set: { clients: 1 } });
    await until(() => connections.fault?.includes("OOM"));
    await client.config("SET", "maxmemory", 0);
    await beat();
    expect(await driver.findOne({ roomId: "a" })).toMatchObject({ clients: 1 });
  });

  const AILMENTS: Record<string, (old: Redis) => Promise<unknown>> = {
    OOM: ({ client }) => client.config("SET", "maxmemory", 1),
    NOREPLICAS: ({ client }) => client.config("SET", "min-replicas-to-write", 2),
    async MASTERDOWN({ client }) {
      await client.config("SET", "replica-serve-stale-data", "no", "replica-read-only", "no");
      await client.replicaof("127.0.0.1", await freePort());
    },
    async LOADING({ client }) {
      await client.call("DEBUG", "POPULATE", 2000);
      await client.config("SET", "key-load-delay", 10_000, "loading-process-events-interval-bytes", 1024);
      client.call("DEBUG", "RELOAD").catch(() => {});
    },
    async BUSY({ client }) {
      await client.config("SET", "busy-reply-threshold", 10);
      client
        .eval(`local last = redis.call("TIME")[1] + 30 while redis.call("TIME")[1] + 0 < last do end`, 0)
        .catch(() => {});
    },
  };

  it.each(Object.entries(AILMENTS))("names %s, and moves on", async (answer, inflict) => {
    const { old, next, address, promote, url } = await startProvider();
    const { connections, beat, expectOn } = await connect(url);
    await promote();
    await inflict(old);
    address.pointAt(next.port);
    await until(() => beat().then(() => connections.fault));
    expect(connections.fault).toContain(answer);
    await expectOn(next);
  });
});
