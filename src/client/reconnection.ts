import { CloseCode, type Room } from "@colyseus/sdk";
import type { BossRoomState } from "../schema/index.ts";
import { toJoinError } from "./errors.ts";

export type SdkRoom = Room<unknown, BossRoomState>;

/** How a session gets back to its seat. */
export interface WayBack {
  rejoin(token: string): Promise<SdkRoom>;
  /** For how long to keep trying while the server cannot be reached. */
  seconds: number;
  /** Keeps the token for after a page reload. */
  keep(token: string): void;
  forget(token: string): void;
}

const FIRST_PAUSE_MS = 100;
const MAX_PAUSE_MS = 2000;
const ATTEMPT_TIMEOUT_MS = 5000;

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
 * Tries to get the seat back until it has, the seat is gone, the time is up or `isWanted` says no. Resolves to whether
 * it has. The SDK's own retries would wait for the server to notice a dead socket, and write each try to the console.
 *
 * `onBack` hears of every try that gets through, even one that had been given up on, since that one holds the seat.
 */
export async function reconnect(
  wayBack: WayBack,
  token: string,
  isWanted: () => boolean,
  onBack: (room: SdkRoom) => void,
): Promise<boolean> {
  const deadlineMs = performance.now() + wayBack.seconds * 1000;
  let isBack = false;
  let isGone = false;
  let pauseMs = FIRST_PAUSE_MS;
  do {
    // Spread out, or everyone behind a proxy that restarts would come back at the same instant.
    await new Promise((resolve) => setTimeout(resolve, pauseMs * (0.5 + Math.random())));
    pauseMs = Math.min(MAX_PAUSE_MS, pauseMs * 2);
    if (isBack) break;
    const attempt = wayBack.rejoin(token).then(
      (room) => {
        isBack = true;
        onBack(room);
      },
      (error: unknown) => {
        isGone = toJoinError(error).reason === "wrongCode";
      },
    );
    await atMost(ATTEMPT_TIMEOUT_MS, attempt);
  } while (!isBack && !isGone && isWanted() && performance.now() < deadlineMs);
  return isBack;
}

function atMost(limitMs: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, limitMs);
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}
