import { sql, type Transaction } from "kysely";
import { timeMsOf } from "./cursor.ts";
import type { SchemaSyntax } from "./database.ts";
import { insertJson, tagResults } from "./queries/results.ts";
import type { Tables } from "./tables.ts";

/** Returns the ids of the runs that it had to abort, if any. */
type Migration = (trx: Transaction<Tables>, syntax: SchemaSyntax) => Promise<string[]>;

/** A database's version counts how many of these it has had. Only ever append. */
export const MIGRATIONS: readonly Migration[] = [
  async (trx, { sortedText, bytes }) => {
    await runAll(
      trx,
      `create table results (
         id text primary key,
         cursor ${sortedText} not null unique,
         stored_at text not null,
         json text not null,
         attempts integer not null default 0,
         delivered_at text,
         last_error text
       );
       create index undelivered on results (cursor) where delivered_at is null;
       create table checkpoints (id text primary key, json text not null);
       create table probe (filler ${bytes})`,
    );
    return [];
  },

  async (trx, { sortedText, bytes, nowMs }) => {
    await runAll(
      trx,
      `create view clock as select ${nowMs} as now_ms;
       create table steady_clock (steady_ms bigint not null, wall_ms bigint not null);
       insert into steady_clock select now_ms, now_ms from clock;
       alter table results add column due_ms bigint not null default 0;
       alter table results add column claim text;
       alter table results add column is_urgent integer not null default 0;
       alter table results add column not_before_ms bigint not null default 0;
       drop index undelivered;
       create index undelivered on results (due_ms, cursor) where delivered_at is null;
       create index untried on results (due_ms, cursor) where delivered_at is null and attempts = 0;
       create table webhook_pause (until_ms bigint not null);
       insert into webhook_pause values (0);
       create table result_tags (tag ${sortedText} not null, cursor ${sortedText} not null, primary key (tag, cursor));
       create table cursor_floor (floor_ms bigint not null);
       create table idempotency_keys (key text primary key, value text not null, expires_ms bigint not null);
       create index idempotency_keys_by_expiry on idempotency_keys (expires_ms);
       create table leases (
         token text primary key,
         process_id text not null,
         expires_ms bigint not null,
         is_draining integer not null
       );
       create table rooms (
         id text primary key,
         lease text references leases on delete set null,
         successor text references leases on delete set null,
         handover text,
         generation integer not null,
         strikes integer not null,
         run_id text,
         content_hash text not null,
         saved text,
         checkpoint text
       );
       create index rooms_by_lease on rooms (lease);
       create index rooms_by_successor on rooms (successor);
       create index rooms_by_handover on rooms (handover);
       create table journal (
         run_id text not null,
         last_tick integer not null,
         batch text not null,
         level_start text,
         primary key (run_id, last_tick)
       );
       create table contents (hash text primary key, json text not null);
       create table copied_rooms (id text primary key);
       create table replays (run_id text primary key, size bigint not null, written_ms bigint not null);
       create table replay_chunks (
         run_id text not null references replays on delete cascade,
         position bigint not null,
         bytes ${bytes} not null,
         primary key (run_id, position)
       )`,
    );
    const last = await tagStoredResults(trx);
    await trx
      .insertInto("cursor_floor")
      .values({ floor_ms: last ? timeMsOf(last) + 1 : 0 })
      .execute();
    const { rows } = await sql<{ id: string; json: string }>`select id, json from checkpoints`.execute(trx);
    for (const { id, json } of rows) await insertJson(trx, id, json);
    await runAll(trx, "drop table checkpoints");
    return rows.map(({ id }) => id);
  },
];

async function runAll(trx: Transaction<Tables>, statements: string): Promise<void> {
  for (const statement of statements.split(";")) await sql.raw(statement).execute(trx);
}

/** Returns the last cursor, which is empty if there are no results. */
async function tagStoredResults(trx: Transaction<Tables>): Promise<string> {
  for (let after = ""; ; ) {
    const query = trx.selectFrom("results").select(["cursor", "json"]).where("cursor", ">", after);
    const rows = await query.orderBy("cursor").limit(500).execute();
    const last = rows.at(-1);
    if (!last) return after;
    await tagResults(trx, rows);
    after = last.cursor;
  }
}
