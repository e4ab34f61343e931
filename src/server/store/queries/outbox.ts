import { randomUUID } from "node:crypto";
import { type Kysely, type RawBuilder, sql, type Transaction } from "kysely";
import { NOW_MS } from "../clock.ts";
import type { Tables } from "../tables.ts";
import { type ResultRow, rowIdOf } from "./results.ts";

/** A result that this process alone may send, until the claim runs out. */
export type ClaimedResult = Pick<ResultRow, "id" | "stored_at" | "json" | "attempts"> & { claim: string };

export interface FailedAttempt {
  error: string;
  retryInMs: number;
  /** From the webhook's `Retry-After`: how long this result waits, and how long all deliveries do. */
  retryAfterMs?: number;
  pauseMs?: number;
}

/** How a claim ended. With no `attempt`, the result was not sent. */
export interface ClaimOutcome {
  id: string;
  claim: string;
  attempt?: { deliveredAt: string } | FailedAttempt;
}

export interface ClaimOptions {
  count: number;
  /** Takes the newest fresh results, in place of those that have been due for longest. */
  isOnlyFresh?: boolean;
  claimMs: number;
  /** Takes only those that were expedited or never tried, and not those whose back-off has merely run out. */
  isOnlyExpedited: boolean;
  isShared: boolean;
}

/** The `due_ms` of a result whose back-off was cut short. A new result is due from when it was stored. */
const AT_ONCE = 0;
/** The `due_ms` of a result that the backend has asked for by its id. */
const FIRST = -1;
/** Not a parameter, or the index would not be used. */
const IS_UNTRIED = sql<boolean>`attempts = 0`;

const fromNow = (ms: number): RawBuilder<number> => sql`${NOW_MS} + ${Math.ceil(ms)}`;

export async function claimDue(trx: Transaction<Tables>, options: ClaimOptions): Promise<ClaimedResult[]> {
  if (options.count <= 0) return [];
  const order = options.isOnlyFresh ? "desc" : "asc";
  const due = await trx
    .selectFrom("results")
    .select(["id", "stored_at", "json", "attempts"])
    .where("delivered_at", "is", null)
    .where("due_ms", "<=", NOW_MS)
    .$if(options.isOnlyExpedited, (query) => query.where((eb) => eb.or([eb("due_ms", "<=", AT_ONCE), IS_UNTRIED])))
    .$if(options.isOnlyFresh === true, (query) => query.where(IS_UNTRIED).where("due_ms", ">", AT_ONCE))
    .orderBy("due_ms", order)
    .orderBy("cursor", order)
    .limit(options.count)
    .$if(options.isShared, (query) => query.forUpdate().skipLocked())
    .execute();
  if (due.length === 0) return [];
  const claim = randomUUID();
  const ids = due.map(({ id }) => id);
  await trx
    .updateTable("results")
    .set({ claim, is_urgent: 0, due_ms: fromNow(options.claimMs) })
    .where("id", "in", ids)
    .execute();
  return due.map((row) => ({ ...row, claim }));
}

/** Stores how the attempt went. Changes nothing if another process has claimed the result since. */
export async function releaseClaim(trx: Transaction<Tables>, { id, claim, attempt }: ClaimOutcome): Promise<void> {
  let update = trx
    .updateTable("results")
    .set({ claim: null, is_urgent: 0 })
    .where("id", "=", id)
    .where("claim", "=", claim);
  if (attempt) update = update.set({ attempts: sql`attempts + 1` });
  if (!attempt) update = update.set({ due_ms: AT_ONCE });
  else if ("deliveredAt" in attempt) update = update.set({ delivered_at: attempt.deliveredAt, last_error: null });
  else {
    const { error, retryInMs, retryAfterMs } = attempt;
    const dueMs = retryAfterMs
      ? fromNow(Math.max(retryInMs, retryAfterMs))
      : sql<number>`case when is_urgent = 1 then ${AT_ONCE} else ${fromNow(retryInMs)} end`;
    update = update.set({ last_error: error, due_ms: dueMs, not_before_ms: retryAfterMs ? fromNow(retryAfterMs) : 0 });
  }
  await update.execute();
}

/** Never shortens a pause. */
export async function pauseWebhook(trx: Transaction<Tables>, pauseMs: number): Promise<void> {
  const untilMs = fromNow(pauseMs);
  await trx.updateTable("webhook_pause").set({ until_ms: untilMs }).where("until_ms", "<", untilMs).execute();
}

/** 0 or less if there is no pause. */
export async function msUntilPauseEnds(db: Kysely<Tables>): Promise<number> {
  const left = sql<number>`until_ms - ${NOW_MS}`.as("leftMs");
  return (await db.selectFrom("webhook_pause").select(left).executeTakeFirstOrThrow()).leftMs;
}

/** A result that is being sent stays with its sender, and is due again as soon as that attempt fails. */
function expeditedTo(dueMs: number): Record<"due_ms" | "is_urgent", RawBuilder<number>> {
  return {
    due_ms: sql`case when claim is null then ${dueMs} else due_ms end`,
    is_urgent: sql`case when claim is null then 0 else 1 end`,
  };
}

/** The backend that asks for a result is ready for it, so this ends a pause too. */
export async function requestRedelivery(trx: Transaction<Tables>, runId: string): Promise<ResultRow | undefined> {
  const row = await trx
    .updateTable("results")
    .set({ ...expeditedTo(FIRST), not_before_ms: 0, delivered_at: null })
    .where("id", "=", rowIdOf(runId))
    .returningAll()
    .executeTakeFirst();
  if (row) await trx.updateTable("webhook_pause").set({ until_ms: 0 }).execute();
  return row;
}

/**
 * Cuts short every back-off that the webhook did not ask for, and those that would follow the attempts under
 * `ownClaims`. At a start, results that have never been tried become part of the backlog.
 */
export async function expediteAll(trx: Transaction<Tables>, ownClaims: string[], isStart: boolean): Promise<void> {
  await trx
    .updateTable("results")
    .set(expeditedTo(AT_ONCE))
    .where("delivered_at", "is", null)
    .where("due_ms", ">", AT_ONCE)
    .where("not_before_ms", "<=", NOW_MS)
    .where((eb) => {
      const isWaiting = eb.and([eb("claim", "is", null), ...(isStart ? [] : [eb.not(IS_UNTRIED)])]);
      return eb.or([isWaiting, ...ownClaims.map((claim) => eb("claim", "=", claim))]);
    })
    .execute();
}

/** For a data folder at start-up, when whoever made the claims must be gone. */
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
