import { expect, it } from "vitest";
import { TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { poll } from "../../server/raw.ts";
import { until } from "../../support/server.ts";
import { enter, playOn, startFight, win } from "./player.ts";
import { downloadReplay, expectCutOff, expectRecorded, storedResults } from "./records.ts";
import { startSite } from "./site.ts";
import { expectResumed } from "./situations.ts";

it("a process that is stopped past its lease changes nothing when it wakes, and then takes new rooms", async () => {
  const site = await startSite("--database");
  const sleeper = await site.start();
  const [goesOn, ends, old] = await Promise.all([startFight(site), startFight(site), sleeper.fight({ private: true })]);
  const other = await site.start();
  sleeper.signal("SIGSTOP");
  // These wait in its sockets, so that it wakes to two victories of its own.
  for (const { session } of [goesOn, ends]) void session.send("open");

  for (const player of [goesOn, ends]) await expectResumed(player, TICKS_PER_SECOND);
  await playOn(ends, TICKS_PER_SECOND);
  const results = [
    await expectRecorded(site, other, ends.roomId, await win(ends)),
    await expectCutOff(site, other, old.room.roomId),
  ];
  await other.api("DELETE", `/rooms/${ends.roomId}`);
  await poll(async () => (await other.metric("bossroom_rooms")) === 1);
  await playOn(goesOn, TICKS_PER_SECOND);
  const look = async () => ({
    results: await storedResults(other),
    replays: await Promise.all(results.map((result) => downloadReplay(other, result))),
    rooms: (await other.api("GET", "/rooms")).body.rooms,
    deliveries: site.receiver.ids(),
  });
  const before = await look();
  expect(before.rooms).toMatchObject([{ roomId: goesOn.roomId, processId: other.processId }]);

  sleeper.signal("SIGCONT");
  await until(() => sleeper.logged("lease lost").length > 0);
  expect([await old.closed, old.messages.result]).toEqual([4010, []]);
  await poll(async () => (await sleeper.metric("bossroom_rooms")) === 0 && (await sleeper.status("/readyz")) === 200);
  await playOn(goesOn, 2 * TICKS_PER_SECOND);
  expect(await look()).toEqual(before);

  const friend = await enter(site, (client) => client.joinParty(goesOn.session.state.lobby.code));
  expect([friend.roomId, goesOn.returns.length]).toEqual([goesOn.roomId, 1]);
  const fresh = await startFight(site);
  expect(sleeper.logged("run started", fresh.roomId)).toHaveLength(1);
  for (const player of [fresh, goesOn]) await expectRecorded(site, sleeper, player.roomId, await win(player));
});
