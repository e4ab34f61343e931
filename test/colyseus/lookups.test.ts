import { expect, it } from "vitest";
import { sendRaw, UPGRADE } from "../server/raw.ts";
import { startWatchedServer } from "../server/watched.ts";

it("refuses a socket to a room whose id is a name that every object has", async () => {
  const server = await startWatchedServer();
  for (const name of Object.getOwnPropertyNames(Object.prototype)) {
    const { status } = await sendRaw(server.url, { target: `/process/${name}?sessionId=a`, headers: UPGRADE });
    expect([name, status]).toEqual([name, 400]);
  }
  expect(server.logs).toEqual([]);
});

it("says what is wrong with a reconnection whose token is missing or is not text", async () => {
  const server = await startWatchedServer();
  const { room } = await server.play();
  const target = `/matchmake/reconnect/${room.roomId}`;
  const tokens = ["", 7, ["a"], { toString: 0 }].map((reconnectionToken) => ({ reconnectionToken }));
  for (const options of [null, "a", {}, ...tokens]) {
    const { status, text } = await sendRaw(server.url, { method: "POST", target, body: JSON.stringify(options) });
    expect([options, status, text]).toEqual([options, 400, expect.stringContaining("as text")]);
  }
});
