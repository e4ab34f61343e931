import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { type Package, RELEASES, WORKING_COPY } from "./packages.ts";
import { serve } from "./server.ts";

const JOIN_ROOM = 10;

/** The first frame that a new player's socket gets. */
async function firstFrame(url: string, options: object): Promise<Buffer> {
  const response = await fetch(`${url}/matchmake/create/boss`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(options),
  });
  expect(response.status).toBe(200);
  const { processId, roomId, sessionId } = (await response.json()) as Record<string, string>;
  const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  onTestFinished(() => socket.terminate());
  return (await once(socket, "message"))[0];
}

/** Colyseus's layout: the frame's code, a token, a serializer's name, the state's reflection, then tagged sections. */
function parseHandshake(release: Package, frame: Buffer) {
  const { decode } = release.load("@colyseus/schema");
  const cursor = { offset: 0 };
  const byte = () => decode.uint8(frame, cursor);
  const take = (length: number) => {
    cursor.offset += length;
    return frame.toString("latin1", cursor.offset - length, cursor.offset);
  };
  expect(byte()).toBe(JOIN_ROOM);
  const _token = take(byte());
  const serializer = take(byte());
  const reflection = take(decode.number(frame, cursor));
  const sections: Record<number, string> = {};
  while (cursor.offset < frame.length) sections[byte()] = take(decode.number(frame, cursor));
  return { serializer, reflection, sections };
}

it.each(RELEASES)("a socket of $name gets the handshake that it got then, byte for byte", async (release) => {
  const [released, current] = await Promise.all([serve(release), serve(WORKING_COPY)]);
  for (const options of [{}, { protocol: release.load("bossroom/schema").PROTOCOL_VERSION }]) {
    const then = parseHandshake(release, await firstFrame(released.url, options));
    expect(then.reflection).toContain("terrainRevision");
    expect(Object.values(then.sections).join()).toContain("ability2");
    expect(parseHandshake(release, await firstFrame(current.url, options))).toEqual(then);
  }
});
