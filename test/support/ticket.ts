import { SignJWT } from "jose";

/** A good ticket that a list of groups has made this long, or one character shorter. */
export async function ticketOfLength(length: number, secret: string) {
  const sign = (groups: string) =>
    new SignJWT({ sub: "ada", groups })
      .setExpirationTime("1h")
      .setProtectedHeader({ alg: "HS256" })
      .sign(Buffer.from(secret));
  const bare = await sign("");
  const payload = bare.split(".")[1] ?? "";
  const payloadBytes = Math.floor(((length - bare.length + payload.length) * 3) / 4);
  return sign("g".repeat(payloadBytes - Buffer.from(payload, "base64url").length));
}
