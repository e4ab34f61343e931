import type { Dialect, Transaction } from "kysely";
import type { Gate } from "./semaphore.ts";
import type { Tables } from "./tables.ts";

/** Marks a SQLite file, and a lock in PostgreSQL, as ours: "BOSS". */
export const APPLICATION_ID = 0x424f5353;

export type Access = "read" | "write";

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly isShared: boolean;
  /** For messages. It holds no secret. */
  readonly place: string;
  /** Its connections reject with a `StoreError`, and in bounded time. */
  readonly dialect: Dialect;
  readonly gates: Record<"urgent" | "background", Record<Access, Gate>>;
  readonly words: SchemaWords;
  /** After a failure it can be called again. This or `lockVersion` throws for a version above `newest`. */
  open(newest: number): Promise<void>;
  /** Keeps other processes from migrating until the transaction ends. */
  lockVersion(trx: Transaction<Tables>, newest: number): Promise<number>;
  setVersion(trx: Transaction<Tables>, version: number): Promise<void>;
  close(): Promise<void>;
}

export interface SchemaWords {
  /** The type of text that sorts by its bytes, as it does in JavaScript. */
  sortedText: string;
  bytes: string;
  nowMs: string;
}

/** The database did not do what it was asked. */
export class StoreError extends Error {
  override readonly name = "StoreError";
  /** False if the database is well: it refused a constraint, or the transaction lost to another. */
  readonly isFault: boolean;

  constructor(message: string, isFault = true) {
    super(message);
    this.isFault = isFault;
  }
}

export function describeNewer(what: string, version: number, newest: number): string {
  return `${what} is from a newer Bossroom: its format is ${version}, and this one reads up to ${newest}.`;
}
