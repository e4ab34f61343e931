import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineServer } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { onTestFinished } from "vitest";

/** A Colyseus app of a studio's own, with these rooms and none of our routes, until the test ends. Returns its URL. */
export async function startStudioApp(rooms: Parameters<typeof defineServer>[0]["rooms"]) {
  const http = createServer();
  const transport = new WebSocketTransport({ server: http });
  const app = defineServer({ rooms, transport, gracefullyShutdown: false, greet: false });
  await app.listen(0, "127.0.0.1");
  onTestFinished(() => app.gracefullyShutdown(false));
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}
