import { Redis } from "ioredis";
import { inject, onTestFinished } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { poll } from "../server/raw.ts";
import { expectPlaying, scratchFolder, serve, startProcess } from "../support/process.ts";

export const PASSWORD = "hunter2";

/** It keeps nothing unless told to SAVE, so a restart is an empty one. */
export async function startRedis(moreFlags: string[] = []) {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", PASSWORD];
  const folder = scratchFolder();
  const launch = async () => {
    const started = startProcess(inject("redisServer"), [...flags, "--save", "", "--dir", folder, ...moreFlags]);
    await started.waitFor(() => started.output.stdout.includes("Ready to accept connections"));
    return started;
  };
  let running = await launch();
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const client = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 100 }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return {
    url,
    port,
    client,
    signal: (name: NodeJS.Signals) => running.signal(name),
    kill: () => running.stop("SIGKILL"),
    restart: async () => {
      running = await launch();
    },
    listed: async () => (await client.hkeys("roomcaches")).sort(),
  };
}

export async function startMember(redis: { url: string }, flags: string[] = [], publicAddress?: string) {
  const port = await freePort();
  const address = publicAddress ?? `127.0.0.1:${port}`;
  return serve(["--port", `${port}`, "--redis", redis.url, "--public-address", address, ...flags]);
}

export async function startCluster(flagsOfA: string[] = [], flagsOfB = flagsOfA) {
  const redis = await startRedis();
  return { redis, ...(await startPair(redis, flagsOfA, flagsOfB)) };
}

export async function startPair(redis: { url: string }, flagsOfA: string[] = [], flagsOfB = flagsOfA) {
  const [a, b] = await Promise.all([startMember(redis, flagsOfA), startMember(redis, flagsOfB)]);
  const roomCounts = () => Promise.all([a, b].map((member) => member.metric("bossroom_rooms")));
  /** One on each process, whichever way round they were placed. */
  const startTwoFights = async () => {
    const fights = [await a.fight({ private: true }), await a.fight({ private: true })];
    const on = (member: typeof a) =>
      fights.find(({ room }) => member.logs().some(({ roomId }) => roomId === room.roomId));
    return { onA: await poll(() => on(a)), onB: await poll(() => on(b)) };
  };
  return { a, b, roomCounts, startTwoFights };
}

type Cluster = Awaited<ReturnType<typeof startCluster>>;
type Fights = Awaited<ReturnType<Cluster["startTwoFights"]>>;

export const untilReadiness = ({ a, b }: Pick<Cluster, "a" | "b">, status: number) =>
  poll(async () => (await a.status("/readyz")) === status && (await b.status("/readyz")) === status);

export async function expectJoinableAgain(cluster: Cluster, { onA, onB }: Fights) {
  const { redis, a, b } = cluster;
  await untilReadiness(cluster, 200);
  await poll(async () => `${await redis.listed()}` === `${[onA.room.roomId, onB.room.roomId].sort()}`);
  await poll(async () => (await redis.client.hlen("roomcount")) === 2);
  await expectPlaying(await a.play({ code: onB.room.state.lobby.code }));
  await expectPlaying(await b.play({ code: onA.room.state.lobby.code }));
  await Promise.all([a.play(), b.play({ boss: "paper" })]);
}
