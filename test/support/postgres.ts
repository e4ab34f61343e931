import { afterAll, onTestFinished } from "vitest";
import { Postgres } from "../../scripts/postgres.ts";

export { POSTGRES_PASSWORD, queryOnce } from "../../scripts/postgres.ts";

let shared: Promise<Postgres> | undefined;

afterAll(async () => {
  await (await shared?.catch(() => undefined))?.close();
  shared = undefined;
});

/** The URL of an empty database, on a PostgreSQL that the tests of one file share. */
export async function freshDatabase() {
  shared ??= Postgres.launch();
  return (await shared).createDatabase();
}

/** A PostgreSQL for this test alone, which it may `stop`, `start`, `pause` and `resume`, and a database on it. */
export async function startPostgres() {
  const postgres = await Postgres.launch();
  onTestFinished(() => postgres.close());
  return { postgres, database: await postgres.createDatabase() };
}
