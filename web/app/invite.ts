import { findPartyCode } from "../../src/client/index.ts";

/** A private party is reached by its code, and any other room by its id. */
export type Invite = { code: string } | { roomId: string };

export function inviteIn(search: string): Invite | undefined {
  const query = new URLSearchParams(search);
  const [code, roomId] = [query.get("party"), query.get("room")];
  if (code) return { code };
  return roomId ? { roomId } : undefined;
}

export function inviteLink(pageUrl: string, invite: Invite): string {
  const query = new URLSearchParams("code" in invite ? { party: invite.code } : { room: invite.roomId });
  return new URL(`?${query}`, pageUrl).href;
}

/** What a player typed or pasted: a code, a link, or a message that holds either. */
export function parseInvite(text: string): Invite | undefined {
  // Matches only the characters of an id, so that a full stop after a link is left out.
  const linked = inviteIn(/[?&]((?:party|room)=[\w%-]+)/.exec(text)?.[1] ?? "");
  if (linked && "roomId" in linked) return linked;
  // A mistyped code still goes to the server, which answers that no party has it.
  const code = findPartyCode(text) ?? linked?.code ?? /^[\w\s-]{1,32}$/.exec(text.trim())?.[0].toUpperCase();
  return code ? { code } : undefined;
}
