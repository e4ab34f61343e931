import type { ServerResponse } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BossroomClient } from "../../src/client/index.ts";
import { createTicketVerifier } from "../../src/server/tickets/index.ts";
import type { JwksTiming } from "../../src/server/tickets/jwks.ts";
import { startTestServer } from "../support/server.ts";
import { eventually, recordingLog, serve } from "./results/rig.ts";

type Answer = (response: ServerResponse) => unknown;

const HOUR_MS = 3_600_000;

async function makeKey(kid: string) {
  const { privateKey, publicKey } = await generateKeyPair("ES256");
  const sign = (claims: object = {}) =>
    new SignJWT({ sub: "ada", exp: Math.floor(Date.now() / 1000) + 7 * 86_400, ...claims })
      .setProtectedHeader({ alg: "ES256", kid })
      .sign(privateKey);
  return { jwk: { ...(await exportJWK(publicKey)), kid }, sign, ticket: await sign() };
}

const [old, next] = await Promise.all([makeKey("old"), makeKey("next")]);
const publish =
  (...keys: { jwk: object }[]): Answer =>
  (response) =>
    response.end(JSON.stringify({ keys: keys.map(({ jwk }) => jwk) }));
const stall: Answer = (response) => response.write('{"keys":[');
const fail: Answer = (response) => response.writeHead(500).end();
const repeat =
  (text: string): Answer =>
  (response) => {
    const timer = setInterval(() => response.write(text), 5);
    response.on("close", () => clearInterval(timer));
  };

async function startProvider(answer = publish(old)) {
  const provider = { answer, fetches: 0, open: 0, url: "" };
  const origin = await serve((_request, response) => {
    provider.fetches++;
    provider.open++;
    provider.answer(response.on("close", () => provider.open--));
  });
  provider.url = `${origin.replace("//", "//studio:hunter2@")}/jwks?token=opensesame`;
  return provider;
}

async function start(timing: Partial<JwksTiming>, answer?: Answer) {
  const provider = await startProvider(answer);
  const { lines, log } = recordingLog();
  const closed = new AbortController();
  onTestFinished(() => closed.abort());
  const verify = createTicketVerifier({ jwksUrl: provider.url, log, timing, signal: closed.signal });
  const status = ({ ticket }: { ticket: string }) =>
    verify(ticket).then(
      () => 200,
      (error) => error.code,
    );
  return { provider, lines, status };
}

/** Moves one clock and not the other. */
function useClocks() {
  const offsets = { wallMs: 0, monotonicMs: 0 };
  const [wallNow, monotonicNow] = [Date.now, performance.now()];
  vi.spyOn(Date, "now").mockImplementation(() => wallNow() + offsets.wallMs);
  vi.spyOn(performance, "now").mockImplementation(() => Math.ceil(monotonicNow) + offsets.monotonicMs);
  onTestFinished(() => void vi.restoreAllMocks());
  return offsets;
}

test.each<[string, Answer, string]>([
  ["never answers", () => {}, "in time"],
  ["stalls after its headers", stall, "in time"],
  ["drips", repeat(" "), "in time"],
  ["sends without end", repeat(" ".repeat(600_000)), "over 1 MB"],
  ["hangs up half way", (response) => response.write("{", () => response.destroy()), "ECONNRESET"],
  ["sends an error without end", (response) => repeat(" ")(response.writeHead(502)), "HTTP 502"],
  ["redirects", (response) => response.writeHead(302, { location: "/login" }).end(), "HTTP 302"],
  ["sends a page", (response) => response.end("<h1>Down for maintenance</h1>"), "not JSON"],
  ["sends null", (response) => response.end("null"), "not JSON"],
  ["sends an empty set", publish(), "public key"],
  ["sends a set of no keys", publish({ jwk: {} }), "public key"],
])("while a JWKS %s, a held key works and an unknown one is a 503", async (_name, fault, cause) => {
  const timing = { timeoutMs: cause === "in time" ? 500 : 30_000, cooldownMs: 0, firstRetryMs: 1 };
  const { provider, lines, status } = await start(timing);
  await eventually(async () => expect(await status(old)).toBe(200));
  provider.answer = fault;
  expect([await status(next), await status(old)]).toEqual([503, 200]);
  expect(lines).toMatchObject([{ level: 50, error: expect.stringContaining(cause) }]);
  expect(JSON.stringify(lines)).not.toMatch(/hunter2|opensesame/);
  await eventually(() => expect(provider.open).toBe(0));

  provider.answer = publish(old, next);
  await eventually(async () => expect(await status(next)).toBe(200));
});

