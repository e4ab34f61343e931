import { expect, it } from "vitest";
import { startWatchedServer } from "../server/watched.ts";
import { expectPlaying } from "../support/process.ts";

const NAMES = ["emote", "Ready", "*", "__proto__", "constructor", "toString", "héros", "", "a".repeat(32)];
const TYPES = [...NAMES, "a".repeat(255), "a".repeat(3000), 0, 127, 128, 70_000, -1, -200, 1.5];

it.each([1, 2])("an unknown message of a protocol %d client is declined, and it plays on", async (protocol) => {
  const server = await startWatchedServer();
  const player = await server.fight({ protocol });
  const { room } = player;
  for (const type of TYPES) {
    // The SDK cannot put a payload behind a very long name.
    room.send(type as string, `${type}`.length < 200 ? { some: ["payload"] } : undefined);
    const { reason } = await room.request(type as string).then(
      () => expect.unreachable(`${type} was accepted.`),
      (error) => error,
    );
    expect(reason, `${type}`).toMatch(/^This server does not know the message ".{0,58}"?\.+$/);
    expect(reason).toContain(`"${type}`.slice(0, 50));
  }
  await expectPlaying(player);
  expect(await server.refusals("badMessage")).toBe(2 * TYPES.length);
  expect([player.messages.farewell, server.logs]).toEqual([[], []]);
});
