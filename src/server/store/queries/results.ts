import { createHash } from "node:crypto";
import { type Kysely, type Selectable, sql, type Transaction } from "kysely";
import type { RunOutcome, RunResult } from "../../../schema/index.ts";
import { NOW_MS, WALL_MS } from "../clock.ts";
import { cursorAt } from "../cursor.ts";
import { batchesOf, greater, type Tables } from "../tables.ts";

export type ResultRow = Selectable<Tables["results"]>;

/** A result must match all that are given. */
export interface ResultFilter {
  /** The user id of one of its players. */
  user?: string | undefined;
  /** A boss that was met. */
  boss?: string | undefined;
  outcome?: RunOutcome | undefined;
}

/**
 * The first result under an id wins. Returns true if the stored one is this very result, as it is on a retry. It takes
 * a lock that all processes share, so call it last in a transaction.
 */
export function insertResult(trx: Transaction<Tables>, result: RunResult): Promise<boolean> {
  return insertJson(trx, result.id, JSON.stringify(result));
}

export async function insertJson(trx: Transaction<Tables>, runId: string, json: string): Promise<boolean> {
  const id = rowIdOf(runId);
  const { cursorMs, wallMs } = await raiseCursorFloor(trx, 1);
  const row = { id, cursor: cursorAt(cursorMs, id), stored_at: new Date(wallMs).toISOString(), json };
  const inserted = await trx
    .insertInto("results")
    .values({ ...row, due_ms: NOW_MS })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .executeTakeFirst();
  if (!inserted.numInsertedOrUpdatedRows) return (await findResult(trx, runId))?.json === json;
  await tagResults(trx, [row]);
  return true;
}

/**
 * Returns a time later than that of every cursor so far, and reserves `count` milliseconds from it. The row stays
 * locked until the transaction ends, so cursors are in commit order. If the wall clock goes back, they run ahead of it.
 */
export async function raiseCursorFloor(
  trx: Transaction<Tables>,
  count: number,
  leastMs = 0,
): Promise<{ cursorMs: number; wallMs: number }> {
  const { floor_ms, wallMs } = await trx
    .updateTable("cursor_floor")
    .set({ floor_ms: sql`${greater(greater(sql`floor_ms`, sql.val(leastMs)), WALL_MS)} + ${count}` })
    .returning(["floor_ms", WALL_MS.as("wallMs")])
    .executeTakeFirstOrThrow();
  const cursorMs = floor_ms - count;
  return { cursorMs, wallMs: Math.min(wallMs, cursorMs) };
}

export async function readCursorFloor(db: Kysely<Tables>): Promise<number> {
  return (await db.selectFrom("cursor_floor").selectAll().executeTakeFirstOrThrow()).floor_ms;
}

export async function tagResults(trx: Transaction<Tables>, rows: { cursor: string; json: string }[]): Promise<void> {
  const tags = rows.flatMap(({ cursor, json }) => [...tagsOf(JSON.parse(json))].map((tag) => ({ tag, cursor })));
  for (const batch of batchesOf(tags)) await trx.insertInto("result_tags").values(batch).execute();
}

export function findResult(db: Kysely<Tables>, runId: string): Promise<ResultRow | undefined> {
  return db.selectFrom("results").selectAll().where("id", "=", rowIdOf(runId)).executeTakeFirst();
}

/** Oldest first. */
export function listResults(
  db: Kysely<Tables>,
  after: string,
  limit: number,
  filter: ResultFilter,
): Promise<ResultRow[]> {
  const [first, ...others] = tagsWanted(filter);
  if (first === undefined)
    return db.selectFrom("results").selectAll().where("cursor", ">", after).orderBy("cursor").limit(limit).execute();
  let cursors = db
    .selectFrom("result_tags as lead")
    .select("lead.cursor")
    .where("lead.tag", "=", first)
    .where("lead.cursor", ">", after);
  for (const tag of others) {
    cursors = cursors.where(({ exists, selectFrom }) =>
      exists(selectFrom("result_tags").select("tag").where("tag", "=", tag).whereRef("cursor", "=", "lead.cursor")),
    );
  }
  const page = cursors.orderBy("lead.cursor").limit(limit);
  return db.selectFrom("results").selectAll().where("cursor", "in", page).orderBy("cursor").execute();
}

export function matchesFilter(result: RunResult, filter: ResultFilter): boolean {
  const wanted = tagsWanted(filter);
  if (wanted.length === 0) return true;
  const tags = tagsOf(result);
  return wanted.every((tag) => tags.has(tag));
}

/** A row's id is its run's, or a hash of one that could not be part of a cursor. */
export function rowIdOf(runId: string): string {
  return /^[!-~]{1,128}$/.test(runId) ? runId : digest("id", runId);
}

/** The most selective comes first. */
function tagsWanted(filter: ResultFilter): string[] {
  return (["user", "boss", "outcome"] as const).flatMap((kind) => {
    const value = filter[kind];
    return value === undefined ? [] : [digest(kind, value)];
  });
}

function tagsOf({ outcome, players = [], bosses = [], bossesKilled = [] }: Partial<RunResult>): Set<string> {
  return new Set([
    digest("outcome", outcome),
    ...players.flatMap(({ userId }) => (userId === null ? [] : [digest("user", userId)])),
    ...[...bossesKilled, ...bosses.map(({ id }) => id)].map((id) => digest("boss", id)),
  ]);
}

/** PostgreSQL takes no NUL in text, and nothing long in an index. */
function digest(kind: string, value: string | undefined): string {
  return createHash("sha256")
    .update(JSON.stringify([kind, value]))
    .digest("base64url")
    .slice(0, 22);
}
