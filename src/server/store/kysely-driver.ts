import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from "kysely";
import type { Access } from "./database.ts";

/** A connection that one transaction has to itself. */
export interface Connection {
  begin(access: Access): Promise<unknown>;
  query(sql: string, parameters: readonly unknown[]): Promise<{ rows: unknown[]; changes: number }>;
  release(isBroken: boolean): void;
}

/** One transaction. After a statement has failed, so does every other, and nothing of it is committed. */
class OpenTransaction implements DatabaseConnection {
  readonly connection: Connection;
  isEnded = false;
  #failure: unknown;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  async executeQuery<Row>({ sql, parameters }: Pick<CompiledQuery, "sql" | "parameters">): Promise<QueryResult<Row>> {
    if (this.#failure) throw this.#failure;
    try {
      const { rows, changes } = await this.connection.query(sql, parameters);
      return { rows: rows as Row[], numAffectedRows: BigInt(changes) };
    } catch (error) {
      this.#failure = error;
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error("The store does not stream queries.");
  }
}

/** Runs Kysely on either database's connections. One whose transaction did not end cleanly is released as broken. */
export function createKyselyDriver(connect: () => Promise<Connection>): Driver {
  return {
    init: async () => {},
    destroy: async () => {},
    acquireConnection: async () => new OpenTransaction(await connect()),
    async beginTransaction({ connection }: OpenTransaction, { accessMode }: TransactionSettings) {
      await connection.begin(accessMode === "read only" ? "read" : "write");
    },
    async commitTransaction(transaction: OpenTransaction) {
      await transaction.executeQuery({ sql: "commit", parameters: [] });
      transaction.isEnded = true;
    },
    async rollbackTransaction(transaction: OpenTransaction) {
      // Its own failure would hide the error that led here.
      transaction.isEnded = await transaction.connection.query("rollback", []).then(
        () => true,
        () => false,
      );
    },
    releaseConnection: async ({ connection, isEnded }: OpenTransaction) => connection.release(!isEnded),
  };
}
