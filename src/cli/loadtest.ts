import { setTimeout as delay } from "node:timers/promises";
import { Command, InvalidArgumentError } from "commander";
import { Child } from "../../loadtest/child.ts";
import { messageOf } from "../../loadtest/faults.ts";
import { Generator } from "../../loadtest/generator.ts";
import { addContentFlags, type ContentFlags, contentOptionsOf } from "./content-flags.ts";
import type { ServerMethods } from "./loadtest-server.ts";

const PLAYERS = 4;
const TIME_LIMIT_MS = 1_200_000;

export function loadtestCommand(): Command {
  const command = new Command("loadtest")
    .description("Play rooms with bots over real sockets.")
    .option("--url <url>", "the server to test; by default it starts one of its own")
    .option("--rooms <n>", "how many rooms play at once", parseRooms, 1)
    .option("--boss <id>", "the boss to fight");
  return addContentFlags(command).action(loadtest);
}

function parseRooms(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 to 9999.");
}

async function loadtest(flags: ContentFlags & { url?: string; rooms: number; boss?: string }): Promise<void> {
  const entry = new URL("./loadtest-server", import.meta.url);
  const server = flags.url ? undefined : new Child<ServerMethods>("The server", entry);
  const generator = new Generator(1);
  const fail = (message: string): void => {
    console.error(message);
    process.exitCode = 1;
  };
  try {
    const url = (await server?.call("start", { packs: contentOptionsOf(flags), settings: {} })) ?? flags.url ?? "";
    const calm = { light: false, repeats: false, churnPerMinute: 0, latencyMs: 0, jitterMs: 0 };
    await generator.start({ ...calm, url, players: PLAYERS, boss: flags.boss, skill: "expert" });
    const players = Array.from({ length: PLAYERS }, () => ({ ship: undefined, ticket: undefined }));
    for (let number = 1; number <= flags.rooms; number++) await generator.open({ number, players });
    for (const endMs = Date.now() + TIME_LIMIT_MS; Date.now() < endMs; await delay(500)) {
      const [reading] = await generator.read();
      for (const { room, text } of reading?.remarks ?? []) console.log(`room ${room}  ${text}`);
      for (const { message } of reading?.faults ?? []) fail(message);
      if (reading?.openRooms === 0) return;
    }
    fail("The time limit came before the result.");
  } catch (error) {
    fail(messageOf(error));
  } finally {
    await generator.stop();
    await server?.stop();
  }
}
