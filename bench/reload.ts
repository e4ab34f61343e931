// How long a reload of content holds up the event loop: npx tsx bench/reload.ts

import { setImmediate } from "node:timers/promises";
import { loadContent } from "../src/content/index.ts";
import { spreadOf } from "../src/statistics.ts";

const RELOADS = 9;
const PACKS = { "built-in": [], dungeon: ["templates/dungeon"], starter: ["templates/starter"] };

async function measure(folders: string[]): Promise<{ wholeMs: number; blockedMs: number }> {
  const startMs = performance.now();
  let isLoading = true;
  let blockedMs = 0;
  const loading = loadContent({ folders }).finally(() => {
    isLoading = false;
  });
  for (let lastMs = startMs; isLoading; lastMs = performance.now()) {
    await setImmediate();
    blockedMs = Math.max(blockedMs, performance.now() - lastMs);
  }
  await loading;
  return { wholeMs: performance.now() - startMs, blockedMs };
}

for (const [name, folders] of Object.entries(PACKS)) {
  // As at a server's start.
  await loadContent({ folders });
  const reloads: Awaited<ReturnType<typeof measure>>[] = [];
  while (reloads.length < RELOADS) reloads.push(await measure(folders));
  const figures = (key: "wholeMs" | "blockedMs"): string => {
    const { median, max } = spreadOf(reloads.map((reload) => Math.round(reload[key])));
    return `median ${median} ms, at most ${max} ms`;
  };
  console.log(`${name}: longest pause ${figures("blockedMs")}; whole reload ${figures("wholeMs")}`);
}
