import { createHash, randomBytes } from "node:crypto";
import { z } from "zod";
import { BOT_SKILLS, type JoinOptions, PROTOCOL_VERSION } from "../../schema/index.ts";
import { findPartyCode } from "../../schema/party-code.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { DEFAULT_MODE } from "../config.ts";
import { fightNeed, shipNeed, tooOldFor } from "../protocol-needs.ts";
import { parseOrRefuse, Refused, requireKnown } from "../refusal.ts";
import { type Identity, idSchema } from "./identity.ts";
import { cleanName } from "./names.ts";

/** Someone who has asked to join, and has passed the checks that need no room. It travels between processes as JSON. */
export interface JoinRequest {
  options: JoinOptions;
  identity: Identity | undefined;
  address: string;
  /** Proves that they made this party, whose code they do not know yet. */
  founderKey?: string | undefined;
  /** Set if they are coming back to a place that they hold. */
  secretHash?: string | undefined;
}

/** A long chat message. The rest is not searched for a code. */
const MAX_CODE_TEXT_LENGTH = 2000;
/** Stands for text that holds no code. No room has it. */
const NO_CODE = "?";

const joinOptionsSchema = z.strictObject({
  name: z.string().transform(cleanName).optional(),
  mode: idSchema.optional(),
  boss: idSchema.optional(),
  ship: idSchema.optional(),
  private: z.boolean().optional(),
  code: z
    .string()
    .transform((typed) => findPartyCode(typed.slice(0, MAX_CODE_TEXT_LENGTH)) ?? NO_CODE)
    .optional(),
  spectate: z.boolean().optional(),
  bots: z.enum(BOT_SKILLS).optional(),
  intro: z.boolean().optional(),
  replays: z.boolean().optional(),
  protocol: z.int().min(1).optional(),
  secret: idSchema.optional(),
  retryOf: idSchema.optional(),
} satisfies Record<keyof JoinOptions, z.ZodType>);

export function parseJoinOptions(written: unknown, content: Content): JoinOptions {
  // First, since a newer client may well send options that this server does not know.
  const protocol = typeof written === "object" && written !== null && "protocol" in written ? written.protocol : 1;
  if (typeof protocol === "number" && protocol > PROTOCOL_VERSION) {
    const versions = `It speaks protocol ${protocol}, and the server only up to ${PROTOCOL_VERSION}.`;
    throw new Refused("clientTooNew", `This client is newer than the server. ${versions}`);
  }
  const options = parseOrRefuse(joinOptionsSchema, written, "badOptions", "join options");
  requireKnown(content.runs, options.mode, "mode", "badOptions");
  requireKnown(content.bosses, options.boss, "boss", "badOptions");
  requireKnown(content.ships, options.ship, "ship", "badOptions");
  if (options.private && (options.code !== undefined || options.spectate)) {
    throw new Refused(
      "badOptions",
      'Bad join options: "private" makes a new party, so it goes without "code" and "spectate".',
    );
  }
  return options;
}

export function isProtocol1({ options }: JoinRequest): boolean {
  return (options.protocol ?? 1) === 1;
}

/** What the ship that they ask for, or that their ticket gives them, needs protocol 2 for. */
export function shipNeedOf({ options, identity }: JoinRequest, content: Content): string | undefined {
  if (options.spectate) return undefined;
  return shipNeed(content, { ship: identity?.ship ?? options.ship, loadout: identity?.loadout });
}

/** Refuses a protocol 1 client that asks for a fight or a ship that no room could give it. */
export function requirePlayable(request: JoinRequest, content: Content): void {
  const { mode = DEFAULT_MODE, boss } = request.options;
  const need = isProtocol1(request) && (fightNeed(content, mode, boss) ?? shipNeedOf(request, content));
  if (need) throw tooOldFor(need);
}

/** A join that the server's own code makes has not been through `admit`, and is a guest's. */
export function requestOf(options: unknown, auth: unknown, content: Content): JoinRequest {
  if (typeof auth === "object" && auth !== null && "address" in auth) return auth as JoinRequest;
  return { options: parseJoinOptions(options, content), identity: undefined, address: "" };
}

export function newSecret(): string {
  return randomBytes(16).toString("base64url");
}

/** Only the hash is kept, so that nothing in Redis or in a log can take a seat. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}
