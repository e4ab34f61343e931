import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect } from "node:net";
import path from "node:path";
import { createServer } from "node:tls";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { findProgram } from "../../scripts/programs.ts";
import { ClusterPresence } from "../../src/server/cluster/presence.ts";
import { RedisConnections } from "../../src/server/cluster/redis/connections.ts";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { poll } from "../server/raw.ts";
import { begin, expectPlaying, scratchFolder, serve, spawnServe, TICKET_SECRET } from "../support/process.ts";
import { until } from "../support/server.ts";
import { expectJoinableAgain, PASSWORD, startPair, startRedis, untilReadiness } from "./cluster.ts";

/** As docs/hosting.md gives it. */
const RULE = [
  ...["~bossroom:*", "~roomcaches", "~roomcount", "~ch:*", "~swept:*"],
  ...["&bossroom:*", "&p:*", "&ipc:*", "&concurrent:*", "&$*"],
  ...["+@read", "+@write", "+@pubsub", "+@scripting", "+@transaction", "+ping", "+select", "-@dangerous"],
];
const NOWHERE = ["--public-address", "127.0.0.1:1"];

async function startRedisWithUser() {
  const redis = await startRedis();
  const setUser = (...rule: string[]) => redis.client.acl("SETUSER", "game", "reset", "on", `>${PASSWORD}`, ...rule);
  await setUser(...RULE);
  return { ...redis, setUser, url: `redis://game:${PASSWORD}@127.0.0.1:${redis.port}/3` };
}

/** What a process would say as it starts, if anything. */
async function faultAtStart(url: string) {
  try {
    const connections = await RedisConnections.open(url, pino({ level: "silent" }));
    await ClusterPresence.open(connections);
    return await connections.close();
  } catch (error) {
    return (error as Error).message;
  }
}

async function expectOneLine(url: string, cause: string, env: Record<string, string> = {}) {
  const { exited, output } = spawnServe(["--redis", url, ...NOWHERE], env);
  expect(await exited).toBe(1);
  expect(output.stderr).toMatch(new RegExp(`^--redis \\(BOSSROOM_REDIS\\): cannot use the Redis at .*${cause}.*\n$`));
  expect(output.stderr).not.toContain(PASSWORD);
}

describe("an ACL", () => {
  it("of the documented rule is enough for a cluster, and its start tries every command that it uses", async () => {
    const redis = await startRedisWithUser();
    const commandsUsed = async () => (await redis.client.info("commandstats")).match(/(?<=cmdstat_)[^:]+/g) ?? [];
    expect(await faultAtStart(redis.url)).toBeUndefined();
    const tried = await commandsUsed();
    expect(await redis.client.info("keyspace")).not.toContain("keys=");

    const flags = () => ["--ticket-secret", TICKET_SECRET, "--data", scratchFolder()];
    const { a, b } = await startPair(redis, flags(), flags());
    const ticket = (userId: string) => mintTicket({ userId }, { secret: TICKET_SECRET, expiresInSeconds: 600 });
    const [ada, bob] = [await ticket("ada"), await ticket("bob")];
    const [first] = await Promise.all([a.play({}, ada), b.play({}, bob)]);
    const party = await b.play({ private: true }, ada);
    await first.closed;
    await begin(party);
    await a.play({ code: party.room.state.lobby.code }, bob);
    for (const status of [201, 200])
      expect((await a.api("POST", "/rooms", {}, { "idempotency-key": "one" })).status).toBe(status);
    for (const route of ["/rooms", "/results"]) expect((await b.api("GET", route)).status).toBe(200);
    expect((await a.api("POST", "/content/reload")).status).toBe(200);
    await b.stop("SIGKILL");
    await until(() => a.logs().some(({ msg }) => msg.includes("left the cluster")));
    expect(await a.stop("SIGINT")).toBe(0);

    expect(await redis.client.acl("LOG")).toEqual([]);
    expect((await commandsUsed()).filter((name) => !tried.includes(name))).toEqual(["acl|log"]);
  });

  it("that lacks any one key, channel or command is named at the start", async () => {
    const redis = await startRedisWithUser();
    await redis.client.config("RESETSTAT");
    await faultAtStart(redis.url);
    const used = (await redis.client.info("commandstats")).match(/(?<=cmdstat_)(?!auth|config)[^:]+/g) ?? [];
    expect(used.length).toBeGreaterThan(30);
    for (const command of used) {
      await redis.setUser(...RULE, `-${command}`);
      expect(await faultAtStart(redis.url)).toMatch(new RegExp(`NOPERM.*'${command.replace("|", ".")}'.*ACL`));
    }
    for (const pattern of RULE.filter((part) => /^[~&]/.test(part))) {
      await redis.setUser(...RULE.filter((part) => part !== pattern));
      expect(await faultAtStart(redis.url)).toContain(` ${pattern.slice(1)}. `);
    }
  });

  it("or a password that changes under a cluster stops joins, until it is put right", async () => {
    const redis = await startRedisWithUser();
    await redis.client.select(3);
    const pair = await startPair(redis);
    const fights = await pair.startTwoFights();
    const expectOutage = async (cause: RegExp) => {
      await untilReadiness(pair, 503);
      await until(() => pair.a.logs().some(({ msg }) => cause.test(msg)));
      await expect(pair.a.play()).rejects.toMatchObject({ code: 503 });
      await expectPlaying(fights.onA);
    };
    await redis.client.acl("SETUSER", "game", "resetchannels");
    await expectOutage(/NOPERM.*channel/);
    await redis.client.acl("SETUSER", "game", "resetpass", ">another");
    await redis.client.client("KILL", "USER", "game");
    await expectOutage(/WRONGPASS/);
    await redis.setUser(...RULE);
    await expectJoinableAgain({ ...pair, redis }, fights);
  });
});

