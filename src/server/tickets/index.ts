import { errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify, SignJWT } from "jose";
import { z } from "zod";
import { type Identity, identitySchema, MAX_USER_ID_LENGTH, userIdSchema } from "../../rooms/joining/identity.ts";
import { parseOrRefuse, Refused } from "../../rooms/refusal.ts";
import { checkOptions } from "../../rooms/settings.ts";
import { Jwks, type JwksOptions } from "./jwks.ts";

/** Give `secret` or `jwksUrl`. */
export interface TicketSettings extends JwksOptions {
  secret?: string | undefined;
  jwksUrl?: string | undefined;
  issuer?: string | undefined;
  audience?: string | undefined;
}

/** How `mintTicket` signs a ticket. */
export interface MintSettings {
  /** The server's `ticketSecret`. */
  secret: string;
  /** How long the ticket can be joined with. It need not outlast the fight. */
  expiresInSeconds: number;
  /** The server's `ticketIssuer`, if it has one. */
  issuer?: string | undefined;
  /** The server's `ticketAudience`, if it has one. */
  audience?: string | undefined;
}

const mintSettingsSchema = z.strictObject({
  secret: z.string().min(1),
  expiresInSeconds: z.number(),
  issuer: z.string().optional(),
  audience: z.string().optional(),
} satisfies Record<keyof MintSettings, z.ZodType>);

const SECRET_ALGORITHMS = ["HS256", "HS384", "HS512"];
const PUBLIC_KEY_ALGORITHMS = ["RS", "PS", "ES"]
  .flatMap((kind) => [`${kind}256`, `${kind}384`, `${kind}512`])
  .concat("EdDSA", "Ed25519");
/** For a backend whose clock is a little off. */
const CLOCK_TOLERANCE_SECONDS = 5;
/** In the year 5138. An expiry past it was meant as milliseconds, and would never come. */
const MAX_EXPIRY_SECONDS = 1e11;
const MAX_TICKET_LENGTH = 16 * 1024;
const CLAIM_NAMES: Record<string, string> = { exp: "expiry", iss: "issuer", aud: "audience", nbf: "start time" };

/** The verifier rejects with a `ServerError` that is fit to show to the client. */
export function createTicketVerifier(settings: TicketSettings): (token: string | undefined) => Promise<Identity> {
  const { issuer, audience } = settings;
  const { algorithms, findKey } = chooseKeys(settings);
  const rules = { algorithms, issuer, audience, requiredClaims: ["exp"], clockTolerance: CLOCK_TOLERANCE_SECONDS };
  return async (token) => {
    if (!token) throw new Refused("badTicket", "This server needs a ticket. Set `client.auth.token` before joining.");
    requireShortEnough(token);
    const { payload } = await jwtVerify(token, findKey, rules).catch((error: unknown) => {
      throw error instanceof Refused ? error : new Refused("badTicket", `Bad ticket: ${explain(error, algorithms)}.`);
    });
    return identityOf(payload);
  };
}

/** Signs a ticket (an HS256 JWT) that lets this player join. Rejects if the identity or the settings are malformed. */
export async function mintTicket(identity: Identity, settings: MintSettings): Promise<string> {
  checkOptions(mintSettingsSchema, settings, "mintTicket");
  const { userId, ...claims } = parseOrRefuse(identitySchema, identity, "badTicket", "ticket");
  const iat = Math.floor(Date.now() / 1000);
  const { secret, issuer: iss, audience: aud, expiresInSeconds } = settings;
  const ticket = await new SignJWT({ sub: userId, ...claims, iss, aud, iat, exp: iat + expiresInSeconds })
    .setProtectedHeader({ alg: "HS256", typ: "JWT" })
    .sign(Buffer.from(secret));
  requireShortEnough(ticket);
  return ticket;
}

function requireShortEnough({ length }: string): void {
  if (length <= MAX_TICKET_LENGTH) return;
  const fault = `at ${length} characters, it is too long. The limit is ${MAX_TICKET_LENGTH}`;
  throw new Refused("badTicket", `Bad ticket: ${fault}.`);
}

/** The algorithms go with the kind of key, so a public key can never be taken for a shared secret. */
function chooseKeys(settings: TicketSettings): { algorithms: string[]; findKey: JWTVerifyGetKey } {
  const { secret, jwksUrl } = settings;
  if (secret) return { algorithms: SECRET_ALGORITHMS, findKey: () => Buffer.from(secret) };
  if (jwksUrl) return { algorithms: PUBLIC_KEY_ALGORITHMS, findKey: new Jwks(jwksUrl, settings).findKey };
  throw new Error("Tickets need a secret or a JWKS URL to be checked against.");
}

function identityOf({ sub, name, ship, room, loadout, exp = 0 }: JWTPayload): Identity {
  if (exp > MAX_EXPIRY_SECONDS)
    throw new Refused("badTicket", 'Bad ticket: "exp" must be in seconds, not milliseconds.');
  if (!userIdSchema.safeParse(sub).success) {
    const rule = `a user id, as a string of 1 to ${MAX_USER_ID_LENGTH} characters`;
    throw new Refused("badTicket", `Bad ticket: "sub" must be ${rule}.`);
  }
  // Some providers write a claim that a user has twice as a list.
  const claims = { userId: sub, name: Array.isArray(name) ? name[0] : name, ship, room, loadout };
  return parseOrRefuse(identitySchema, withoutNulls(claims, 3), "badTicket", "ticket");
}

/** Many JWT libraries write an unset field as null. */
function withoutNulls(value: unknown, depth: number): unknown {
  if (depth === 0 || typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutNulls(field, depth - 1)]));
}

/** In our own words, since some of jose's quote the token's header. */
function explain(error: unknown, algorithms: string[]): string {
  if (error instanceof errors.JWTExpired) return "it has expired";
  if (error instanceof errors.JWTClaimValidationFailed) {
    const claim = `${CLAIM_NAMES[error.claim] ?? "claim"} ("${error.claim}")`;
    if (error.reason === "missing") return `it has no ${claim}`;
    return error.claim === "nbf" ? `its ${claim} has not come` : `its ${claim} is wrong`;
  }
  if (error instanceof errors.JOSEAlgNotAllowed) return `it must be signed with one of ${algorithms.join(", ")}`;
  if (error instanceof errors.JWSSignatureVerificationFailed) return "its signature is wrong";
  if (error instanceof errors.JWKSNoMatchingKey) return "it is signed with a key that is not in the JWKS";
  if (error instanceof errors.JWKSMultipleMatchingKeys) return 'it must name its key ("kid")';
  return error instanceof errors.JOSEError ? "it is not a signed JWT" : "its key is not fit for its algorithm";
}
