import { format } from "node:util";
import { type LevelWithSilent, type Logger, pino } from "pino";

/** JSON lines on stderr, so that stdout stays free for the command's own output. */
export function createLog(level: LevelWithSilent): Logger {
  return pino({ level, redact: ["*.token", "*.secret", "*.authorization"] }, process.stderr);
}

type ConsoleLike = Record<"debug" | "trace" | "info" | "warn" | "error", (...parts: unknown[]) => void>;

const LINES_PER_WINDOW = 10;
const WINDOW_MS = 60_000;
const MAX_LINE_LENGTH = 500;

/** Colyseus logs a stack trace for each bad request, so any client could fill the disk. This keeps a sample. */
export function throttledConsole(log: Logger): ConsoleLike {
  let window = { startMs: -Infinity, lines: 0 };
  const write = (...parts: unknown[]): void => {
    if (performance.now() - window.startMs >= WINDOW_MS) {
      if (window.lines > LINES_PER_WINDOW)
        log.warn({ dropped: window.lines - LINES_PER_WINDOW }, "Colyseus log lines were dropped");
      window = { startMs: performance.now(), lines: 0 };
    }
    if (++window.lines <= LINES_PER_WINDOW)
      log.warn({ detail: format(...parts).slice(0, MAX_LINE_LENGTH) }, "Colyseus");
  };
  const ignore = (): void => {};
  return { debug: ignore, trace: ignore, info: ignore, warn: write, error: write };
}
