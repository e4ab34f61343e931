import { once } from "node:events";
import { pino } from "pino";
import { insertResult, openStore } from "../../../src/server/store/index.ts";

// Prints the id of each result once it is saved. After the first it waits for input, then goes on until it is killed.
const store = await openStore({ data: process.argv[2] ?? "" }, pino({ level: "silent" }));
for (let run = 0; ; run++) {
  await store.write((trx) => insertResult(trx, { id: `run-${run}`, outcome: "victory" } as never));
  console.log(`run-${run}`);
  if (run === 0) await once(process.stdin, "data");
}
