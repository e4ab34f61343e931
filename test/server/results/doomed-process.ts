import { once } from "node:events";
import { pino } from "pino";
import { openResults } from "../../../src/server/results/index.ts";

// Prints the id of each result once it is saved. After the first it waits for input, then goes on until it is killed.
const results = await openResults({ dataFolder: process.argv[2] ?? "", log: pino({ level: "silent" }) });
const result = (id: string, outcome: string, durationSeconds: number) => ({ id, outcome, durationSeconds }) as never;
results.checkpoint(result("cut-short", "aborted", 0));
results.checkpoint(result("cut-short", "aborted", 10));
for (let run = 0; ; run++) {
  results.checkpoint(result(`run-${run}`, "aborted", 0));
  await results.save(result(`run-${run}`, "victory", 1));
  console.log(`run-${run}`);
  if (run === 0) await once(process.stdin, "data");
}
