import type { Command } from "commander";

/** Loaded on demand, so that `validate` does not wait for Colyseus, nor `ticket` for Rapier. */
export const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import("./serve.ts")).serveCommand(),
  loadtest: async () => (await import("./loadtest.ts")).loadtestCommand(),
  init: async () => (await import("./init.ts")).initCommand(),
  validate: async () => (await import("./validate.ts")).validateCommand(),
  assets: async () => (await import("./assets.ts")).assetsCommand(),
  check: async () => (await import("./check.ts")).checkCommand(),
  replay: async () => (await import("./replay.ts")).replayCommand(),
  ticket: async () => (await import("./ticket.ts")).ticketCommand(),
  "add-client": async () => (await import("./add-client.ts")).addClientCommand(),
  "check-client": async () => (await import("./check-client.ts")).checkClientCommand(),
  "copy-data": async () => (await import("./copy-data.ts")).copyDataCommand(),
};
