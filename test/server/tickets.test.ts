import { ServerError } from "@colyseus/core";
import fc from "fast-check";
import { exportJWK, exportSPKI, generateKeyPair, type KeyLike, SignJWT, UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { Refusal } from "../../src/schema/index.ts";
import { createTicketVerifier, type MintSettings, mintTicket } from "../../src/server/tickets/index.ts";
import { serve } from "./results/rig.ts";

const secret = "a-shared-secret-of-32-characters";
const names = { issuer: "studio", audience: "bossroom" };
const verify = createTicketVerifier({ secret, ...names });
const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;
const usual = () => ({ sub: "ada", iss: "studio", aud: "bossroom", exp: inSeconds(600) });

function sign(claims: object, header: object = {}, key: KeyLike | Uint8Array = Buffer.from(secret)) {
  return new SignJWT({ ...usual(), ...claims }).setProtectedHeader({ alg: "HS256", ...header }).sign(key);
}

async function expectRefusal(verdict: Promise<unknown>, message: string, code: number = Refusal.badTicket) {
  await expect(verdict).rejects.toBeInstanceOf(ServerError);
  await expect(verdict).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
}

async function publishKey(alg: string) {
  const pair = await generateKeyPair(alg);
  const jwks = { body: JSON.stringify({ keys: [{ ...(await exportJWK(pair.publicKey)), kid: "one" }] }), fetches: 0 };
  const jwksUrl = await serve((_request, response) => {
    jwks.fetches++;
    response.end(jwks.body);
  });
  return { ...pair, jwks, jwksUrl };
}

test("a minted ticket gives back its identity", async () => {
  const loadout = { weapon: "rifle", abilities: ["snare"], modifiers: { damage: 1.5 } };
  const identity = { userId: "ada", name: "Ada", ship: "lancer", room: "r1", loadout };
  expect(await verify(await mintTicket(identity, { secret, ...names, expiresInSeconds: 60 }))).toEqual(identity);
});

test.each([
  [{ secret }, '"expiresInSeconds"'],
  [{ secret: undefined, expiresInSeconds: 60 }, '"secret"'],
  [{ secret, expiresInSeconds: 60, aud: "bossroom" }, '"aud"'],
])("minting with %j is refused", async (settings, message) => {
  await expect(mintTicket({ userId: "ada" }, settings as MintSettings)).rejects.toThrow(message);
});

test("null claims and other claims are ignored, and so are an issuer and audience that nobody asked for", async () => {
  const ticket = await sign({ name: null, loadout: null, userId: "mallory", tier: "gold", iss: "x", aud: "y" });
  expect(await createTicketVerifier({ secret })(ticket)).toEqual({ userId: "ada" });
});

test.each([
  [{ name: "" }, { name: "" }],
  [{ name: ["Ada Lovelace", "ada"] }, { name: "Ada Lovelace" }],
  [{ name: [] }, {}],
  [{ sub: "x".repeat(255) }, { userId: "x".repeat(255) }],
  [{ aud: ["userinfo", "bossroom"], azp: "web", iat: inSeconds(60), exp: inSeconds(600) + 0.5 }, {}],
  [{ loadout: { weapon: null, modifiers: { hull: null, damage: 2 } } }, { loadout: { modifiers: { damage: 2 } } }],
])("ordinary claims are taken, case %#", async (claims, identity) => {
  expect(await verify(await sign(claims))).toEqual({ userId: "ada", ...identity });
});

test.each([
  [{ exp: inSeconds(-60) }, "it has expired"],
  [{ exp: undefined }, 'it has no expiry ("exp")'],
  [{ exp: "never" }, 'its expiry ("exp") is wrong'],
  [{ exp: 1_800_000_000_000 }, "seconds, not milliseconds"],
  [{ nbf: inSeconds(600) }, "has not come"],
  [{ iss: "other" }, 'its issuer ("iss") is wrong'],
  [{ iss: undefined }, "it has no issuer"],
  [{ aud: ["other"] }, 'its audience ("aud") is wrong'],
  [{ sub: undefined }, '"sub" must be'],
  [{ sub: 7 }, '"sub" must be'],
  [{ sub: "" }, '"sub" must be'],
  [{ sub: "x".repeat(256) }, "1 to 255 characters"],
  [{ name: 25 }, '"name"'],
  [{ loadout: { modifiers: { damage: 1e9 } } }, '"loadout.modifiers.damage"'],
  [{ loadout: { wepon: "rifle" } }, '"wepon"'],
])("claims of %j are refused: %s", async (claims, message) => {
  await expectRefusal(verify(await sign(claims)), message);
});

test("a ticket that is missing, unsigned, forged or altered is refused", async () => {
  await expectRefusal(verify(undefined), "needs a ticket");
  await expectRefusal(verify(new UnsecuredJWT(usual()).encode()), "must be signed with one of HS256");
  await expectRefusal(verify(await sign({}, {}, Buffer.from("another secret"))), "signature is wrong");
  const [header, , signature] = (await sign({})).split(".");
  const [, payload] = (await sign({ sub: "mallory" })).split(".");
  await expectRefusal(verify(`${header}.${payload}.${signature}`), "signature is wrong");
});

test("no refusal quotes the token", async () => {
  const part = (value: unknown) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const headers = fc.record(
    { alg: fc.constantFrom("HS256", "MARK", 7), crit: fc.constant(["MARK"]) },
    { requiredKeys: [] },
  );
  const tokens = fc.oneof(
    fc.string().map((text) => `MARK${text}`),
    fc.tuple(headers, fc.jsonValue()).map(([header, claims]) => `${part(header)}.${part(claims)}.MARK`),
  );
  await fc.assert(
    fc.asyncProperty(tokens, async (token) => {
      await expect(verify(token)).rejects.toMatchObject({ code: 401, message: expect.not.stringContaining("MARK") });
    }),
  );
});

test.each(["RS256", "ES256", "EdDSA"])("a JWKS vouches for %s, and is fetched once", async (alg) => {
  const { privateKey, publicKey, jwks, jwksUrl } = await publishKey(alg);
  const check = createTicketVerifier({ jwksUrl });
  expect(await check(await sign({}, { alg, kid: "one" }, privateKey))).toEqual({ userId: "ada" });
  await expectRefusal(check(await sign({}, { alg, kid: "two" }, privateKey)), "not in the JWKS");
  await expectRefusal(verify(await sign({}, { alg, kid: "one" }, privateKey)), "must be signed with one of HS256");

  const confused = await sign({}, { kid: "one" }, Buffer.from(await exportSPKI(publicKey)));
  await expectRefusal(check(confused), "must be signed with one of RS256");
  await expectRefusal(createTicketVerifier({ secret })(confused), "signature is wrong");
  expect(jwks.fetches).toBe(1);
});

test("a JWKS that is out of reach is the server's trouble, not the ticket's, and only while it lasts", async () => {
  const { privateKey, jwks, jwksUrl } = await publishKey("ES256");
  const ticket = await sign({}, { alg: "ES256" }, privateKey);
  const dropping = await serve((request) => request.destroy());
  await expectRefusal(createTicketVerifier({ jwksUrl: dropping })(ticket), "cannot be fetched", Refusal.unavailable);

  const check = createTicketVerifier({ jwksUrl });
  const { body } = jwks;
  jwks.body = "<h1>Down for maintenance</h1>";
  await expectRefusal(check(ticket), "cannot be fetched", Refusal.unavailable);
  jwks.body = body;
  expect(await check(ticket)).toEqual({ userId: "ada" });
});

test("a verifier with nothing to check against cannot be made", () => {
  expect(() => createTicketVerifier({ secret: "" })).toThrow("need a secret or a JWKS URL");
});
