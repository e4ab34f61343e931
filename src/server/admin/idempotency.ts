import { createHash } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { LocalPresence, type Presence } from "@colyseus/core";
import { ApiError } from "./api-error.ts";

export const KEY_HEADER = "Idempotency-Key";

const REMEMBER_SECONDS = 24 * 3600;
/** Should a process die while it holds a key, the key is free again after this. */
const LEASE_SECONDS = 30;
const WAIT_MS = 8000;
const POLL_MS = 25;

interface Receipt {
  fingerprint: string;
  roomId: string;
}

/** Runs `create` for only one of the requests that share a key, on whichever processes. A failure is not remembered. */
export async function createOnce(
  presence: Presence,
  key: string,
  order: unknown,
  create: () => Promise<string>,
): Promise<{ roomId: string; isNew: boolean }> {
  const fingerprint = digest(JSON.stringify(order, sortKeys));
  const receiptKey = `bossroom:order:${digest(key)}`;
  const leaseKey = `${receiptKey}:lease`;
  const findEarlier = async (): Promise<{ roomId: string; isNew: false } | undefined> => {
    const receipt: Receipt | null = JSON.parse((await presence.get(receiptKey)) ?? "null");
    if (receipt && receipt.fingerprint !== fingerprint)
      throw new ApiError(409, `This ${KEY_HEADER} was used for a different fight. Give each its own.`, KEY_HEADER);
    return receipt ? { roomId: receipt.roomId, isNew: false } : undefined;
  };
  const createAndRemember = async (): Promise<{ roomId: string; isNew: true }> => {
    const roomId = await create();
    await remember(presence, receiptKey, JSON.stringify({ fingerprint, roomId } satisfies Receipt));
    return { roomId, isNew: true };
  };

  for (const endMs = performance.now() + WAIT_MS; performance.now() < endMs; await delay(POLL_MS)) {
    const earlier = await findEarlier();
    if (earlier) return earlier;
    if (!(await takeLease(presence, leaseKey))) continue;
    try {
      // The last holder may have finished since we looked.
      return (await findEarlier()) ?? (await createAndRemember());
    } finally {
      await presence.del(leaseKey);
    }
  }
  throw new ApiError(503, `Another request with this ${KEY_HEADER} has not finished. Send this one again.`);
}

/** It looks first because counting renews the lease, and waiters must not keep a dead holder's alive. */
async function takeLease(presence: Presence, key: string): Promise<boolean> {
  return !(await presence.exists(key)) && (await presence.hincrbyex(key, "claims", 1, LEASE_SECONDS)) === 1;
}

async function remember(presence: Presence, key: string, receipt: string): Promise<void> {
  if (!(presence instanceof LocalPresence)) return presence.setex(key, receipt, REMEMBER_SECONDS);
  // Its own expiry timer would keep the process alive for a day after the server has closed.
  presence.set(key, receipt);
  setTimeout(() => presence.del(key), REMEMBER_SECONDS * 1000).unref();
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
