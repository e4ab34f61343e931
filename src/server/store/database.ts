import type { Dialect, Transaction } from "kysely";
import type { Semaphore } from "./semaphore.ts";
import type { Tables } from "./tables.ts";

/** Marks a SQLite file, and a lock in PostgreSQL, as ours: "BOSS". */
export const APPLICATION_ID = 0x424f5353;

export type Access = "read" | "write";

/** Rooms' transactions are urgent, and never queue behind background ones. */
export type Priority = "urgent" | "background";

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly isShared: boolean;
  /** What messages call it. It holds no secret. */
  readonly name: string;
  /** Its connections reject with a `StoreError`, and in bounded time. */
  readonly dialect: Dialect;
  /** They limit how many transactions of each kind run at once. */
  readonly semaphores: Record<Priority, Record<Access, Semaphore>>;
  readonly syntax: SchemaSyntax;
  /** After a failure it can be called again. This or `lockVersion` throws for a version above `newest`. */
  open(newest: number): Promise<void>;
  /** Returns the schema's version, and keeps other processes from migrating until the transaction ends. */
  lockVersion(trx: Transaction<Tables>, newest: number): Promise<number>;
  setVersion(trx: Transaction<Tables>, version: number): Promise<void>;
  close(): Promise<void>;
}

/** The SQL that migrations have to spell differently for each database. */
export interface SchemaSyntax {
  /** The column type of text that sorts by its bytes, as it does in JavaScript. */
  sortedText: string;
  /** The column type of binary data. */
  bytes: string;
  /** An expression for the wall clock, in milliseconds since 1970. */
  nowMs: string;
}

export function newerFormatMessage(what: string, version: number, newest: number): string {
  return `${what} is from a newer Bossroom: its format is ${version}, and this one reads up to ${newest}.`;
}
