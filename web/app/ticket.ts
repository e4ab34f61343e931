import type { TokenStorage } from "../../src/client/index.ts";

const KEY = "bossroom.ticket";

/**
 * The ticket from `#ticket=…` in the address, or else the last one that this tab was given. A browser sends a fragment
 * to no server, and it is taken out of the address at once so that the player does not pass it on with a link.
 */
export function takeTicket(storage: TokenStorage | undefined): string | undefined {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (!ticket) return storage?.getItem(KEY) ?? undefined;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    storage?.setItem(KEY, ticket);
  } catch {
    // With the storage full, it lasts until the page is reloaded.
  }
  return ticket;
}
