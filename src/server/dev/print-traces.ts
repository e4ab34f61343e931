import type { RoomService } from "../../rooms/service.ts";
import { LineLimit } from "../../run/trace/line-limit.ts";

/** For all rooms together, since a terminal that falls behind holds the process up. */
const LINES_PER_SECOND = 100;

/** Prints the trace of a dev server's fights. A heading says when the lines are another room's. */
export function printTraces(service: RoomService, print: (line: string) => void): void {
  const limit = new LineLimit(LINES_PER_SECOND);
  let lastRoomId: string | undefined;
  service.observer.traced = (roomId, lines) => {
    const passed = limit.pass(lines, performance.now() / 1000);
    if (passed.length === 0) return;
    if (roomId !== lastRoomId) print(`Trace of room ${roomId}:`);
    lastRoomId = roomId;
    for (const line of passed) print(line);
  };
}
