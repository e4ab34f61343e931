import { JoinError } from "../src/client/index.ts";

/** Something that should not have happened. Each one counts against `--max-errors`. */
export interface BotError {
  kind: "join" | "connection" | "decode" | "run";
  message: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function joinError(error: unknown): BotError {
  const advice = error instanceof JoinError ? adviceFor(error) : undefined;
  return { kind: "join", message: advice ? `${messageOf(error)} ${advice}` : messageOf(error) };
}

function adviceFor({ reason, message }: JoinError): string | undefined {
  const raise = (flag: string): string =>
    `Raise ${flag} (BOSSROOM${flag.slice(1).replaceAll("-", "_").toUpperCase()}) on the server.`;
  // A refusal by a cap names its flag.
  const cap = /\((--[a-z]+-per-minute|--max-rooms|--max-load)\)/.exec(message)?.[1];
  if (cap) return raise(cap);
  if (reason === "forbidden") return "Bots make their own rooms, so start the server without --no-client-rooms.";
  if (reason === "roomFull") return raise("--max-players");
  if (reason === "badTicket") return "Give the load test the server's --ticket-secret, issuer and audience.";
  if (reason === "unreachable") return `If it is up, it may be out of sockets. ${raise("--max-connections")}`;
  return undefined;
}
