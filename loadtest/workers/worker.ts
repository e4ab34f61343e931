import { format } from "node:util";
import { serveParent } from "../../src/rpc/child-process.ts";
import { BotPool } from "../bots/pool.ts";
import type { WorkerStats } from "../bots/stats.ts";
import type { BotConfig, RoomSpec } from "../config.ts";

const MAX_WARNING_LENGTH = 200;

let pool: BotPool;

// The decoder reports a patch that it cannot apply on the console, and nowhere else.
console.warn = console.error = (first: unknown): void => {
  const message = format(first).slice(0, MAX_WARNING_LENGTH);
  pool.stats.errors.push({ kind: message.includes("connection") ? "connection" : "decode", message });
};

const methods = {
  start: async (config: BotConfig): Promise<void> => {
    pool = await BotPool.start(config);
  },
  open: (spec: RoomSpec): void => pool.open(spec),
  close: (room: number): void => pool.close(room),
  read: (): WorkerStats => pool.read(),
};
export type WorkerMethods = typeof methods;

serveParent(methods, () => pool?.stop());
