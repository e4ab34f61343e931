import type { Closure } from "../../src/client/index.ts";
import { word } from "../assets/theme.ts";

export const SERVER_BUSY = "The server is busy. The fight starts as soon as it has room.";

const refusals = (): Map<string, string> =>
  new Map([
    ["unreachable", "The server is not answering. Check that it is running, then try again."],
    // The server's own words for this are meant for developers. The menu offers only what the server listed.
    ["badOptions", "The game has changed since this page was loaded. Reload it, then try again."],
    ["badTicket", "This server needs a ticket, and yours is missing or no longer valid. Ask for a new link."],
    ["wrongCode", `No ${word("party")} has that code. Check it, or ask for a new link.`],
    ["roomFull", "That room is full. You can watch it, or start a fight of your own."],
    ["tooManyRequests", "Too many tries. Wait a minute, then try again."],
  ]);

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A new link would bring a ticket of the same length.
  if (error.message.includes("it is too long"))
    return "Your ticket is too long for this server. Tell whoever runs the game.";
  // The server's message for a limit names its flag, which means nothing to a player.
  return ("reason" in error && refusals().get(String(error.reason))) || error.message.replace(/ \(--[a-z-]+\)/g, "");
}

/** In a browser, `replaced` nearly always means another tab, which the server cannot know. */
export function describeClosure({ reason, message }: Closure): string {
  return reason === "replaced" ? "You are now playing in another tab, or on another device." : message;
}
