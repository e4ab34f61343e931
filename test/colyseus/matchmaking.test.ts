import { createServer } from "node:http";
import { LocalPresence, matchMaker, requestFromIPC } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { expect, it, onTestFinished } from "vitest";
import { removeErrorPrinter } from "../../src/colyseus/error-listeners.ts";
import { createRoomWithId, isIpcTimeout } from "../../src/colyseus/matchmaking.ts";
import { startTestServer } from "../support/server.ts";

it("knows a call to another process that got no answer", async () => {
  await expect(requestFromIPC(new LocalPresence(), "nobody", "method", [], 1)).rejects.toSatisfy(isIpcTimeout);
});

it("creates a room under the id that it is given", async () => {
  await startTestServer();
  expect(await createRoomWithId("boss", "chosen", { plan: {} })).toBe(true);
  expect(await matchMaker.query()).toMatchObject([{ roomId: "chosen" }]);
});

it("removes the error listener that the transport adds to an HTTP server, and no other", () => {
  const own = () => {};
  const server = createServer().on("error", own);
  const transport = new WebSocketTransport({ server, pingInterval: 0 });
  onTestFinished(() => transport.shutdown());
  removeErrorPrinter(server);
  expect(server.listeners("error")).toEqual([own]);
});
