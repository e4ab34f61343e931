// The server under test. The parent starts it with its settings, and asks it for readings.
import type { Server } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import { logger } from "@colyseus/core";
import type { Application } from "express";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { startServer } from "../../src/server/create-server.ts";
import { countLiveWorlds } from "../../src/sim/physics.ts";
import { loadFuzzContent } from "../surface.ts";
import { Probe } from "./probe.ts";
import type { Question, Reading, Started } from "./process.ts";

const content = await loadFuzzContent();
const settings = JSON.parse(process.env.FUZZ_SETTINGS ?? "");
// A reload takes no input, and reading the pack again would be most of the server's work.
const { url, service, colyseus } = await startServer({ ...settings, content, reloadContent: () => content });
const http = colyseus.transport.server as Server;
const probe = new Probe();
let everyRoom: WeakRef<BossRoom>[] = [];

// The first room is the bystanders'.
const add = service.rooms.add.bind(service.rooms);
service.rooms.add = (room) => {
  if (service.rooms.size > 0) probe.watch(room);
  everyRoom.push(new WeakRef(room));
  return add(room);
};

// Colyseus logs refusals and its own mistakes alike, and the server keeps only a sample of that.
logger.error = (detail: unknown): void => {
  if (/^(Type|Range|Reference|Syntax)Error/.test(String(detail)) && !String(detail).includes("Invalid WebSocket frame"))
    service.log.error({ detail: String(detail) }, "Colyseus threw");
};

async function read({ collectsGarbage }: Question): Promise<Reading> {
  for (const { roomId, runs } of service.rooms)
    for (const violation of runs?.current?.simulation.violations() ?? [])
      service.log.error({ roomId, violation }, "an invariant is broken");
  if (collectsGarbage) {
    http.closeIdleConnections();
    for (let pass = 0; pass < 3; pass++) await nextTurn(globalThis.gc?.());
    everyRoom = everyRoom.filter((room) => room.deref());
  }
  const sockets = await promisify(http.getConnections.bind(http))();
  const { heapUsed: heap, external, rss } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  return {
    tally: probe.tally,
    counts: { rooms: service.rooms.size, "rooms in memory": everyRoom.length, worlds: countLiveWorlds(), sockets },
    bytes: { heap, external, rss },
    cpuMs: (user + system) / 1000,
  };
}

const app = (await colyseus.transport.getExpressApp?.()) as Application;
const started: Started = { url, routes: app.router.stack.flatMap(({ route }) => route?.path ?? []) };
process.on("disconnect", () => process.exit());
process.on("message", async (question: Question) => process.send?.({ answer: await read(question) }));
process.send?.({ answer: started });
