import { connect } from "node:net";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { ADMIN_KEY, expectPlaying, TICKET_SECRET } from "../support/process.ts";
import { type RawRequest, reserve, sendRaw, UPGRADE } from "./raw.ts";
import { serve } from "./results/rig.ts";
import { NO_LIMITS, startWatchedServer } from "./watched.ts";

const CREATE = { method: "POST", target: "/matchmake/create/boss" };
/** By a proxy's word, since macOS has only one address on its loopback. */
const createFrom = (address: string) => ({ ...CREATE, headers: { "x-forwarded-for": address } });
const CHUNKED = { "transfer-encoding": "chunked", "content-length": undefined };
const chunks = (...parts: string[]) =>
  [...parts, ""].map((part) => `${part.length.toString(16)}\r\n${part}\r\n`).join("");

describe("the HTTP door", () => {
  it("answers each request that would end or clog a stock server", async () => {
    const server = await startWatchedServer();
    const bystander = await server.fight();
    const cases: [RawRequest, number][] = [
      [{ ...CREATE, headers: { "x-forwarded-proto": "https, http" } }, 200],
      [{ ...CREATE, headers: { "x-forwarded-proto": "://" } }, 200],
      [{ ...CREATE, headers: { host: "a b" } }, 400],
      [{ ...CREATE, headers: { host: "user:pass@x" } }, 400],
      [{ ...CREATE, headers: { host: "x:99999" } }, 400],
      [{ ...CREATE, method: "TRACE" }, 405],
      [{ method: "CONNECT", target: "localhost:1" }, 0],
      [{ method: "OPTIONS", target: "*" }, 400],
      [{ target: "*[", headers: UPGRADE }, 400],
      [{ target: "/%", headers: UPGRADE }, 400],
      [{ target: "/%E0%A4%A" }, 400],
      [{ target: "/../package.json" }, 404],
      [{ ...CREATE, headers: { "content-length": "20000000" } }, 413],
      [{ ...CREATE, headers: CHUNKED, body: chunks("x".repeat(9000), "x".repeat(9000)) }, 413],
      [{ ...CREATE, headers: CHUNKED, body: chunks('{"name":', '"Ada"}') }, 200],
      [{ ...CREATE, body: JSON.stringify({ name: "Ada" }).padEnd(16 * 1024) }, 200],
      [{ ...CREATE, body: "{" }, 400],
      [{ ...CREATE, body: "null" }, 400],
      [{ ...CREATE, body: '"text"' }, 400],
      [{ ...CREATE, body: `${"[".repeat(8000)}${"]".repeat(8000)}` }, 400],
      [{ ...CREATE, headers: { "content-type": "multipart/form-data" } }, 415],
      [{ ...CREATE, headers: { "content-type": "application/octet-stream" } }, 415],
      [{ target: "/matchmake/boss" }, 404],
      [{ target: "/monitor" }, 404],
      [{ target: "/api/rooms" }, 404],
    ];
    for (const [request, status] of cases) {
      const brief = JSON.stringify(request).slice(0, 200);
      expect([brief, (await sendRaw(server.url, request)).status]).toEqual([brief, status]);
    }
    await expectPlaying(bystander);
    expect(server.logs).toEqual([]);
  });

  it("takes no harm from fuzzed requests, upgrades and join options", async () => {
    const server = await startWatchedServer({
      ...NO_LIMITS,
      maxRooms: 20,
      adminKey: ADMIN_KEY,
      trustProxy: ["loopback"],
    });
    const bystander = await server.fight({ private: true });
    const { roomId, sessionId } = bystander.room;
    const odd = fc.oneof(
      fc.string(),
      fc.string({ unit: fc.integer({ min: 1, max: 255 }).map((code) => String.fromCharCode(code)) }),
      fc.constantFrom(
        "__proto__",
        "constructor",
        "..",
        "%",
        "%00",
        "[",
        "\\",
        "#",
        "https, http",
        "::1",
        "multipart/form-data",
      ),
    );
    const mostly = (...usual: string[]) => fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 5 }, odd);
    const keys = mostly(
      "name",
      "mode",
      "boss",
      "ship",
      "private",
      "code",
      "spectate",
      "bots",
      "protocol",
      "reconnectionToken",
    );
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(true, "boss", "paper", "scout", "novice", { toString: 1 }),
    );
    const options = fc.dictionary(keys, values, { maxKeys: 2 }).map((written) => JSON.stringify(written));
    const matchmaking = fc
      .tuple(mostly("create", "join", "joinOrCreate", "joinById", "reconnect"), mostly("boss", roomId))
      .map((parts) => `/matchmake/${parts.join("/")}`);
    const names = [
      "host",
      "origin",
      "x-forwarded-for",
      "x-forwarded-proto",
      "content-type",
      "authorization",
      "cookie",
      "range",
    ];
    const headers = fc.dictionary(fc.constantFrom(...names), odd, { maxKeys: 2 });
    const requests = fc.oneof(
      fc.record({
        method: fc.constant("POST"),
        target: matchmaking,
        body: options.map((json) => Buffer.from(json).toString("latin1")),
      }),
      fc.record({
        method: mostly("GET", "POST", "POST", "HEAD", "DELETE", "OPTIONS", "TRACE"),
        target: fc.oneof(
          matchmaking,
          fc.array(mostly("api", "rooms", "metrics", "index.html")).map((parts) => `/${parts.join("/")}`),
        ),
        headers,
        body: fc.oneof(options, odd),
      }),
      fc.record({
        target: fc
          .tuple(mostly(roomId), mostly(sessionId), odd)
          .map(([room, id, token]) => `/p/${room}?sessionId=${id}&reconnectionToken=${token}`),
        headers: headers.map((more) => ({ ...UPGRADE, ...more })),
      }),
    );
    const statuses = new Set<number>();
    const batches = fc.sample(fc.array(requests, { minLength: 10, maxLength: 10 }), 40);
    for (const batch of batches) {
      for (const { status } of await Promise.all(batch.map((request) => sendRaw(server.url, request))))
        statuses.add(status);
    }
    expect([...statuses]).toEqual(expect.arrayContaining([101, 200, 400, 401, 404, 405]));
    expect(statuses).not.toContain(500);
    await expectPlaying(bystander);
    expect(bystander.room.state.seats.size).toBe(1);
    expect(server.logs.filter(({ msg }) => msg !== "Colyseus")).toEqual([]);
  });

  it("lets in only the listed origins, the server's own, and clients that are not browsers", async () => {
    const server = await startWatchedServer({ origins: ["https://game.example.com"] });
    const statuses = (origin: string | undefined) =>
      Promise.all(
        [CREATE, { method: "OPTIONS" }, { headers: UPGRADE }].map(async (request: RawRequest) => {
          return (await sendRaw(server.url, { ...request, headers: { ...request.headers, origin } })).status;
        }),
      );
    for (const origin of ["https://game.example.com", server.url, undefined])
      expect(await statuses(origin)).toEqual([200, 204, 101]);
    for (const origin of ["https://game.example.com.example.org", "http://game.example.com", "null"])
      expect(await statuses(origin)).toEqual([403, 403, 403]);
    expect(await server.refusals("badOrigin")).toBe(9);
  });

  it("closes connections past the cap", async () => {
    const server = await startWatchedServer({ maxConnections: 1 });
    const first = connect(Number(new URL(server.url).port), "127.0.0.1");
    await new Promise((resolve) => first.once("data", resolve).write("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"));
    expect((await sendRaw(server.url, { target: "/healthz" })).status).toBe(0);
    first.destroy();
  });
});

