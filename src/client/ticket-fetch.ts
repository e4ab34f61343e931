import { Refusal } from "../schema/index.ts";
import { JoinError } from "./errors.ts";

/** Servers and proxies take headers of 8 KB or more by default, which leaves a ticket up to this room beside cookies. */
const SAFE_LENGTH = 4096;
/** For headers that are too large. nginx says 400, and some others 413 or 494. */
const TOO_LARGE_STATUSES = [400, 413, 431, 494];

/**
 * A `fetch` that sends the ticket. The SDK's `authToken` would also go into the WebSocket's URL, where the server does
 * not read it, and a proxy may log or refuse it.
 */
export function fetchWithTicket(inner: typeof fetch, serverUrl: string, ticket: string | undefined): typeof fetch {
  if (!ticket) return inner;
  if (/[^\t\x20-\x7e\x80-\xff]/.test(ticket.trim()))
    throw new JoinError("badTicket", "Bad ticket: it has a line break, or another character that cannot be sent.");
  const tooLong = (): Response => {
    const error = `Bad ticket: at ${ticket.length} characters, it is too long for the server or a proxy in front of it.`;
    return new Response(JSON.stringify({ error }), {
      status: Refusal.badTicket,
      headers: { "content-type": "application/json" },
    });
  };
  const answersWithoutTicket = (): Promise<boolean> =>
    inner(`${serverUrl}/__healthcheck`).then(
      ({ ok }) => ok,
      () => false,
    );

  return async (url, request) => {
    const headers = new Headers(request?.headers);
    headers.set("authorization", `Bearer ${ticket.trim()}`);
    const sending = inner(url, { ...request, headers });
    if (ticket.length <= SAFE_LENGTH) return sending;
    try {
      const response = await sending;
      const isServers = response.headers.get("content-type")?.includes("json");
      return TOO_LARGE_STATUSES.includes(response.status) && !isServers ? tooLong() : response;
    } catch (error) {
      // Such a refusal has no CORS headers, so a browser reports it as a failure of the network.
      if (error instanceof TypeError && (await answersWithoutTicket())) return tooLong();
      throw error;
    }
  };
}
