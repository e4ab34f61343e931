import { expect, it } from "vitest";
import { reserve } from "../server/raw.ts";
import { startWatchedServer } from "../server/watched.ts";
import { ADMIN_KEY, expectPlaying } from "../support/process.ts";

/** Comparing its length with a number throws. */
const ODD = { length: { toString: 0 } };

it("refuses an object that claims a length, in a message, a join and an order, and the fight goes on", async () => {
  const server = await startWatchedServer({ adminKey: ADMIN_KEY });
  const player = await server.fight();
  for (const [type, payload] of Object.entries({ ship: ODD, chooseUpgrade: ODD, message: { name: ODD } }))
    await expect(player.room.request(type, payload)).rejects.toMatchObject({ reason: expect.stringMatching(/^Bad /) });
  expect(await reserve(server.url, { boss: ODD })).toMatchObject({
    status: 400,
    error: expect.stringMatching(/^Bad /),
  });
  for (const order of [{ boss: ODD }, { allowedUsers: ODD }]) {
    const headers = { authorization: `Bearer ${ADMIN_KEY}` };
    const response = await fetch(`${server.url}/api/rooms`, { method: "POST", headers, body: JSON.stringify(order) });
    expect(await response.json()).toMatchObject({ code: 400, error: expect.stringMatching(/^Bad fight/) });
  }
  await expectPlaying(player);
  expect(server.logs).toEqual([]);
});