test("a held key does not wait for a refresh that hangs", async () => {
  const { provider, status } = await start({ refreshMs: 10, timeoutMs: HOUR_MS });
  await status(old);
  provider.answer = stall;
  await eventually(() => expect(provider.open).toBe(1));
  expect(await status(old)).toBe(200);
});

test("a key that is withdrawn stops working, even during an outage and with no join to prompt a fetch", async () => {
  const { provider, lines, status } = await start({ refreshMs: 10, maxRetryMs: 10 });
  await status(old);
  provider.answer = fail;
  await eventually(() => expect(lines).toHaveLength(1));
  provider.answer = publish(next);
  await eventually(() => expect(lines).toHaveLength(2));
  expect([await status(old), await status(next)]).toEqual([401, 200]);
});

test("joins share one fetch, and the back-off doubles whatever the wall clock does", async () => {
  const clocks = useClocks();
  const { provider, status } = await start({}, fail);
  const fetchesAfter = async (ms: number) => {
    clocks.monotonicMs += ms;
    clocks.wallMs = clocks.wallMs > 0 ? -HOUR_MS : HOUR_MS;
    expect(await Promise.all([old, next, old].map(status))).toEqual([503, 503, 503]);
    return provider.fetches;
  };
  const fetches: number[] = [];
  for (const ms of [0, 0, 999, 1, 1999, 1, 4000, 8000, 16_000, 29_999, 1]) fetches.push(await fetchesAfter(ms));
  expect(fetches).toEqual([1, 2, 2, 3, 3, 4, 5, 6, 7, 7, 8]);
});

test("a new key is fetched after the cooldown, and held keys last a day, whatever the wall clock does", async () => {
  const clocks = useClocks();
  const { provider, status } = await start({});
  await status(old);
  provider.answer = publish(old, next);
  clocks.wallMs = 48 * HOUR_MS;
  expect([await status(old), await status(next), provider.fetches]).toEqual([200, 401, 1]);
  Object.assign(clocks, { wallMs: -HOUR_MS, monotonicMs: 30_000 });
  expect(await status(next)).toBe(200);
  provider.answer = publish();
  clocks.monotonicMs += 24 * HOUR_MS - 1;
  expect(await status(old)).toBe(200);
  clocks.monotonicMs += 1;
  expect(await status(old)).toBe(503);
});

test("a byte order mark, and a key that is broken or of another kind, cost the other keys nothing", async () => {
  const keys = [{ kty: "AKP" }, { ...next.jwk, x: "AA" }, old.jwk];
  const { status } = await start({}, (response) => response.end(`\ufeff${JSON.stringify({ keys })}`));
  expect([await status(old), await status(next)]).toEqual([200, 503]);
});

describe("a server with --ticket-jwks", () => {
  test("refuses a join while the JWKS stalls, and then seats an ordinary OIDC user", async () => {
    const provider = await startProvider(stall);
    const server = await startTestServer({ ticketJwks: provider.url, adminKey: "an-admin-key-for-tests" });
    const sub = `samlp|${"x".repeat(249)}`;
    const claims = { sub, name: "Maria del Carmen Fernande\u0301z de la Vega", aud: ["game", "userinfo"], email: null };
    const client = new BossroomClient(server.url, { ticket: await old.sign(claims) });
    await expect(client.quickPlay()).rejects.toMatchObject({ reason: "unavailable" });

    provider.answer = publish(old);
    const post = (path: string, body: object) =>
      fetch(`${server.url}/api${path}`, {
        method: "POST",
        headers: { authorization: "Bearer an-admin-key-for-tests" },
        body: JSON.stringify(body),
      });
    const order = await post("/rooms", { allowedUsers: [sub], waitFor: { users: [sub], seconds: 60 } });
    const session = await client.joinRoom(((await order.json()) as { roomId: string }).roomId);
    onTestFinished(() => session.leave());
    expect(session.state.seats.get("1")?.name).toBe("Maria del Carmen Fernand");
    expect((await post(`/rooms/${session.roomId}/kick`, { userId: sub })).status).toBe(204);
  });

  test.each([
    [{}, [/Set .*--ticket-issuer.* and .*--ticket-audience/]],
    [{ ticketIssuer: "studio" }, [/^(?!.*issuer).*--ticket-audience/]],
    [{ ticketAudience: "game" }, [/^(?!.*audience).*--ticket-issuer/]],
    [{ ticketIssuer: "studio", ticketAudience: "game" }, []],
  ])("and %j warns at start of what is not set", async (names, warnings) => {
    const { lines, log } = recordingLog();
    await startTestServer({ ticketJwks: (await startProvider()).url, log, ...names });
    const warned = lines.filter(({ level }) => level === 40).map(({ msg }) => msg);
    expect(warned).toEqual(warnings.map((warning) => expect.stringMatching(warning)));
  });
});
