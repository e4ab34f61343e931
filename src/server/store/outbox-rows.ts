import { randomUUID } from "node:crypto";
import { type Kysely, sql, type Transaction } from "kysely";
import { type ResultRow, rowIdOf } from "./result-rows.ts";
import { NOW_MS, type Tables } from "./tables.ts";

/** A result that this process alone may send, until the claim runs out. */
export type Claimed = Pick<ResultRow, "id" | "stored_at" | "json" | "attempts"> & { claim: string };

/** How a claim ended. With no `attempt`, the result was not sent. */
export interface Settlement {
  id: string;
  claim: string;
  attempt?: { deliveredAt: string } | { error: string; retryInMs: number };
}

export interface ClaimTerms {
  count: number;
  claimMs: number;
  /** Leaves out those whose back-off has merely run out. */
  isOnlyHurried: boolean;
  isShared: boolean;
}

/** The `due_ms` of a result that is new, or has been asked for. */
const AT_ONCE = 0;

export async function claimDue(trx: Transaction<Tables>, terms: ClaimTerms): Promise<Claimed[]> {
  if (terms.count <= 0) return [];
  const due = await trx
    .selectFrom("results")
    .select(["id", "stored_at", "json", "attempts"])
    .where("delivered_at", "is", null)
    .where("due_ms", "<=", terms.isOnlyHurried ? AT_ONCE : NOW_MS)
    .orderBy("due_ms")
    .orderBy("cursor")
    .limit(terms.count)
    .$if(terms.isShared, (query) => query.forUpdate().skipLocked())
    .execute();
  if (due.length === 0) return [];
  const claim = randomUUID();
  const ids = due.map(({ id }) => id);
  await trx
    .updateTable("results")
    .set({ claim, is_urgent: 0, due_ms: sql`${NOW_MS} + ${Math.ceil(terms.claimMs)}` })
    .where("id", "in", ids)
    .execute();
  return due.map((row) => ({ ...row, claim }));
}

/** Changes nothing if another process has claimed the result since. */
export async function settle(trx: Transaction<Tables>, { id, claim, attempt }: Settlement): Promise<void> {
  let update = trx
    .updateTable("results")
    .set({ claim: null, is_urgent: 0 })
    .where("id", "=", id)
    .where("claim", "=", claim);
  if (attempt) update = update.set({ attempts: sql`attempts + 1` });
  if (!attempt) update = update.set({ due_ms: AT_ONCE });
  else if ("deliveredAt" in attempt) update = update.set({ delivered_at: attempt.deliveredAt, last_error: null });
  else {
    const dueMs = sql<number>`case when is_urgent = 1 then ${AT_ONCE} else ${NOW_MS} + ${Math.ceil(attempt.retryInMs)} end`;
    update = update.set({ last_error: attempt.error, due_ms: dueMs });
  }
  await update.execute();
}

/** A result that is being sent stays with its sender, and is due again as soon as that attempt fails. */
const HURRIED = {
  due_ms: sql<number>`case when claim is null then ${AT_ONCE} else due_ms end`,
  is_urgent: sql<number>`case when claim is null then 0 else 1 end`,
};

export function askAgain(trx: Transaction<Tables>, runId: string): Promise<ResultRow | undefined> {
  return trx
    .updateTable("results")
    .set({ ...HURRIED, delivered_at: null })
    .where("id", "=", rowIdOf(runId))
    .returningAll()
    .executeTakeFirst();
}

/** Cuts short every back-off, and those that would follow the attempts under `ownClaims`. */
export async function hurryAll(trx: Transaction<Tables>, ownClaims: string[]): Promise<void> {
  await trx
    .updateTable("results")
    .set(HURRIED)
    .where("delivered_at", "is", null)
    .where("due_ms", ">", AT_ONCE)
    .where((eb) => eb.or([eb("claim", "is", null), ...ownClaims.map((claim) => eb("claim", "=", claim))]))
    .execute();
}

/** For a process that knows that those who made the claims are gone. */
export async function dropClaims(trx: Transaction<Tables>): Promise<void> {
  await trx
    .updateTable("results")
    .set({ claim: null })
    .where("delivered_at", "is", null)
    .where("claim", "is not", null)
    .execute();
}

/** How long until a back-off or a claim runs out. Infinite if all has been delivered. */
export async function msUntilDue(db: Kysely<Tables>): Promise<number> {
  const { waitMs } = await db
    .selectFrom("results")
    .select(sql<number | null>`min(due_ms) - ${NOW_MS}`.as("waitMs"))
    .where("delivered_at", "is", null)
    .executeTakeFirstOrThrow();
  return waitMs ?? Number.POSITIVE_INFINITY;
}

export async function countUndelivered(db: Kysely<Tables>): Promise<number> {
  const { count } = await db
    .selectFrom("results")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("delivered_at", "is", null)
    .executeTakeFirstOrThrow();
  return count;
}
