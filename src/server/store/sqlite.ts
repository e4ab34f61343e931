import path from "node:path";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { SettingsError } from "../settings/settings-error.ts";
import { type Access, APPLICATION_ID, type Database, newerFormatMessage } from "./database.ts";
import { CALL_TIMEOUT_MS, FileThread } from "./file-thread.ts";
import { type Connection, createKyselyDriver } from "./kysely-driver.ts";
import { Semaphore } from "./semaphore.ts";

export function sqliteDatabase(folder: string): Database {
  const thread = new FileThread(folder);
  // The thread has one connection for reads and one for writes.
  const semaphores = { read: new Semaphore(1, CALL_TIMEOUT_MS), write: new Semaphore(1, CALL_TIMEOUT_MS) };
  let version = 0;

  return {
    isShared: false,
    name: folder,
    dialect: {
      createDriver: () => createKyselyDriver(async () => connectionOn(thread)),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    semaphores: { urgent: semaphores, background: semaphores },
    syntax: { sortedText: "text", bytes: "blob", nowMs: "cast(round(unixepoch('subsec') * 1000) as integer)" },
    async open(newest) {
      version = await thread.call("open", newest);
      if (version <= newest) return;
      const newer = newerFormatMessage(path.resolve(folder, "results.db"), version, newest);
      throw new SettingsError(`${newer} Upgrade, or give another --data folder.`);
    },
    // The folder's lock has kept other processes out since `open` read it.
    lockVersion: async () => version,
    async setVersion(trx, next) {
      await sql`pragma application_id = ${sql.lit(APPLICATION_ID)}`.execute(trx);
      await sql`pragma user_version = ${sql.lit(next)}`.execute(trx);
    },
    close: () => thread.close(),
  };
}

function connectionOn(thread: FileThread): Connection {
  let access: Access = "read";
  return {
    begin(chosen) {
      access = chosen;
      return thread.call("begin", access);
    },
    query: (text, parameters) => thread.call("query", access, text, parameters),
    release() {},
  };
}
