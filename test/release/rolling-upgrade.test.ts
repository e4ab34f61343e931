import { describe, expect, it } from "vitest";
import { startRedis } from "../cluster/cluster.ts";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { clientOf, expectToSteer, play, startRun, watchWarnings } from "./player.ts";
import { roomPackFlags, serve } from "./server.ts";

async function roomCount({ url }: { url: string }) {
  return Number(/^bossroom_rooms (\d+)$/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1]);
}

describe.each(RELEASES)("a process of $name and a new one, on one Redis", (release) => {
  it.each([
    { first: release, second: WORKING_COPY },
    { first: WORKING_COPY, second: release },
  ])("let released clients into rooms on $first.name through $second.name", async ({ first, second }) => {
    const warnings = watchWarnings();
    const redis = await startRedis();
    // While it is alone, the first process hosts every room.
    const host = await serve(first, roomPackFlags(), redis.url);
    const atHost = clientOf(release, host.url);
    const [founder, stranger] = [await play(atHost.createParty()), await play(atHost.quickPlay())];

    const entry = await serve(second, roomPackFlags(), redis.url);
    const atEntry = clientOf(release, entry.url);
    const friend = await play(atEntry.joinParty(founder.session.state.lobby.code));
    const matched = await play(atEntry.quickPlay());
    expect([friend.session.roomId, matched.session.roomId]).toEqual([founder.session.roomId, stranger.session.roomId]);
    expect([await roomCount(host), await roomCount(entry)]).toEqual([2, 0]);
    await Promise.all([startRun(founder, friend), startRun(stranger, matched)]);
    await Promise.all([friend, matched].map(expectToSteer));

    // A new room goes to the emptier process, so one version now has the other make it.
    const placed = [await play(atHost.createParty()), await play(atHost.quickPlay({ boss: "dummy" }))];
    expect([await roomCount(host), await roomCount(entry)]).toEqual([2, 2]);
    for (const player of placed) await startRun(player);
    await Promise.all(placed.map(expectToSteer));
    expect(warnings()).toEqual([]);
  });
});
