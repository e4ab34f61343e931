// The server under test. The parent starts it with its settings, and asks it for readings.

import type { Server } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import { logger } from "@colyseus/core";
import type { Application } from "express";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { serveParent } from "../../src/rpc/child-process.ts";
import { type ServerOptions, startServer } from "../../src/server/create-server.ts";
import { countLiveWorlds } from "../../src/sim/physics.ts";
import { loadFuzzContent } from "../surface.ts";
import { Probe } from "./probe.ts";
import type { Question, Reading, Started } from "./process.ts";

let server: Awaited<ReturnType<typeof startServer>>;
let probe: Probe;
let everyRoom: WeakRef<BossRoom>[] = [];

async function start(settings: ServerOptions): Promise<Started> {
  const content = await loadFuzzContent();
  // A reload takes no input, and reading the pack again would be most of the server's work.
  server = await startServer({ ...settings, content, reloadContent: () => content });
  probe = new Probe();
  const { url, service, colyseus } = server;

  // The first room is the bystanders'.
  const add = service.rooms.add.bind(service.rooms);
  service.rooms.add = (room) => {
    if (service.rooms.size > 0) probe.watch(room);
    everyRoom.push(new WeakRef(room));
    return add(room);
  };

  // Colyseus logs refusals and its own mistakes alike, and the server keeps only a sample of that.
  logger.error = (detail: unknown): void => {
    const text = String(detail);
    if (/^(Type|Range|Reference|Syntax)Error/.test(text) && !text.includes("Invalid WebSocket frame"))
      service.log.error({ detail: text }, "Colyseus threw");
  };

  const app = (await colyseus.transport.getExpressApp?.()) as Application;
  return { url, routes: app.router.stack.flatMap(({ route }) => route?.path ?? []) };
}

async function read({ collectsGarbage }: Question): Promise<Reading> {
  const { service, colyseus } = server;
  const http = colyseus.transport.server as Server;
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

const methods = { start, read };
export type ServerMethods = typeof methods;

serveParent(methods);
