import { Socket } from "node:net";
import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from "kysely";
import pg from "pg";
import { within } from "../../deadline.ts";
import { SettingsError } from "../settings/settings-error.ts";
import { type Access, APPLICATION_ID, type Database, newerFormatMessage } from "./database.ts";
import { type Connection, createKyselyDriver } from "./kysely-driver.ts";
import { Semaphore } from "./semaphore.ts";
import { StoreError } from "./store-error.ts";

export const ANSWER_TIMEOUT_MS = 5000;
const NO_ANSWER = "the database does not answer";

/**
 * The first timeout frees the locks of a process that has stalled. The second cancels a statement before the client
 * gives up on it. They are set in each transaction, since PgBouncer refuses them at connection and shares sessions
 * among clients.
 */
const TIMEOUTS = `set local idle_in_transaction_session_timeout = 1500; set local statement_timeout = ${ANSWER_TIMEOUT_MS - 1000}`;
const BEGIN: Record<Access, string> = {
  read: `begin isolation level repeatable read read only; ${TIMEOUTS}`,
  write: `begin isolation level read committed; ${TIMEOUTS}`,
};
/** A constraint violation, a serialization failure, a deadlock, or a lock that is not available. */
const HARMLESS_CODE = /^(23...|40001|40P01|55P03)$/;

/** Why each connection broke, which the error of its next statement does not say. */
const CONNECTION_ERRORS = new WeakMap<pg.PoolClient, Error>();

export function postgresDatabase(url: string): Database {
  const sockets = new Set<Socket>();
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: "bossroom",
    connectionTimeoutMillis: ANSWER_TIMEOUT_MS,
    // The semaphores limit the connections.
    max: Number.MAX_SAFE_INTEGER,
    types,
    stream() {
      const socket = new Socket().on("close", () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  });
  // The pool drops a connection that fails while idle, and one in use fails its next statement.
  pool
    .on("error", () => {})
    .on("connect", (client) =>
      client.on("error", (error) => CONNECTION_ERRORS.has(client) || CONNECTION_ERRORS.set(client, error)),
    );
  const semaphore = (permits: number): Semaphore => new Semaphore(permits, ANSWER_TIMEOUT_MS);

  return {
    isShared: true,
    name: "the database",
    dialect: {
      createDriver: () => createKyselyDriver(() => pool.connect().then(connectionOn, rethrow)),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
    semaphores: {
      urgent: { read: semaphore(2), write: semaphore(3) },
      background: { read: semaphore(2), write: semaphore(2) },
    },
    syntax: {
      sortedText: 'text collate "C"',
      bytes: "bytea",
      nowMs: "floor(extract(epoch from clock_timestamp()) * 1000)::bigint",
    },
    open: async () => {},
    async lockVersion(trx, newest) {
      const { rows: settings } = await sql<{ encoding: string }>`
        select current_setting('server_encoding') as encoding, pg_advisory_xact_lock(${APPLICATION_ID})`.execute(trx);
      if (settings[0]?.encoding !== "UTF8")
        throw new SettingsError(`The database's encoding is ${settings[0]?.encoding}. Create it with UTF8.`);
      const { rows: tables } = await sql`
        select from pg_tables where tablename = 'bossroom_version' and schemaname = current_schema()`.execute(trx);
      if (tables.length === 0) await sql`create table bossroom_version as select 0 as version`.execute(trx);
      const { rows } = await sql<{ version: number }>`select version from bossroom_version`.execute(trx);
      const version = rows[0]?.version ?? 0;
      if (version > newest) throw new SettingsError(`${newerFormatMessage("The database", version, newest)} Upgrade.`);
      return version;
    },
    async setVersion(trx, version) {
      await sql`update bossroom_version set version = ${version}`.execute(trx);
    },
    async close() {
      await pool.end();
      // A database that does not answer would never close its end.
      for (const socket of sockets) socket.destroy();
    },
  };
}

function connectionOn(client: pg.PoolClient): Connection {
  let hasTimedOut = false;
  const noAnswer = (): StoreError => new StoreError(NO_ANSWER);
  const query: Connection["query"] = async (text, parameters) => {
    // A rollback would only wait behind the statement that was not answered.
    if (hasTimedOut) throw noAnswer();
    const answer = client
      .query(text, parameters as unknown[])
      .catch((error: Error) => rethrow(CONNECTION_ERRORS.get(client) ?? error));
    const { rows, rowCount } = await within(ANSWER_TIMEOUT_MS, answer, noAnswer).catch((error: Error) => {
      hasTimedOut = error.message === NO_ANSWER;
      throw error;
    });
    return { rows, changes: rowCount ?? 0 };
  };
  return { query, begin: (access) => query(BEGIN[access], []), release: (isBroken) => client.release(isBroken) };
}

/** Keeps only the message: the rest of the error may quote a row, or the connection's settings. */
function rethrow({ message, code = "" }: NodeJS.ErrnoException): never {
  throw new StoreError(message || code, !HARMLESS_CODE.test(code));
}
