import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { HERO_PACK } from "../rooms/heroes.ts";
import { scratchFolder } from "../support/process.ts";
import { ROOM_PACK } from "../support/server.ts";
import type { Package } from "./packages.ts";

/** The flags that load the rooms' test pack. Releases load it too, so it may use only what the oldest had. */
export function roomPackFlags(moreFiles: object[] = []) {
  return ["--no-built-in", "--content", writePack([...ROOM_PACK, ...moreFiles])];
}

/** The flags that add heroes to the built-in game. */
export function heroPackFlags() {
  return ["--content", writePack(HERO_PACK)];
}

function writePack(files: object[]) {
  const pack = scratchFolder();
  for (const [index, data] of files.entries()) writeFileSync(path.join(pack, `${index}.yaml`), JSON.stringify(data));
  return pack;
}

/** `bossroom serve` on loopback, once it is ready. The test fails if it logs a stray error. */
export async function serve(bossroom: Package, flags: string[] = [], redisUrl?: string) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const cluster = redisUrl ? ["--redis", redisUrl, "--public-address", `127.0.0.1:${port}`] : [];
  const server = bossroom.start("serve", "--port", `${port}`, ...cluster, ...flags);
  onTestFinished(() => expect(server.output.stderr).not.toMatch(/unhandled|uncaught/));
  await server.waitFor(async () => server.output.stdout.includes(url) && (await fetch(`${url}/readyz`)).ok);
  return { ...server, port, url };
}
