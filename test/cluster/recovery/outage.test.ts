import { expect, it, onTestFinished } from "vitest";
import { startDelayProxy } from "../../../loadtest/delay-proxy.ts";
import { TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { poll } from "../../server/raw.ts";
import { startPostgres } from "../../support/postgres.ts";
import { until } from "../../support/server.ts";
import { playOn, send, startFight, win } from "./player.ts";
import { expectRecorded } from "./records.ts";
import { startSite } from "./site.ts";
import { expectResumed } from "./situations.ts";

const LEASE_TICKS = 2 * TICKS_PER_SECOND;

/** A way to a database or to Redis that a test can spoil. */
async function startLink(to: string) {
  const { port } = new URL(to);
  const link = await startDelayProxy({ target: { host: "127.0.0.1", port: Number(port) }, roundTripMs: 0 });
  onTestFinished(link.close);
  return { ...link, url: to.replace(`:${port}`, `:${link.port}`) };
}

async function startOwnDatabase() {
  const { postgres, database } = await startPostgres();
  const link = await startLink(database);
  const site = await startSite("--database", link.url);
  const outages = {
    stopped: [() => postgres.stop(), () => postgres.start()],
    frozen: [() => postgres.pause(), () => postgres.resume()],
    slow: [() => link.setRoundTrip(1500), () => link.setRoundTrip(0)],
  } as const;
  return { site, outages };
}

it.each(["stopped", "frozen", "slow"] as const)(
  "while PostgreSQL is %s fights go on where they are, and afterwards all catches up",
  async (how) => {
    const { site, outages } = await startOwnDatabase();
    const [begin, end] = outages[how];
    const a = await site.start();
    const onA = await startFight(site);
    const b = await site.start();
    const [onB, winner] = [await startFight(site), await startFight(site)];
    expect(b.logged("run started", onB.roomId)).toHaveLength(1);
    const unsavedBytes = async () => (await a.metric("bossroom_unsaved_bytes")) ?? 0;

    await begin();
    await send(onA, "mark");
    await playOn(winner, TICKS_PER_SECOND);
    await send(winner, "open");
    await Promise.all([onA, onB].map((player) => playOn(player, 2 * LEASE_TICKS)));
    const backlog = await unsavedBytes();
    expect(backlog).toBeGreaterThan(0);
    await end();

    await poll(async () => (await unsavedBytes()) < backlog);
    await winner.waitFor(() => winner.session.result);
    for (const server of [a, b]) await expectRecorded(site, server, winner.roomId, winner.session.result?.result);
    await Promise.all([onA, onB].map((player) => playOn(player, 1.5 * LEASE_TICKS)));
    expect([onA, onB, winner].flatMap(({ returns }) => returns)).toEqual([]);
    expect([a, b].flatMap(({ logged }) => [...logged("lease lost"), ...logged("restoring room")])).toEqual([]);

    await a.stop("SIGKILL");
    await expectResumed(onA, TICKS_PER_SECOND);
    const { players } = await expectRecorded(site, b, onA.roomId, await win(onA));
    expect(players).toMatchObject([{ awards: { marks: 1 } }]);
    await expectRecorded(site, b, onB.roomId, await win(onB));
  },
);

it("a victory that could not be saved before a crash is played again, and then has its one result", async () => {
  const { site, outages } = await startOwnDatabase();
  const [stop, start] = outages.stopped;
  const first = await site.start();
  const player = await startFight(site);
  const { session, results } = player;
  await stop();
  await send(player, "open");
  expect(await player.waitFor(() => session.result)).toMatchObject({ saved: false, result: { outcome: "victory" } });
  await first.stop("SIGKILL");
  await start();
  const next = await site.start();

  await expectResumed(player, Number.POSITIVE_INFINITY);
  expect(session.result).toBeUndefined();
  const { id } = await expectRecorded(site, next, player.roomId, await win(player));
  expect(results.map(({ result, saved }) => [result.id, saved])).toEqual([
    [id, false],
    [id, true],
  ]);
});

it("a process whose connections to PostgreSQL die without a word keeps its lease and its fights", async () => {
  const site = await startSite("--database");
  const link = await startLink(site.place);
  const owner = await site.start({ via: { database: link.url } });
  const player = await startFight(site);
  const other = await site.start();
  await playOn(player, LEASE_TICKS);
  link.silence();
  await playOn(player, 2 * LEASE_TICKS);
  await send(player, "open");
  const { result } = await player.waitFor(() => player.session.result);
  await expectRecorded(site, other, player.roomId, result);
  expect([player.returns, owner.logged("lease lost"), other.logged("restoring room")]).toEqual([[], [], []]);
});

it("a process that has lost Redis takes neither an offer nor an orphan, and one that has it does", async () => {
  const site = await startSite("--database");
  const link = await startLink(site.redisUrl);
  const owner = await site.start();
  const player = await startFight(site);
  const cutOff = await site.start({ via: { redis: link.url } });
  await link.close();
  await poll(async () => (await cutOff.status("/readyz")) === 503);
  owner.signal("SIGTERM");
  await playOn(player, LEASE_TICKS);
  await owner.stop("SIGKILL");
  await until(() => cutOff.logged("a process's lease has run out").length > 0);
  const healthy = await site.start();
  await expectResumed(player, TICKS_PER_SECOND);
  expect(cutOff.logged("restoring room")).toEqual([]);
  await expectRecorded(site, healthy, player.roomId, await win(player));
});

it("a result that a dead process still owed is delivered by another, which serves its replay too", async () => {
  const site = await startSite("--database");
  site.receiver.answer = () => 500;
  const first = await site.start();
  const player = await startFight(site);
  const told = await win(player);
  await poll(() => site.receiver.deliveries.length > 0);
  await first.stop("SIGKILL");
  site.receiver.answer = () => 204;
  await expectRecorded(site, await site.start(), player.roomId, told);
});
