import path from "node:path";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { SettingsError } from "../settings-error.ts";
import { type Access, APPLICATION_ID, describeNewer, type Engine } from "./engine.ts";
import { CALL_TIMEOUT_MS, FileThread } from "./file-thread.ts";
import { driverOf, type Link } from "./kysely-driver.ts";
import { Gate } from "./semaphore.ts";

export function sqliteEngine(folder: string): Engine {
  const thread = new FileThread(folder);
  // The thread has one connection for each.
  const gates = { read: new Gate(1, CALL_TIMEOUT_MS), write: new Gate(1, CALL_TIMEOUT_MS) };
  let version = 0;

  return {
    isShared: false,
    place: folder,
    dialect: {
      createDriver: () => driverOf(async () => linkTo(thread)),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    gates: { urgent: gates, background: gates },
    words: { sortedText: "text", bytes: "blob", nowMs: "cast(round(unixepoch('subsec') * 1000) as integer)" },
    async open(newest) {
      version = await thread.call("open", newest);
      if (version <= newest) return;
      const newer = describeNewer(path.resolve(folder, "results.db"), version, newest);
      throw new SettingsError(`${newer} Upgrade, or give another --data folder.`);
    },
    // The folder's lock has kept all others out since it was read.
    lockVersion: async () => version,
    async setVersion(trx, next) {
      await sql`pragma application_id = ${sql.lit(APPLICATION_ID)}`.execute(trx);
      await sql`pragma user_version = ${sql.lit(next)}`.execute(trx);
    },
    close: () => thread.close(),
  };
}

function linkTo(thread: FileThread): Link {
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
