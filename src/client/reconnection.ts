import { CloseCode, type Room } from "@colyseus/sdk";
import { dropSocket, ignoreFrames } from "../colyseus/sdk.ts";
import type { BossRoomState } from "../schema/index.ts";
import { isGone, isRestoring, toJoinError } from "./errors.ts";
import type { Place, PlaceStore } from "./place.ts";
import { Retries, type Setback } from "./retries.ts";

export type SdkRoom = Room<unknown, BossRoomState>;

/** How a session gets back to its seat. */
export interface WayBack {
  rejoin(place: Place, signal: AbortSignal, retryOf: string | undefined): Promise<SdkRoom>;
  /** For how long to keep trying while the server cannot be reached. */
  seconds: number;
  places: PlaceStore;
}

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
  retryOf?: string,
  isWanted = (): boolean => true,
): Promise<SdkRoom | "gone" | "taken" | "unreachable"> {
  const retries = new Retries(wayBack.seconds);
  do {
    const startMs = performance.now();
    // Spread out, or everyone behind a proxy that restarts would come back at the same instant.
    await new Promise((resolve) => setTimeout(resolve, retries.pauseMs * (0.5 + Math.random())));
    const outcome = await tryOnce((signal) => wayBack.rejoin(place, signal, retryOf), retries.timeoutMs);
    if (typeof outcome === "object" || outcome === "gone" || outcome === "taken") return outcome;
    retries.count(outcome, performance.now() - startMs);
  } while (isWanted() && retries.hasTimeLeft);
  return "unreachable";
}

async function tryOnce(
  rejoin: (signal: AbortSignal) => Promise<SdkRoom>,
  limitMs: number,
): Promise<SdkRoom | "gone" | "taken" | Setback> {
  const giveUp = new AbortController();
  const rejoining = rejoin(giveUp.signal).catch((error: unknown) => {
    if (isGone(error)) return "gone";
    if (isRestoring(error)) return "restoring";
    return toJoinError(error).reason === "forbidden" ? "taken" : "failed";
  });
  const outcome = await atMost(limitMs, rejoining);
  if (outcome) return outcome;
  // Should it still get through, it must not give up the seat, nor keep it from the next try.
  giveUp.abort();
  void rejoining.then((late) => {
    if (typeof late !== "object") return;
    ignoreFrames(late);
    dropSocket(silence(late));
  });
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
