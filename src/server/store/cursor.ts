const TIME_DIGITS = 15;

export const CURSOR_PATTERN = /^\d{15}\.[!-~]{0,128}$/;

/** Cursors sort as text, by time and then by id, so those of different processes can be compared. */
export function cursorAt(timeMs: number, id = ""): string {
  return `${String(timeMs).padStart(TIME_DIGITS, "0")}.${id}`;
}

export function timeMsOf(cursor: string): number {
  return Number(cursor.slice(0, TIME_DIGITS));
}
