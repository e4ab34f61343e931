import { describe, expect, it } from "vitest";
import { TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { poll } from "../../server/raw.ts";
import { FIRE_NORTH, hold, until } from "../../support/server.ts";
import { packFlags } from "./pack.ts";
import { backAgain, playOn, send, startFight, win } from "./player.ts";
import { expectRecorded, onlyResultOf } from "./records.ts";
import { STORES, startSite } from "./site.ts";
import { expectResumed, startEveryKindOfRoom } from "./situations.ts";

describe("SIGTERM in a cluster", () => {
  it("moves every kind of room without losing a tick, and the old process exits", async () => {
    const site = await startSite("--database");
    const first = await site.start();
    const expectAllToGoOn = await startEveryKindOfRoom(site, first);
    const next = await site.start();
    expect(await first.stop("SIGTERM")).toBe(0);
    await expectAllToGoOn(next, 0);
    expect(first.logged("room handed over")).toHaveLength(6);
    expect(await next.metric('bossroom_restores_total{cause="handover"}')).toBe(6);
  });

  it("drains a room with a protocol 1 player, while its neighbour moves", async () => {
    const site = await startSite("--database");
    const first = await site.start();
    const [old, neighbour] = await Promise.all([first.fight({ private: true, boss: "paper" }), startFight(site)]);
    const next = await site.start();
    first.signal("SIGTERM");
    await expectResumed(neighbour, 0);
    expect(old.room.state.phase).toBe("playing");
    hold(old.room, FIRE_NORTH);
    expect([await first.exited, await old.closed]).toEqual([0, 4001]);
    expect(old.messages).toMatchObject({ result: [{ saved: true }], farewell: [{ reason: "shutdown" }] });
    expect(await expectRecorded(site, next, old.room.roomId)).toMatchObject({ outcome: "victory" });
  });

  it("lets a lone process drain", async () => {
    const site = await startSite("--database");
    const only = await site.start();
    const player = await startFight(site);
    only.signal("SIGTERM");
    await poll(async () => (await only.status("/readyz")) === 503);
    await playOn(player, 2 * TICKS_PER_SECOND);
    const { id } = await win(player);
    expect(await only.exited).toBe(0);
    expect([player.returns, await until(() => player.closures[0])]).toMatchObject([[], { reason: "shutdown" }]);
    expect(site.receiver.ids()).toEqual([id]);
  });

  it("gives a run to a process with other YAML, where it keeps its own, and a crash after that leaves one replay", async () => {
    const site = await startSite("--database");
    const first = await site.start();
    const player = await startFight(site);
    const { session } = player;
    const bossHealth = () => session.state.boss.bars[0]?.maxHp;
    const [{ hash }, health] = [session.kinds, bossHealth()];
    const pack = packFlags({ gateHealth: 5e5 });
    const second = await site.start({ pack });
    expect(await first.stop("SIGTERM")).toBe(0);
    await expectResumed(player, 0);
    await send(player, "mark");
    await playOn(player, TICKS_PER_SECOND);

    const third = await site.replace(second, () => second.signal("SIGKILL"), { pack });
    await expectResumed(player, TICKS_PER_SECOND, 2);
    expect([session.kinds.hash, bossHealth()]).toEqual([hash, health]);
    const result = await expectRecorded(site, third, player.roomId, await win(player));
    expect(result).toMatchObject({ contentHash: hash, players: [{ awards: { marks: 1 } }] });
    await session.ready();
    await player.waitFor(() => session.state.run === 2);
    expect(session.kinds.hash).not.toBe(hash);
    expect(bossHealth()).toBeLessThan(health ?? 0);
  });

  it("gives no run to a process with other mechanic code, and the owner drains", async () => {
    const site = await startSite("--database");
    const first = await site.start({ pack: packFlags({ trapDamage: 1 }) });
    const player = await startFight(site);
    const next = await site.start({ pack: packFlags({ trapDamage: 2 }) });
    first.signal("SIGTERM");
    await playOn(player, 4 * TICKS_PER_SECOND);
    expect([player.returns, next.logged("room restored")]).toEqual([[], []]);
    const { id } = await win(player);
    expect(await first.exited).toBe(0);
    expect(await onlyResultOf(site, next, player.roomId)).toMatchObject({ id, outcome: "victory" });
  });
});

describe("a kill during a handover", () => {
  it.each(["while the successor catches up", "as the sockets close"])("of the old owner, %s", async (when) => {
    const site = await startSite("--database");
    const first = await site.start();
    const players = await Promise.all([1, 2, 3].map(() => startFight(site)));
    const next = await site.start();
    for (const { session } of players) session.on("status", () => first.signal("SIGKILL"));
    first.signal("SIGTERM");
    if (when === "while the successor catches up") {
      await until(() => next.logged("restoring room").length > 0);
      first.signal("SIGKILL");
    }
    expect(await first.exited).toBeNull();
    for (const player of players) {
      await expectResumed(player, TICKS_PER_SECOND);
      await expectRecorded(site, next, player.roomId, await win(player));
    }
  });

  it("of one successor as it catches up, and of the next as it takes over", async () => {
    const site = await startSite("--database");
    const pack = packFlags({ trapDamage: 1 });
    const first = await site.start({ pack });
    const player = await startFight(site);
    await send(player, "kill");
    await playOn(player, TICKS_PER_SECOND);
    const second = await site.start({ pack, env: { TRAP: "kill" } });
    first.signal("SIGTERM");
    expect(await second.exited).toBeNull();
    await playOn(player);
    expect(player.returns).toEqual([]);

    const isDropped = new Promise((resolve) => player.session.on("status", resolve));
    const third = await site.start({ pack });
    await isDropped;
    await third.stop("SIGKILL");
    const fourth = await site.start({ pack });
    expect(await first.exited).toBe(0);
    await until(() => fourth.logged("run resumed").length > 0);
    expect((await backAgain(player)).lostTicks).toBeLessThanOrEqual(TICKS_PER_SECOND);
    await expectRecorded(site, fourth, player.roomId, await win(player), pack);
  });
});

it.each(STORES)("SIGTERM with --park and %s leaves every kind of room to the next start", async (store) => {
  const site = await startSite(store);
  const first = await site.start({ flags: ["--park"] });
  const expectAllToGoOn = await startEveryKindOfRoom(site, first);
  expect(await first.stop("SIGTERM")).toBe(0);
  expect(first.logged("room parked")).toHaveLength(6);
  await expectAllToGoOn(await site.start(), 0);
});
