import type { EventEmitter } from "node:events";

/** Colyseus adds a listener that only prints to the HTTP server and to each Redis client. Call this right after it has. */
export function removeErrorPrinter(emitter: EventEmitter): void {
  emitter.off("error", emitter.listeners("error").at(-1) as () => void);
}