describe("caps", () => {
  const statusesOf = async (requests: Promise<{ status: number }>[]) =>
    (await Promise.all(requests)).map(({ status }) => status).sort();

  it("hold a flood of new rooms to the address's share and the process's, with no world made", async () => {
    const server = await startWatchedServer({ roomsPerMinute: 3, maxRooms: 5, trustProxy: ["loopback"] });
    const flood = (address: string) => statusesOf([1, 2, 3, 4].map(() => sendRaw(server.url, createFrom(address))));
    expect(await flood("192.0.2.2")).toEqual([200, 200, 200, 429]);
    expect(await flood("192.0.2.3")).toEqual([200, 200, 429, 503]);
    expect([await server.metric("bossroom_rooms"), await server.metric("bossroom_live_worlds")]).toEqual([5, 0]);
    expect((await reserve(server.url, { boss: "paper" })).error).toContain("--max-rooms");
    expect((await reserve(server.url)).status).toBe(200);
  });

  it.each([
    ["nobody's word for an address", [], [200, 429, 429, 429, 429]],
    ["a trusted proxy's word, and no further", ["loopback"], [200, 200, 429, 200, 429]],
  ])("take %s", async (_whose, trustProxy, expected) => {
    const server = await startWatchedServer({ joinsPerMinute: 1, trustProxy });
    const statuses = [];
    for (const chain of ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.2", "2001:db8::1", "2001:db8::2"]) {
      const headers = { "x-forwarded-for": chain, "x-real-ip": chain, "x-client-ip": chain };
      statuses.push((await sendRaw(server.url, { ...CREATE, headers })).status);
    }
    expect(statuses).toEqual(expected);
  });

  it("follow a user from address to address", async () => {
    const server = await startWatchedServer({
      joinsPerMinute: 2,
      trustProxy: ["loopback"],
      authenticate: () => ({ userId: "ada" }),
    });
    const requests = [2, 3, 4].map((last) => sendRaw(server.url, createFrom(`192.0.2.${last}`)));
    expect(await statusesOf(requests)).toEqual([200, 200, 429]);
  });

  it("keep one user's unused reservations from locking a room", async () => {
    const server = await startWatchedServer({ authenticate: (userId = "") => ({ userId }) });
    const { room } = await server.play({}, "ada");
    const hoard = () => reserve(server.url, {}, `joinById/${room.roomId}`, { authorization: "Bearer hoarder" });
    const statuses = await statusesOf(Array.from({ length: 32 }, hoard));
    expect(statuses.filter((status) => status === 200)).toHaveLength(3);
    const friend = await server.play({}, "bo");
    expect(friend.room.roomId).toBe(room.roomId);
    // A room that still has players waits for its reservations to lapse before it closes.
    await Promise.all([room.leave(), friend.room.leave()]);
  });

  it("leave clients only the backend's rooms, with --no-client-rooms", async () => {
    const server = await startWatchedServer({ clientRooms: false, adminKey: ADMIN_KEY });
    const attempts = [reserve(server.url), reserve(server.url, { private: true }), sendRaw(server.url, CREATE)];
    expect(await statusesOf(attempts)).toEqual([403, 403, 403]);
    const order = await fetch(`${server.url}/api/rooms`, {
      method: "POST",
      headers: { authorization: `Bearer ${ADMIN_KEY}` },
    });
    const { roomId } = (await order.json()) as { roomId: string };
    await server.join((sdk) => sdk.joinById(roomId));
    expect(await server.metric("bossroom_rooms")).toBe(1);
  });
});

