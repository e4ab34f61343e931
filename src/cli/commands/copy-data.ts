import { Command } from "commander";
import { pino } from "pino";
import { type CopyReport, copyFolder } from "../../server/store/copy/folder.ts";
import { openStore } from "../../server/store/index.ts";
import { readVariable } from "../flags/environment.ts";

const LABELS: Readonly<Record<keyof CopyReport, string>> = {
  results: "Results",
  replays: "Replays",
  keys: "Idempotency keys",
  rooms: "Rooms",
};

export function copyDataCommand(): Command {
  return new Command("copy-data")
    .argument("<folders...>", "the --data of servers that have stopped")
    .option("--database <url>", "as postgres://USER:PASSWORD@HOST/NAME, or BOSSROOM_DATABASE")
    .action(copyData);
}

async function copyData(folders: string[], options: { database?: string }, command: Command): Promise<void> {
  const database = options.database ?? readVariable("BOSSROOM_DATABASE");
  if (!database) command.error("error: give the database with --database or BOSSROOM_DATABASE.");
  const target = await openStore({ database }, pino({ level: "silent" }));
  try {
    for (const folder of folders) {
      const report = await copyFolder(folder, target).catch((error: Error) =>
        command.error(`error: ${folder} was not copied whole, and may be copied again: ${error.message}`),
      );
      console.log(folder);
      for (const [kind, label] of Object.entries(LABELS)) {
        const { copied, skipped } = report[kind as keyof CopyReport];
        console.log(`  ${label}: ${copied} copied${skipped > 0 ? `, ${skipped} copied before` : ""}`);
      }
    }
  } finally {
    await target.close();
  }
}
