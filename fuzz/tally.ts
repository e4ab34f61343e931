export interface Outcomes {
  accepted: number;
  refused: number;
}

/** By kind, what the server has read. A kind is a group and a member of it, such as `send: ready`. */
export type Tally = Record<string, Outcomes>;

export function count(tally: Tally, kinds: readonly string[], isAccepted: boolean): void {
  for (const kind of kinds) {
    tally[kind] ??= { accepted: 0, refused: 0 };
    tally[kind][isAccepted ? "accepted" : "refused"]++;
  }
}

/** Each frame and each request is in the group `read` once. */
export function totalOf(tally: Tally): number {
  const read = Object.entries(tally).filter(([kind]) => kind.startsWith("read: "));
  return read.reduce((total, [, { accepted, refused }]) => total + accepted + refused, 0);
}
