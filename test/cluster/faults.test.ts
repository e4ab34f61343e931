import { describe, expect, it } from "vitest";
import { poll } from "../server/raw.ts";
import { expectPlaying, scratchFolder } from "../support/process.ts";
import { FIRE_NORTH, hold, until } from "../support/server.ts";
import { expectJoinableAgain, startCluster, startMember, startRedis, untilReadiness } from "./cluster.ts";

const TWELVE_SECONDS_IN_TICKS = 360;

describe("when a process", () => {
  it("is killed, the other's fights go on, and no ghost listing is left", async () => {
    const { redis, a, b, startTwoFights } = await startCluster();
    const { onA, onB } = await startTwoFights();
    await a.stop("SIGKILL");
    expect(await onA.closed).toBe(1006);
    const fresh = await b.order();
    await poll(async () => (await redis.listed()).length === 2 && (await redis.client.hlen("roomcount")) === 1);
    expect(await redis.listed()).toEqual([onB.room.roomId, fresh].sort());
    await expect(b.play({ code: onA.room.state.lobby.code })).rejects.toMatchObject({ code: 404 });
    await expectPlaying(onB);
  });

  it("with a data folder is killed right after an order, another answers 503 for it until it is restored", async () => {
    const redis = await startRedis();
    const data = ["--data", scratchFolder()];
    const a = await startMember(redis, data);
    const roomId = await a.order({ waitFor: { players: 1, seconds: 600 } });
    await a.stop("SIGKILL");
    const b = await startMember(redis, ["--data", scratchFolder()]);
    await poll(async () => (await redis.listed()).length === 0);
    await expect(b.enter(roomId)).rejects.toMatchObject({ code: 503 });
    const statusOf = async (id: string) => (await b.api("GET", `/rooms/${id}`)).status;
    expect([await statusOf(roomId), await statusOf("never")]).toEqual([503, 404]);

    await startMember(redis, data);
    await poll(async () => (await statusOf(roomId)) === 200);
    await b.api("DELETE", `/rooms/${roomId}`);
    await poll(async () => (await statusOf(roomId)) === 404);
  });

  it("stalls, rooms are made once and elsewhere, and its own are listed again when it wakes", async () => {
    const { redis, a, b, roomCounts, startTwoFights } = await startCluster();
    const { onB } = await startTwoFights();
    b.signal("SIGSTOP");
    const ordered = [await a.order(), await a.order()];
    // What Colyseus leaves in its inbox if the stall begins just after it has promised a place.
    for (const roomId of ordered)
      await redis.client.publish(
        `p:${b.processId}`,
        JSON.stringify([null, "late", ["boss", { plan: {} }, null, roomId]]),
      );
    await a.api("DELETE", `/rooms/${ordered[0]}`);
    await poll(async () => !(await redis.listed()).includes(onB.room.roomId));

    b.signal("SIGCONT");
    await poll(async () => (await redis.listed()).includes(onB.room.roomId));
    await expectPlaying(await a.play({ code: onB.room.state.lobby.code }));
    expect(await roomCounts()).toEqual([2, 1]);
    expect((await b.api("GET", "/rooms")).body.rooms).toContainEqual(
      expect.objectContaining({ roomId: ordered[1], processId: a.processId }),
    );
  });
});

describe("when Redis", () => {
  it("is down for 12 s and comes back empty, fights go on and become joinable again", async () => {
    const cluster = await startCluster(["--data", scratchFolder()], ["--data", scratchFolder()]);
    const { redis, a, b, roomCounts, startTwoFights } = cluster;
    const fights = await startTwoFights();
    const winner = await a.fight({ boss: "paper" });
    await redis.kill();
    await untilReadiness(cluster, 503);
    for (const entry of [a, b]) await expect(entry.play()).rejects.toMatchObject({ code: 503 });
    for (const route of ["/rooms", `/rooms/${winner.room.roomId}`])
      expect([route, (await a.api("GET", route)).status]).toEqual([route, 503]);

    hold(winner.room, FIRE_NORTH);
    await until(() => winner.messages.result?.length);
    expect(winner.messages.result).toMatchObject([{ saved: true, result: { outcome: "victory" } }]);
    await winner.room.leave();
    await expectPlaying(fights.onA, TWELVE_SECONDS_IN_TICKS);
    expect(await roomCounts()).toEqual([1, 1]);
    expect(await a.status("/healthz")).toBe(200);

    await redis.restart();
    await expectJoinableAgain(cluster, fights);
    expect(a.logs().filter(({ msg }) => /Redis/.test(msg)).length).toBeLessThanOrEqual(4);
  });

  it("hangs for 12 s, fights go on and become joinable again", async () => {
    const cluster = await startCluster();
    const fights = await cluster.startTwoFights();
    cluster.redis.signal("SIGSTOP");
    await Promise.all([
      expect(cluster.a.play()).rejects.toMatchObject({ code: 503 }),
      untilReadiness(cluster, 503),
      expectPlaying(fights.onB, TWELVE_SECONDS_IN_TICKS),
    ]);
    cluster.redis.signal("SIGCONT");
    await expectJoinableAgain(cluster, fights);
  });

  it("comes back with an old snapshot, the listings are brought up to date", async () => {
    const cluster = await startCluster();
    const { redis, a } = cluster;
    const fights = await cluster.startTwoFights();
    const closed = await a.order();
    await redis.client.save();
    await a.api("DELETE", `/rooms/${closed}`);
    await a.play({ code: fights.onA.room.state.lobby.code });
    await redis.kill();
    await redis.restart();
    const listing = async () => JSON.parse((await redis.client.hget("roomcaches", fights.onA.room.roomId)) ?? "");
    await poll(async () => (await listing()).metadata.players === 2);
    await expectJoinableAgain(cluster, fights);
  });

  it.each(["SIGKILL", "SIGSTOP"] as const)("is away (%s), a process still shuts down", async (signal) => {
    const redis = await startRedis();
    const server = await startMember(redis, ["--drain-seconds", "0", "--data", scratchFolder()]);
    const { messages, closed } = await server.fight();
    redis.signal(signal);
    expect(await server.stop("SIGTERM")).toBe(0);
    expect(await closed).toBe(4001);
    expect(messages.result).toMatchObject([{ saved: true, result: { outcome: "aborted" } }]);
    expect(server.output.stderr).not.toContain("did not close in time");
  });
});
