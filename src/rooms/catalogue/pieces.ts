import type { ClientMessages, Piece } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import type { Member } from "../party/member.ts";
import { Refused } from "../refusal.ts";
import { partsOf } from "./parts.ts";

/** One second at 256 kbit/s. A client takes three silent seconds for a dead link. */
const PIECE_BYTES = 32 * 1024;
const MAX_READS = 3;

/** How much of each part a member's latest socket has been sent. */
const readers = new WeakMap<Member, { content: Content; sentBytes: Map<string, number> }>();

/** For a new socket, which may have the session id of the one before. */
export function forgetReads(member: Member): void {
  readers.delete(member);
}

/** For a client that cannot get a part over HTTP. */
export function readPiece(member: Member, content: Content, { part, offset }: ClientMessages["catalogue"]): Piece {
  const json = partsOf(content).find(part)?.json;
  if (!json) throw new Refused("forbidden", "This room's catalogue has no such part.");
  const known = readers.get(member);
  const sentBytes = known?.content === content ? known.sentBytes : new Map<string, number>();
  const before = sentBytes.get(part) ?? 0;
  if (before >= MAX_READS * json.length)
    throw new Refused("tooManyRequests", "You have read this part too many times.");
  const bytes = json.subarray(offset, offset + PIECE_BYTES);
  readers.set(member, { content, sentBytes: sentBytes.set(part, before + bytes.length) });
  return { bytes, size: json.length };
}
