import { Command, InvalidArgumentError } from "commander";
import { decodeJwt } from "jose";
import type { Loadout } from "../../rooms/joining/identity.ts";
import { mintTicket } from "../../server/tickets/index.ts";
import { readVariable } from "../flags/environment.ts";

interface TicketOptions {
  user: string;
  name?: string;
  ship?: string;
  room?: string;
  loadout?: Loadout;
  expires: number;
  json?: boolean;
  ticketSecret?: string;
  ticketIssuer?: string;
  ticketAudience?: string;
}

const MAX_EXPIRY_SECONDS = 366 * 24 * 3600;

export function ticketCommand(): Command {
  return new Command("ticket")
    .requiredOption("--user <id>", "the player's id in your accounts")
    .option("--name <name>", "the name that other players see")
    .option("--ship <id>", "the ship that they must fly")
    .option("--room <id>", "the only room that they may join")
    .option("--loadout <json>", 'such as {"modifiers":{"damage":1.5}}', parseJson)
    .option("--expires <seconds>", "how long it is good for", parseSeconds, 3600)
    .option("--ticket-secret <secret>", "the server's secret, or BOSSROOM_TICKET_SECRET")
    .option("--ticket-issuer <iss>", "the issuer that it expects, or BOSSROOM_TICKET_ISSUER")
    .option("--ticket-audience <aud>", "the audience that it expects, or BOSSROOM_TICKET_AUDIENCE")
    .option("--json", "print the ticket and its claims as JSON")
    .action(printTicket);
}

async function printTicket(options: TicketOptions, command: Command): Promise<void> {
  const { user: userId, name, ship, room, loadout, expires: expiresInSeconds } = options;
  const secret = options.ticketSecret ?? readVariable("BOSSROOM_TICKET_SECRET");
  const issuer = options.ticketIssuer ?? readVariable("BOSSROOM_TICKET_ISSUER");
  const audience = options.ticketAudience ?? readVariable("BOSSROOM_TICKET_AUDIENCE");
  if (!secret) command.error("error: give the server's secret with --ticket-secret or BOSSROOM_TICKET_SECRET.");
  const minting = mintTicket({ userId, name, ship, room, loadout }, { secret, issuer, audience, expiresInSeconds });
  const ticket = await minting.catch((error: Error) => command.error(`error: ${error.message}`));
  console.log(options.json ? JSON.stringify({ ticket, claims: decodeJwt(ticket) }, null, 2) : ticket);
}

function parseJson(text: string): Loadout {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("It must be JSON, in single quotes to keep it from the shell.");
  }
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= MAX_EXPIRY_SECONDS) return seconds;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_EXPIRY_SECONDS}.`);
}
