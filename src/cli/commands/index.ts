import type { Command } from "commander";

interface CommandEntry {
  summary: string;
  /** Only the command that is run is loaded, so that `validate` does not wait for Colyseus, nor `ticket` for Rapier. */
  load(): Promise<Command>;
}

export const COMMANDS: Readonly<Record<string, CommandEntry>> = {
  serve: {
    summary: "Run the server and the browser game.",
    load: async () => (await import("./serve.ts")).serveCommand(),
  },
  loadtest: {
    summary: "Play rooms with bots over real sockets, and measure the server.",
    load: async () => (await import("./loadtest.ts")).loadtestCommand(),
  },
  init: {
    summary: "Write a project to start from. Never overwrites a file.",
    load: async () => (await import("./init.ts")).initCommand(),
  },
  validate: {
    summary: "Report everything that is wrong with a content pack. Runs the code in its mechanics folder.",
    load: async () => (await import("./validate.ts")).validateCommand(),
  },
  assets: {
    summary: "Write the art and sound that clients fetch, under their hashed names, to upload to a CDN.",
    load: async () => (await import("./assets.ts")).assetsCommand(),
  },
  check: {
    summary: "Play each boss with bots, report on it, and fail if it is broken.",
    load: async () => (await import("./check.ts")).checkCommand(),
  },
  replay: {
    summary: "Summarise a recorded run, or simulate it again to verify it.",
    load: async () => (await import("./replay.ts")).replayCommand(),
  },
  ticket: {
    summary: "Sign a player's ticket, as your backend would. For testing.",
    load: async () => (await import("./ticket.ts")).ticketCommand(),
  },
  "add-client": {
    summary: "Copy the Godot addon or the C# package into a game's project.",
    load: async () => (await import("./add-client.ts")).addClientCommand(),
  },
  "check-client": {
    summary: "Check a client's answers to the conformance kit.",
    load: async () => (await import("./check-client.ts")).checkClientCommand(),
  },
  "copy-data": {
    summary: "Copy data folders into a PostgreSQL database. They are left as they are.",
    load: async () => (await import("./copy-data.ts")).copyDataCommand(),
  },
};
