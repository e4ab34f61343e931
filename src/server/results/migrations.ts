/** Marks a SQLite file as ours: "BOSS". */
export const APPLICATION_ID = 0x424f5353;

/** The file's `user_version` counts how many of these it has had. Only ever append. */
export const MIGRATIONS: readonly string[] = [
  `PRAGMA application_id = ${APPLICATION_ID};
   CREATE TABLE results (
     id TEXT PRIMARY KEY,
     cursor TEXT NOT NULL UNIQUE,
     stored_at TEXT NOT NULL,
     json TEXT NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0,
     delivered_at TEXT,
     last_error TEXT
   );
   CREATE INDEX undelivered ON results (cursor) WHERE delivered_at IS NULL;
   CREATE TABLE checkpoints (id TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE probe (filler BLOB);`,
];
