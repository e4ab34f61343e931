import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import { type Access, APPLICATION_ID } from "./database.ts";

/** How long to wait for someone else's lock, such as a backup's or that of a process on its way out. */
const BUSY_TIMEOUT_MS = 250;
const MAX_STATEMENTS = 256;

/** A problem with a data folder that retrying will not fix. */
class WrongFolder extends Error {
  override readonly name = "WrongFolder";
}

/** The SQLite file in a data folder, with this process's exclusive lock on that folder. Every call blocks. */
export class DataFile {
  readonly #folder: string;
  readonly #path: string;
  #lock: Database.Database | undefined;
  /** Two, so that a read neither waits for a write nor sees half of one. */
  #connections: Partial<Record<Access, Database.Database>> = {};
  // libsql frees a statement, and the connection under it, only when it is garbage-collected. So they are cached.
  readonly #statements = new Map<string, Database.Statement<[unknown[]]>>();

  constructor(folder: string) {
    this.#folder = path.resolve(folder);
    this.#path = path.join(this.#folder, "results.db");
  }

  /** Gives the file's version, and leaves one above `newest` as it is. After a failure it can be called again. */
  open(newest: number): number {
    mkdirSync(this.#folder, { recursive: true });
    this.#lock ??= lockFolder(this.#folder, "Give each process its own --data folder.");
    this.#connections.write ??= connect(this.#path);
    rollBackAbandoned(this.#connections.write);
    const version = this.#readVersion(this.#connections.write);
    if (version > newest) return version;
    this.#connections.write.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    this.#connections.read ??= connect(this.#path);
    // A connection opens the write-ahead log at its first read. Do that now, so that reads outlast a disk that fails.
    this.#connections.read.exec("PRAGMA query_only = ON; SELECT count(*) FROM sqlite_schema");
    return version;
  }

  begin(access: Access): void {
    const connection = this.#connectionFor(access);
    rollBackAbandoned(connection);
    // SQLite would go on writing to a deleted file without complaint.
    if (access === "write") statSync(this.#path);
    connection.exec(access === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
  }

  query(access: Access, sql: string, parameters: readonly unknown[]): { rows: unknown[]; changes: number } {
    const connection = this.#connectionFor(access);
    if (!connection.inTransaction) throw new Error("the transaction was undone");
    const key = `${access} ${sql}`;
    const statement = this.#statements.get(key) ?? connection.prepare<[unknown[]]>(sql);
    if (this.#statements.size >= MAX_STATEMENTS) this.#statements.clear();
    // One that has failed is not used again, since libsql leaves it half run.
    this.#statements.delete(key);
    const outcome = run(statement, parameters.map(toValue));
    this.#statements.set(key, statement);
    return outcome;
  }

  close(): void {
    for (const connection of Object.values(this.#connections)) connection.close();
    this.#lock?.close();
    this.#connections = {};
    this.#lock = undefined;
    this.#statements.clear();
  }

  #connectionFor(access: Access): Database.Database {
    const connection = this.#connections[access];
    if (!connection) throw new Error("the database is not open");
    return connection;
  }

  #readVersion(connection: Database.Database): number {
    const notOurs = `${this.#path} is not a Bossroom results database, or is damaged. Move it, or give another --data folder.`;
    try {
      const [{ version, owner, tables }] = connection
        .prepare(
          `SELECT user_version AS version, application_id AS owner, (SELECT count(*) FROM sqlite_schema) AS tables
         FROM pragma_user_version, pragma_application_id`,
        )
        .all() as [{ version: number; owner: number; tables: number }];
      if (owner !== APPLICATION_ID && (version !== 0 || tables > 0)) throw new WrongFolder(notOurs);
      return version;
    } catch (error) {
      throw ["SQLITE_NOTADB", "SQLITE_CORRUPT"].includes(codeOf(error)) ? new WrongFolder(notOurs) : error;
    }
  }
}

/** The system releases the lock however the process ends. It has its own file, so results.db can be backed up. */
export function lockFolder(folder: string, advice: string): Database.Database {
  const lock = connect(path.join(folder, "results.lock"));
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new WrongFolder(`Another server is using ${folder}. ${advice}`);
  }
}

/** The last transaction may have been given up on while the disk was stuck. */
function rollBackAbandoned(connection: Database.Database): void {
  if (connection.inTransaction) connection.exec("ROLLBACK");
}

function run(statement: Database.Statement<[unknown[]]>, values: unknown[]): { rows: unknown[]; changes: number } {
  if (!statement.reader) return { rows: [], changes: statement.run(values).changes };
  const rows = statement.all(values) as Record<string, unknown>[];
  for (const row of rows)
    for (const [name, value] of Object.entries(row))
      if (value instanceof ArrayBuffer) row[name] = new Uint8Array(value);
  return { rows, changes: rows.length };
}

/** libsql would end the process on a value of any other type. */
function toValue(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  if (value === null || typeof value === "string" || typeof value === "number") return value;
  throw new Error(`SQLite cannot store a value of type ${typeof value}`);
}

function connect(file: string): Database.Database {
  // SQLite would fall back to read-only, and stay that way after the disk was fixed.
  accessSync(existsSync(file) ? file : path.dirname(file), constants.W_OK);
  const connection = new Database(file);
  connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return connection;
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}
