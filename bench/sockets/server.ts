// The measured process. The parent starts it with a kind and a scratch folder, and asks it for readings.

import { createServer as createHttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { Scheduler } from "../../src/rooms/scheduling/scheduler.ts";
import { serveParent } from "../../src/rpc/child-process.ts";
import { ROOM_NAME } from "../../src/schema/index.ts";
import { createServer } from "../../src/server/index.ts";
import { loadPhysics, Simulation } from "../../src/sim/index.ts";
import { countLiveWorlds } from "../../src/sim/physics.ts";
import { holdCounts, referenceContent } from "../fight/product.ts";
import { REFERENCE } from "../fight/workload.ts";
import { BaselineRoom } from "./baseline-room.ts";
import type { Reading, ServerKind } from "./server-process.ts";

interface Options {
  kind: ServerKind;
  data: string;
  /** Whether it refuses runs that it has no headroom for. */
  sheds: boolean;
}

let productSteps = 0;

async function startBaseline(): Promise<string> {
  await loadPhysics();
  Encoder.BUFFER_SIZE = 128 * 1024;
  const http = createHttpServer();
  const transport = new WebSocketTransport({ server: http });
  await defineServer({ rooms: { [ROOM_NAME]: defineRoom(BaselineRoom) }, transport, greet: false }).listen(
    0,
    "127.0.0.1",
  );
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}

/** As a Colyseus room usually runs. Its timestep ticks the room's clock, and would lose time if patches did too. */
function giveOwnTimer(room: BossRoom): void {
  Object.assign(room, { sendPatch: room.broadcastPatch });
  room.setFixedTimestep(() => room.step(), TICKS_PER_SECOND);
}

async function startProduct({ kind, data, sheds }: Options): Promise<string> {
  const { step } = Simulation.prototype;
  Simulation.prototype.step = function (commands): void {
    productSteps++;
    holdCounts(this.world, REFERENCE);
    step.call(this, commands);
  };
  if (kind === "timers") Scheduler.prototype.add = giveOwnTimer;
  const unlimited = { joinsPerMinute: 1e6, roomsPerMinute: 1e6, ...(!sheds && { maxLoad: 0 }) };
  const storage = { data, replays: kind === "recording" };
  return (await createServer({ port: 0, logLevel: "error", content: referenceContent(), ...unlimited, ...storage }))
    .url;
}

function read(collectsGarbage: boolean): Reading {
  if (collectsGarbage) for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
  const [{ user, system }, { heapUsed, external, rss }] = [process.cpuUsage(), process.memoryUsage()];
  const steps = productSteps + BaselineRoom.steps;
  return {
    atMs: performance.now(),
    cpuMs: (user + system) / 1000,
    steps,
    heldBytes: heapUsed + external,
    rss,
    worlds: countLiveWorlds(),
  };
}

const methods = {
  /** Resolves to its URL. */
  start: (options: Options): Promise<string> => (options.kind === "baseline" ? startBaseline() : startProduct(options)),
  read,
};
export type ServerMethods = typeof methods;

serveParent(methods);
