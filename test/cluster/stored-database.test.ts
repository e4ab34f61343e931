import { readFileSync } from "node:fs";
import { it } from "vitest";
import { expectStoreOpensWhole, FOLDER } from "../compatibility/format-2.ts";
import { freshDatabase, queryOnce } from "../support/postgres.ts";

it("a PostgreSQL database of version 2 keeps its results, rooms and replays", async () => {
  const database = await freshDatabase();
  await queryOnce(database, readFileSync(`${FOLDER}/postgres.sql`, "utf8"));
  await expectStoreOpensWhole("postgres", { database });
});
