import type { Farewell } from "../schema/index.ts";

/** What a client is told before its socket is closed. */
export const FAREWELLS = {
  closed: { reason: "closed", message: "The room was closed." },
  shutdown: { reason: "shutdown", message: "The server is shutting down." },
  crash: { reason: "fault", message: "The server stopped unexpectedly." },
  fault: { reason: "fault", message: "The fight ran into an error on the server." },
  idle: { reason: "idle", message: "The room was closed, since nobody was playing." },
  cancelled: { reason: "cancelled", message: "The fight was cancelled, since too few players came." },
  overloaded: { reason: "overloaded", message: "The server is too busy to start this fight. Try again shortly." },
  kicked: { reason: "kicked", message: "You were removed from the room." },
  replaced: { reason: "replaced", message: "You joined from somewhere else." },
  moved: { reason: "replaced", message: "You joined another room." },
  badFrame: { reason: "protocol", message: "The server could not make sense of what this client sent." },
} as const satisfies Record<string, Farewell>;
