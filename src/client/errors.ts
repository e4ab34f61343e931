import { Refusal } from "../schema/index.ts";

/** The name of the server's refusal, or `unreachable` if it did not answer. */
export type JoinFailure = keyof typeof Refusal | "unreachable";

/** Why a join did not work. `message` is fit to show to a player. */
export class JoinError extends Error {
  override name = "JoinError";
  /** For code to branch on. */
  readonly reason: JoinFailure;

  constructor(reason: JoinFailure, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

/** Colyseus's own codes for a room that is not there, or whose reservation has lapsed. */
const RESERVATION_LAPSED = 524;
const ROOM_GONE_CODES: readonly unknown[] = [521, 522, RESERVATION_LAPSED];
const NO_SUCH_ROOM_NAME = 520;
const MATCHMAKING_FAILED = 523;
/** A proxy's, for a process that is dead or does not answer. */
const GATEWAY_CODES = [502, 504];

export function toJoinError(cause: unknown): JoinError {
  if (cause instanceof JoinError) return cause;
  const { code, message } = (cause ?? {}) as { code?: unknown; message?: unknown };
  const text = typeof message === "string" ? message : "";
  const reason = (Object.keys(Refusal) as (keyof typeof Refusal)[]).find((name) => Refusal[name] === code);
  if (reason) return new JoinError(reason, text || "The server refused the join.", { cause });
  if (ROOM_GONE_CODES.includes(code)) return new JoinError("wrongCode", "That room has closed.", { cause });
  if (code === MATCHMAKING_FAILED && text.includes("already full"))
    return new JoinError("roomFull", "This room is full.", { cause });
  if (code === MATCHMAKING_FAILED)
    return new JoinError("unavailable", "The server could not find a room. Try again.", { cause });
  if (code === NO_SUCH_ROOM_NAME)
    return new JoinError("unavailable", `The server could not find a room: ${text}`, { cause });
  return new JoinError("unreachable", "The server cannot be reached.", { cause });
}

/** Whether a try to get a place back failed because there is no such place. Any other failure is worth another try. */
export function isGone(error: unknown): boolean {
  return toJoinError(error).reason === "wrongCode" && Object(error).code !== RESERVATION_LAPSED;
}

/** Whether the server says to come back shortly, as it does while it restores the room. */
export function isRestoring(error: unknown): boolean {
  return Object(error).code === Refusal.unavailable;
}

/** Whether a try failed as it does while a room's process is being replaced, though the server as a whole is there. */
export function isBetweenProcesses(error: unknown): boolean {
  return isRestoring(error) || [MATCHMAKING_FAILED, RESERVATION_LAPSED, ...GATEWAY_CODES].includes(Object(error).code);
}