describe("a Redis that cannot be used", () => {
  it("ends the command with one line, which has the cause and not the password", async () => {
    const redis = await startRedisWithUser();
    await redis.setUser(...RULE.filter((part) => !part.startsWith("&")));
    await Promise.all([
      expectOneLine(redis.url, "NOPERM.*channel"),
      expectOneLine(redis.url.replace(PASSWORD, `${PASSWORD}%off/#`), "WRONGPASS"),
      expectOneLine(`redis://:${PASSWORD}@127.0.0.1:${await freePort()}`, "ECONNREFUSED"),
    ]);
  });

  it("is told apart by its cause", async () => {
    const { url, client } = await startRedisWithUser();
    expect(await faultAtStart(url.replace("game", "nobody"))).toMatch(/WRONGPASS.*Check the user/);
    expect(await faultAtStart(url.replace(/game.*@/, ""))).toMatch(/NOAUTH/);
    expect(await faultAtStart(url.replace(/3$/, "99"))).toMatch(/DB index is out of range/);
    expect(await faultAtStart(url.replace("redis:", "rediss:"))).toMatch(/redis:\/\/ or rediss:\/\//);
    // This test's connection, and the first of the two.
    await poll(async () => (await client.info("clients")).includes("connected_clients:1\r"));
    await client.config("SET", "maxclients", 2);
    expect(await faultAtStart(url)).toMatch(/max number of clients/);
    await client.config("SET", "maxclients", 100);
    await client.replicaof("127.0.0.1", await freePort());
    expect(await faultAtStart(url)).toMatch(/READONLY.*the primary/);
  });
});

it("a password works as a provider prints it, and escaped", async () => {
  const { client, port } = await startRedis();
  for (const password of ["a+b/c=", "50%off", "p@ss:w#rd?", "12/34", "sp ace", "é$&'\"<>[]\\^|"]) {
    await client.acl("SETUSER", "game", "reset", "on", `>${password}`, ...RULE);
    for (const written of [password, encodeURIComponent(password)])
      expect(await faultAtStart(`redis://game:${written}@127.0.0.1:${port}/1?protocol=3`), written).toBeUndefined();
  }
});

it("rediss:// names a host in SNI on both connections, names no IP address, and checks the certificate", async () => {
  const redis = await startRedis();
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => path.join(scratchFolder(), name)) as [string, string];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -addext".split(" ");
  const names = "subjectAltName=DNS:localhost,IP:127.0.0.1";
  execFileSync(findProgram("openssl", "apt-get install openssl"), [...request, names, "-keyout", key, "-out", cert], {
    stdio: "pipe",
  });
  const named: unknown[] = [];
  const terminator = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (inner) => {
    named.push(inner.servername);
    const outer = connect(redis.port, "127.0.0.1");
    for (const socket of [inner, outer]) socket.on("error", () => {});
    inner.pipe(outer).pipe(inner);
  });
  await once(terminator.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void terminator.close());
  const urlOf = (host: string) =>
    `rediss://:${PASSWORD}@${host}:${(terminator.address() as AddressInfo).port}?family=4`;

  for (const [host, name] of [
    ["localhost", "localhost"],
    ["127.0.0.1", false],
  ] as const) {
    const server = await serve(["--redis", urlOf(host), ...NOWHERE], { NODE_EXTRA_CA_CERTS: cert });
    await server.order();
    expect(named.splice(0)).toEqual([name, name]);
  }
  await expectOneLine(urlOf("localhost"), "self.signed.*NODE_EXTRA_CA_CERTS");
});
