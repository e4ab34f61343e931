import { z } from "zod";
import { BOT_SKILLS, type JoinOptions, PROTOCOL_VERSION } from "../schema/index.ts";
import type { Content } from "../sim/definitions/content.ts";
import { idSchema, nameSchema } from "./identity.ts";
import { parseOrRefuse, Refused, requireKnown } from "./refusal.ts";

export const DEFAULT_MODE = "boss";

const joinOptionsSchema = z.strictObject({
  name: nameSchema.optional(),
  mode: idSchema.optional(),
  boss: idSchema.optional(),
  ship: idSchema.optional(),
  private: z.boolean().optional(),
  code: z.string().trim().toUpperCase().min(1).max(32).optional(),
  spectate: z.boolean().optional(),
  bots: z.enum(BOT_SKILLS).optional(),
  protocol: z.int().min(1).optional(),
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