describe("the log", () => {
  /** An upgrade and then a frame that is not one, for which Colyseus logs a stack. */
  const brokenSocket = (query: string) => ({
    target: `/p/nowhere?${query}`,
    headers: { ...UPGRADE, "content-length": undefined },
    body: "\xff\xff",
  });

  it("keeps only a sample of what bad clients make Colyseus say", async () => {
    const server = await startWatchedServer();
    await Promise.all(Array.from({ length: 50 }, () => sendRaw(server.url, brokenSocket("sessionId=x"))));
    expect(server.logs).toHaveLength(10);
    expect(JSON.stringify(server.logs).length).toBeLessThan(10_000);
  });

  it("names the room, and never a ticket, a key or a party's code", async () => {
    const server = await startWatchedServer({ ticketSecret: TICKET_SECRET, adminKey: ADMIN_KEY }, "trace");
    const ticket = await mintTicket({ userId: "ada" }, { secret: TICKET_SECRET, expiresInSeconds: 60 });
    const { room } = await server.fight({ private: true }, ticket);
    await expect(server.play({}, `${ticket}x`)).rejects.toMatchObject({ code: 401 });
    await sendRaw(server.url, brokenSocket(`sessionId=x&_authToken=${ticket}`));
    await sendRaw(server.url, {
      method: "POST",
      target: "/api/rooms",
      headers: { authorization: `Bearer ${ADMIN_KEY}` },
      body: "{",
    });
    await server.close();
    expect(server.logs).toContainEqual(expect.objectContaining({ msg: "run started", roomId: room.roomId }));
    for (const secret of [ticket, TICKET_SECRET, ADMIN_KEY, room.state.lobby.code])
      expect(JSON.stringify(server.logs)).not.toContain(secret);
  });

  it("says once a minute that the JWKS cannot be fetched, without its URL", async () => {
    const keys = await serve((_request, response) => response.writeHead(502).end());
    const server = await startWatchedServer({
      ticketJwks: `${keys}/keys?token=opensesame`,
      ticketIssuer: "studio",
      ticketAudience: "game",
    });
    const ticket = `${btoa('{"alg":"ES256"}')}.e30.AAAA`;
    const join = () => expect(server.play({}, ticket)).rejects.toMatchObject({ code: 503 });
    for (let attempt = 0; attempt < 3; attempt++) await join();
    const line = { msg: expect.stringContaining("--ticket-jwks"), error: "HTTP 502" };
    expect(server.logs).toMatchObject([line]);
    const now = performance.now.bind(performance);
    vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
    await join();
    expect(server.logs).toMatchObject([line, line]);
    expect(JSON.stringify(server.logs)).not.toContain("opensesame");
  });

  it("does not repeat a ticket that the studio's own check quotes", async () => {
    const authenticate = (token: string | undefined) => Promise.reject(new Error(`no such session: ${token}`));
    const server = await startWatchedServer({ authenticate }, "debug");
    await expect(server.play({}, "hunter2")).rejects.toMatchObject({ message: "This server needs a valid ticket." });
    expect(server.logs.at(-1)).toMatchObject({ detail: "Error: no such session: [ticket]" });
  });
});
