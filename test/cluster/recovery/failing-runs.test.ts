import { expect, it } from "vitest";
import { TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { until } from "../../support/server.ts";
import { hangInRapier, packFlags, type Trap } from "./pack.ts";
import { backAgain, playOn, send, startFight, win } from "./player.ts";
import { expectRecorded, onlyResultOf } from "./records.ts";
import { type Site, STORES, startSite } from "./site.ts";
import { expectResumed } from "./situations.ts";

/** A fight whose journal holds a trap. */
async function startTrapped(site: Site, trap: Trap) {
  const player = await startFight(site);
  await send(player, trap);
  await playOn(player, TICKS_PER_SECOND);
  return player;
}

it("a run that throws, hangs or plays out otherwise on restoring is given up, and its neighbour is not", async () => {
  const site = await startSite("--data");
  const pack = packFlags({ trapDamage: 1 });
  const first = await site.start({ pack });
  const [sound, ...failing] = await Promise.all([
    startFight(site),
    startTrapped(site, "throw"),
    startTrapped(site, "differ"),
    startTrapped(site, "hang"),
  ]);
  const next = await site.replace(first, () => first.signal("SIGKILL"), { pack, env: { TRAP: "throw differ hang" } });

  for (const { roomId, closures, returns } of failing) {
    expect(await onlyResultOf(site, next, roomId)).toMatchObject({ outcome: "aborted", players: [{ seat: "1" }] });
    expect(next.logged("run given up", roomId)).toHaveLength(1);
    await until(() => closures[0]);
    expect(returns).toEqual([]);
  }
  expect(await next.metric("bossroom_runs_given_up_total")).toBe(3);
  await expectResumed(sound, TICKS_PER_SECOND);
  await expectRecorded(site, next, sound.roomId, await win(sound), pack);
});

it.each(STORES)("with %s, a hang inside Rapier ends its run and the process, and the others go on", async (store) => {
  const site = await startSite(store);
  const pack = packFlags({ trapDamage: 1 });
  const first = await site.start({ pack, env: hangInRapier() });
  const [guilty, bystander] = await Promise.all([startFight(site), startFight(site)]);
  const next = await site.replace(first, () => send(guilty, "physics"), { pack });

  expect(await first.exited).toBe(1);
  expect(first.logged("room failed")).toMatchObject([{ roomId: guilty.roomId, hook: 'run of the effect "trap"' }]);
  expect(await onlyResultOf(site, next, guilty.roomId)).toMatchObject({ outcome: "aborted" });
  await expectResumed(bystander, 0);
  await expectRecorded(site, next, bystander.roomId, await win(bystander), pack);
});

it("a run outlives a process that is killed while restoring it", async () => {
  const site = await startSite("--database");
  const pack = packFlags({ trapDamage: 1 });
  const first = await site.start({ pack });
  const player = await startTrapped(site, "kill");
  const second = await site.replace(first, () => first.signal("SIGKILL"), { pack, env: { TRAP: "kill" } });
  expect(await second.exited).toBeNull();
  expect(second.logged("room restored")).toEqual([]);
  const third = await site.start({ pack });
  await expectResumed(player, TICKS_PER_SECOND);
  await expectRecorded(site, third, player.roomId, await win(player), pack);
});

it("a run that kills whichever process restores it is given up after three, and its neighbours are not", async () => {
  const site = await startSite("--database");
  const pack = packFlags({ trapDamage: 1 });
  const first = await site.start({ pack });
  const [deadly, ...neighbours] = await Promise.all([startTrapped(site, "kill"), startFight(site), startFight(site)]);
  const others = await Promise.all([1, 2, 3, 4].map(() => site.start({ pack, env: { TRAP: "kill" } })));
  await first.stop("SIGKILL");

  const gaveUp = () => others.find(({ logged }) => logged("run given up", deadly.roomId).length > 0);
  const survivor = await until(() => site.running().length === 0 || gaveUp()).then(gaveUp);
  if (!survivor) return expect.unreachable("The run killed every process.");
  expect(await onlyResultOf(site, survivor, deadly.roomId)).toMatchObject({ outcome: "aborted" });
  for (const player of neighbours) {
    await backAgain(player);
    await playOn(player);
    await expectRecorded(site, survivor, player.roomId, await win(player), pack);
  }
});

it("a run that no process has the mechanic code for is aborted after --resume-seconds", async () => {
  const site = await startSite("--data");
  const first = await site.start({ pack: packFlags({ trapDamage: 1 }) });
  const { roomId, closures } = await startFight(site);
  const launch = { pack: packFlags({ trapDamage: 2 }), flags: ["--resume-seconds", "1"] };
  const next = await site.replace(first, () => first.signal("SIGKILL"), launch);
  expect(await onlyResultOf(site, next, roomId)).toMatchObject({ outcome: "aborted" });
  expect([next.logged("room restored"), await until(() => closures[0])]).toMatchObject([[], { reason: "lost" }]);
});
