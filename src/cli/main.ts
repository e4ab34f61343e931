#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { ContentError } from "../content/problem.ts";
import { SettingsError } from "../server/settings/settings-error.ts";
import { COMMANDS } from "./commands/index.ts";

const { version, description } = createRequire(import.meta.url)("bossroom/package.json") as Record<string, string>;
const program = new Command("bossroom").description(description ?? "").version(version ?? "");
// As in `bossroom serve` or `bossroom help serve`. The others are only listed, so their code is not loaded.
const chosen = process.argv.slice(2).find((word) => Object.hasOwn(COMMANDS, word));
for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
  const command = name === chosen ? await load() : new Command(name);
  program.addCommand(command.description(summary));
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ContentError || error instanceof SettingsError)) throw error;
  console.error(error.message);
  process.exit(1);
}
