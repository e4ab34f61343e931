import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import { APPLICATION_ID, MIGRATIONS } from "./migrations.ts";

/** How long to wait for someone else's lock, such as a backup's or that of a process on its way out. */
const BUSY_TIMEOUT_MS = 250;

type Value = string | number | null;

/** A data folder that waiting will not put right. */
class WrongFolder extends Error {
  override readonly name = "WrongFolder";
}

/** The SQLite file in a data folder, and this process's sole right to that folder. Every call blocks. */
export class DataFile {
  readonly #folder: string;
  readonly #path: string;
  #lock: Database.Database | undefined;
  #connection: Database.Database | undefined;
  // libsql frees a statement, and the connection under it, only when it is collected. So each is made once.
  readonly #statements = new Map<string, Database.Statement<[Value[]]>>();

  constructor(folder: string) {
    this.#folder = path.resolve(folder);
    this.#path = path.join(this.#folder, "results.db");
  }

  /** After a failure it can be called again, and carries on where it stopped. */
  open(): void {
    mkdirSync(this.#folder, { recursive: true });
    this.#lock ??= this.#takeLock();
    this.#connection ??= connect(this.#path);
    const version = this.#readVersion();
    this.#connection.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index >= version) this.commit(() => this.#opened.exec(`${migration}; PRAGMA user_version = ${index + 1}`));
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql).all(values) as Row[];
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepare(sql).run(values);
  }

  /** Returns once all of the work is on the disk, or throws having done none of it. */
  commit<T>(work: () => T): T {
    // SQLite would go on writing to a deleted file without complaint.
    statSync(this.#path);
    const connection = this.#opened;
    connection.exec("BEGIN IMMEDIATE");
    try {
      const outcome = work();
      connection.exec("COMMIT");
      return outcome;
    } finally {
      if (connection.inTransaction) connection.exec("ROLLBACK");
    }
  }

  close(): void {
    this.#connection?.close();
    this.#lock?.close();
    this.#connection = undefined;
    this.#lock = undefined;
    this.#statements.clear();
  }

  get #opened(): Database.Database {
    if (!this.#connection) throw new Error("the database is not open");
    return this.#connection;
  }

  #prepare(sql: string): Database.Statement<[Value[]]> {
    const statement = this.#statements.get(sql) ?? this.#opened.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** The system releases it however the process ends. It is a file apart so that results can be read and backed up. */
  #takeLock(): Database.Database {
    const lock = connect(path.join(this.#folder, "results.lock"));
    try {
      lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      return lock;
    } catch (error) {
      lock.close();
      if (codeOf(error) !== "SQLITE_BUSY") throw error;
      throw new WrongFolder(`Another server is using ${this.#folder}. Give each process its own --data folder.`);
    }
  }

  #readVersion(): number {
    const notOurs = `${this.#path} is not a Bossroom results database, or is damaged. Move it, or give another --data folder.`;
    try {
      const [{ version, owner, tables }] = this.all(
        `SELECT user_version AS version, application_id AS owner, (SELECT count(*) FROM sqlite_schema) AS tables
         FROM pragma_user_version, pragma_application_id`,
      ) as [{ version: number; owner: number; tables: number }];
      if (owner !== APPLICATION_ID && (version !== 0 || tables > 0)) throw new WrongFolder(notOurs);
      if (version <= MIGRATIONS.length) return version;
      const versions = `its format is ${version}, and this one reads up to ${MIGRATIONS.length}`;
      throw new WrongFolder(
        `${this.#path} is from a newer Bossroom: ${versions}. Upgrade, or give another --data folder.`,
      );
    } catch (error) {
      throw ["SQLITE_NOTADB", "SQLITE_CORRUPT"].includes(codeOf(error)) ? new WrongFolder(notOurs) : error;
    }
  }
}

function connect(file: string): Database.Database {
  // SQLite would settle for reading, and stay that way after the disk was put right.
  accessSync(existsSync(file) ? file : path.dirname(file), constants.W_OK);
  const connection = new Database(file);
  connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return connection;
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}
