import { createHash } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { ApiError } from "./api-error.ts";
import type { IdempotencyStore } from "./idempotency-stores.ts";

export const KEY_HEADER = "Idempotency-Key";

const REMEMBER_SECONDS = 24 * 3600;
/** Should a process die while it holds a key, the key is free again after this. */
const LOCK_SECONDS = 30;
const WAIT_MS = 8000;
const POLL_MS = 25;
const RETRY_MS = 1000;
const KEEP_TRYING_MS = 600_000;

/** What is remembered under a key: a hash of the request, and its outcome. */
interface Receipt {
  fingerprint: string;
  roomId: string;
}

/** Runs `create` for only one of the requests that share a key, on whichever processes. A failure is not remembered. */
export async function createOnce(
  keys: IdempotencyStore,
  key: string,
  order: unknown,
  create: () => Promise<string>,
): Promise<{ roomId: string; isNew: boolean }> {
  const fingerprint = digest(JSON.stringify(order, sortKeys));
  const receiptKey = `bossroom:order:${digest(key)}`;
  const lockKey = `${receiptKey}:lease`;
  const findEarlier = async (): Promise<{ roomId: string; isNew: false } | undefined> => {
    const receipt: Receipt | null = JSON.parse((await keys.get(receiptKey)) ?? "null");
    if (receipt && receipt.fingerprint !== fingerprint)
      throw new ApiError(409, `This ${KEY_HEADER} was used for a different fight. Give each its own.`, KEY_HEADER);
    return receipt ? { roomId: receipt.roomId, isNew: false } : undefined;
  };
  // Should this fail, the lock expires by itself.
  const release = (): Promise<void> => keys.delete(lockKey).catch(() => {});
  /** The room exists whether or not its receipt can be stored. While it cannot, the lock keeps other requests out. */
  const remember = async (roomId: string, giveUpAtMs: number): Promise<void> => {
    try {
      await keys.set(receiptKey, JSON.stringify({ fingerprint, roomId } satisfies Receipt), REMEMBER_SECONDS);
      await release();
    } catch {
      if (performance.now() < giveUpAtMs) setTimeout(() => remember(roomId, giveUpAtMs), RETRY_MS).unref();
    }
  };

  for (const endMs = performance.now() + WAIT_MS; performance.now() < endMs; await delay(POLL_MS)) {
    const earlier = await findEarlier();
    if (earlier) return earlier;
    if (!(await keys.tryLock(lockKey, LOCK_SECONDS))) continue;
    let answer: { roomId: string; isNew: boolean } | undefined;
    try {
      // The last holder may have finished since we looked.
      answer = (await findEarlier()) ?? { roomId: await create(), isNew: true };
      return answer;
    } finally {
      await (answer?.isNew ? remember(answer.roomId, performance.now() + KEEP_TRYING_MS) : release());
    }
  }
  throw new ApiError(503, `Another request with this ${KEY_HEADER} has not finished. Send this one again.`);
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
