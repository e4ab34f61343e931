import { CloseCode, type Room } from "@colyseus/sdk";
import { dropSocket } from "../colyseus/sdk.ts";
import type { BossRoomState } from "../schema/index.ts";
import { isGone, toJoinError } from "./errors.ts";
import type { Place, PlaceStore } from "./place.ts";

export type SdkRoom = Room<unknown, BossRoomState>;

/** How a session gets back to its seat. */
export interface WayBack {
  rejoin(place: Place, signal: AbortSignal, retryOf: string): Promise<SdkRoom>;
  /** For how long to keep trying while the server cannot be reached. */
  seconds: number;
  places: PlaceStore;
}

const FIRST_PAUSE_MS = 100;
const MAX_PAUSE_MS = 2000;
/** Each try that runs out of time gives the next one more, so that a very slow link gets through too. */
const FIRST_TIMEOUT_MS = 5000;
const MAX_TIMEOUT_MS = 15_000;

/** The close codes that mean the link failed. Any other is the server's decision. */
const DROP_CODES: readonly number[] = [
  CloseCode.GOING_AWAY,
  CloseCode.NO_STATUS_RECEIVED,
  CloseCode.ABNORMAL_CLOSURE,
  CloseCode.MAY_TRY_RECONNECT,
];

export function isDrop(code: number): boolean {
  return DROP_CODES.includes(code);
}

/**
 * Tries to get the place back until it has, the place is gone, the time is up or `isWanted` says no. The SDK's own
 * retries would need a token that changes with each socket, and would write each try to the console.
 */
export async function reconnect(
  wayBack: WayBack,
  place: Place,
  retryOf: string,
  isWanted: () => boolean,
): Promise<SdkRoom | "gone" | "taken" | "unreachable"> {
  let leftMs = wayBack.seconds * 1000;
  let pauseMs = FIRST_PAUSE_MS;
  let timeoutMs = FIRST_TIMEOUT_MS;
  do {
    const startMs = performance.now();
    // Spread out, or everyone behind a proxy that restarts would come back at the same instant.
    await new Promise((resolve) => setTimeout(resolve, pauseMs * (0.5 + Math.random())));
    const outcome = await tryOnce((signal) => wayBack.rejoin(place, signal, retryOf), timeoutMs);
    if (outcome !== "failed" && outcome !== "late") return outcome;
    // Any more than this, and the page was frozen, as it is while a phone shows another app.
    leftMs -= Math.min(performance.now() - startMs, 2 * pauseMs + timeoutMs);
    pauseMs = Math.min(MAX_PAUSE_MS, 2 * pauseMs);
    if (outcome === "late") timeoutMs = Math.min(MAX_TIMEOUT_MS, timeoutMs + FIRST_TIMEOUT_MS);
  } while (isWanted() && leftMs > 0);
  return "unreachable";
}

async function tryOnce(
  rejoin: (signal: AbortSignal) => Promise<SdkRoom>,
  limitMs: number,
): Promise<SdkRoom | "gone" | "taken" | "failed" | "late"> {
  const giveUp = new AbortController();
  const rejoining = rejoin(giveUp.signal).catch((error: unknown) => {
    if (isGone(error)) return "gone";
    return toJoinError(error).reason === "forbidden" ? "taken" : "failed";
  });
  const outcome = await atMost(limitMs, rejoining);
  if (outcome) return outcome;
  // Should it still get through, it must not give up the seat, nor keep it from the next try.
  giveUp.abort();
  void rejoining.then((late) => typeof late === "object" && dropSocket(silence(late)));
  return "late";
}

/** For a socket that is only going to be closed. */
export function silence(room: SdkRoom): SdkRoom {
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  return room;
}

/** Resolves to nothing once the time is up. */
export function atMost<T>(limitMs: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), limitMs);
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}
