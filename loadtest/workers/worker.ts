import { format } from "node:util";
import { serveParent } from "../../src/rpc/child-process.ts";
import { Swarm } from "../bots/pool.ts";
import type { Reading } from "../bots/stats.ts";
import type { BotPlan, RoomOrder } from "../config.ts";

const MAX_WARNING_LENGTH = 200;

let swarm: Swarm;

// The decoder reports a patch that it cannot apply on the console, and nowhere else.
console.warn = console.error = (first: unknown): void => {
  const message = format(first).slice(0, MAX_WARNING_LENGTH);
  swarm.tally.faults.push({ kind: message.includes("connection") ? "connection" : "decode", message });
};

const methods = {
  start: async (plan: BotPlan): Promise<void> => {
    swarm = await Swarm.start(plan);
  },
  open: (order: RoomOrder): void => swarm.open(order),
  close: (room: number): void => swarm.close(room),
  read: (): Reading => swarm.read(),
};
export type WorkerMethods = typeof methods;

serveParent(methods, () => swarm?.stop());
