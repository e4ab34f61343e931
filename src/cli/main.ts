#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { ContentError } from "../content/problem.ts";
import { SettingsError } from "../server/settings-error.ts";
import { COMMANDS } from "./commands/index.ts";

const { version, description } = createRequire(import.meta.url)("bossroom/package.json") as Record<string, string>;
const program = new Command("bossroom").description(description ?? "").version(version ?? "");
const named = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS)) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ContentError || error instanceof SettingsError)) throw error;
  console.error(error.message);
  process.exit(1);
}
