import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startOtherRooms } from "../../bench/matchmaking/other-rooms.ts";
import { usageDuring } from "../../bench/matchmaking/redis-usage.ts";
import { NO_LIMITS, PACK_FILE, requestsTo } from "../../bench/matchmaking/requests.ts";
import { ADMIN_KEY, scratchFolder, TICKET_SECRET } from "../support/process.ts";
import { until } from "../support/server.ts";
import { startMember, startRedis } from "./cluster.ts";

/** Each of these can go through every room inside Redis, and still answer in a few bytes. */
const SEARCHES = /^(keys|[hsz]?scan|pubsub\|channels|sort|[sz](inter|union|diff).*)$/;

it("with a hundred times the rooms, each kind of join and each heartbeat asks as little of Redis", async () => {
  const redis = await startRedis();
  const others = await startOtherRooms(redis.url);
  onTestFinished(others.close);
  const pack = scratchFolder();
  writeFileSync(path.join(pack, "ships.yaml"), JSON.stringify(PACK_FILE));
  const server = await startMember(redis, ["--content", pack, "--ticket-secret", TICKET_SECRET, ...NO_LIMITS]);
  const requests = await requestsTo({ url: server.url, ticketSecret: TICKET_SECRET, adminKey: ADMIN_KEY });
  const announcement = () => redis.client.get(`bossroom:process:${server.processId}`);
  const nextHeartbeat = async () => {
    const before = await announcement();
    await until(async () => (await announcement()) !== before);
  };

  /** The least of several tries, since a heartbeat may fall into one. */
  const costOf = async (request: () => Promise<void>) => {
    const tries = [];
    for (let count = 0; count < 7; count++) tries.push(await usageDuring(redis.client, request));
    expect(tries.flatMap(({ commands }) => Object.keys(commands)).filter((name) => SEARCHES.test(name))).toEqual([]);
    const commands = tries.map((usage) => Object.values(usage.commands).reduce((sum, calls) => sum + calls));
    return { bytes: Math.min(...tries.map(({ bytes }) => bytes)), commands: Math.min(...commands) };
  };

  await others.growTo(50);
  const few = new Map<string, Awaited<ReturnType<typeof costOf>>>();
  for (const [kind, request] of Object.entries(requests)) few.set(kind, await costOf(request));
  await others.growTo(5000);
  for (const [kind, request] of Object.entries(requests)) {
    const { bytes, commands } = await costOf(request);
    expect(bytes, kind).toBeLessThan(1.25 * (few.get(kind)?.bytes ?? 0));
    expect(commands, kind).toBeLessThan(1.25 * (few.get(kind)?.commands ?? 0));
  }

  // Between two heartbeats lies a whole round of upkeep. This test's own polling is all GETs, of under 200 bytes each.
  const idle = await usageDuring(redis.client, () => nextHeartbeat().then(nextHeartbeat));
  const { get: polls = 0, ...commands } = idle.commands;
  expect(Object.keys(commands).filter((name) => SEARCHES.test(name))).toEqual([]);
  expect(Object.values(commands).reduce((sum, calls) => sum + calls)).toBeLessThan(100);
  expect(idle.bytes - 200 * polls).toBeLessThan(20_000);

  expect((await server.api("GET", "/rooms")).body.rooms.length).toBeGreaterThanOrEqual(5000);
});
