import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from "kysely";
import type { Access } from "./engine.ts";

/** A connection that one transaction has to itself. */
export interface Link {
  begin(access: Access): Promise<unknown>;
  query(sql: string, parameters: readonly unknown[]): Promise<{ rows: unknown[]; changes: number }>;
  release(isBroken: boolean): void;
}

/** One transaction. After a statement has failed, so does every other, and nothing of it is committed. */
class Session implements DatabaseConnection {
  readonly link: Link;
  isEnded = false;
  #failure: unknown;

  constructor(link: Link) {
    this.link = link;
  }

  async executeQuery<Row>({ sql, parameters }: Pick<CompiledQuery, "sql" | "parameters">): Promise<QueryResult<Row>> {
    if (this.#failure) throw this.#failure;
    try {
      const { rows, changes } = await this.link.query(sql, parameters);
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

export function driverOf(connect: () => Promise<Link>): Driver {
  return {
    init: async () => {},
    destroy: async () => {},
    acquireConnection: async () => new Session(await connect()),
    async beginTransaction({ link }: Session, { accessMode }: TransactionSettings) {
      await link.begin(accessMode === "read only" ? "read" : "write");
    },
    async commitTransaction(session: Session) {
      await session.executeQuery({ sql: "commit", parameters: [] });
      session.isEnded = true;
    },
    async rollbackTransaction(session: Session) {
      // Its own failure would hide the error that led here.
      session.isEnded = await session.link.query("rollback", []).then(
        () => true,
        () => false,
      );
    },
    releaseConnection: async ({ link, isEnded }: Session) => link.release(!isEnded),
  };
}
