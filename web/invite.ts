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

/** What a player typed or pasted: a code, or a whole link. */
export function parseInvite(text: string): Invite | undefined {
  const typed = text.trim();
  if (typed.includes("?")) return inviteIn(typed.slice(typed.indexOf("?")));
  return typed ? { code: typed.toUpperCase() } : undefined;
}
