import { ROOM_NAME } from "../../src/schema/index.ts";
import type { Content } from "../../src/sim/definitions/content.ts";
import { MATCHMAKING_METHODS, OPERATIONS } from "../surface.ts";
import type { Dice } from "./dice.ts";
import { type Damage, mutate, oddText, planDamage } from "./mutate.ts";
import {
  ADMIN_VALUES,
  asset,
  cataloguePart,
  EXPIRY,
  JOIN_OPTIONS,
  type Make,
  packMessage,
  someOf,
  TICKET_CLAIMS,
} from "./values.ts";

export interface Request {
  /** What it is counted as. */
  kinds: string[];
  method: string;
  /** The parts of its path. */
  path: string[];
  query?: unknown;
  headers?: Record<string, string>;
  /** They are signed, and sent as the ticket. */
  claims?: unknown;
  body?: unknown;
  bodyDamage?: Damage;
  /** To the request as a whole. */
  damage?: Damage;
  /** What follows it on the connection. */
  rest?: number[];
}

export const ADMIN_HEADERS = { authorization: "Bearer <key>" };

const ROUTES = [
  ...["/", "/healthz", "/readyz", "/metrics", "/invite", "/assets/:name", "/__healthcheck"],
  ...["/catalogue", "/catalogue/current", "/catalogue/:part"],
];
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "CONNECT", "PROPFIND", "get"];
const ODD_HEADERS: Readonly<Record<string, readonly string[]>> = {
  host: ["[::1]:80", "a:99999", "a b", "[", "1.2.3.4.5", "xn--"],
  origin: ["null", "https://game.example", "capacitor://localhost"],
  authorization: ["Bearer", "Bearer a.b.c", "Bearer ..", "Basic YTpi", `Bearer ${"a".repeat(17_000)}`],
  "x-forwarded-for": ["192.0.2.1:80", "[2001:db8::1]:80", "unknown", ",,", "::ffff:192.0.2.1", "fe80::1%eth0"],
  "x-forwarded-proto": ["https, http", "ftp"],
  "x-forwarded-host": ["a, b", "["],
  "x-real-ip": ["192.0.2.1"],
  "content-type": ["text/plain", "multipart/form-data", "application/json; charset=utf-16", "application/json;;="],
  "accept-encoding": ["gzip", "gzip;q=0", "*;q=0", "br, ;q=x"],
  "content-encoding": ["gzip", "br", "deflate"],
  "content-length": ["-1", "0", "1", "17000", "1e3"],
  "transfer-encoding": ["chunked", "gzip"],
  expect: ["100-continue"],
  range: ["bytes=0-0", "bytes=9999999-", "bytes=5-1,0-"],
  "if-match": ['"a"'],
  "if-none-match": ["*"],
  cookie: ["a=%", "=;="],
  "set-cookie": ["a=b"],
  "idempotency-key": ["k".repeat(256)],
  "sec-websocket-protocol": ["a, a", ","],
  "sec-websocket-extensions": ["permessage-deflate; x"],
  "sec-websocket-version": ["8", "99"],
};
const UPGRADE_HEADERS = {
  connection: "upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

export function anyRequest(dice: Dice, content: Content): Request {
  const make = dice.pick([matchmaking, matchmaking, matchmaking, admin, admin, admin, publicRoute, upgrade]);
  const request = make(dice, content);
  return dice.chance(0.3) ? request : spoil(dice, request);
}

function matchmaking(dice: Dice, content: Content): Request {
  const method = dice.pick(MATCHMAKING_METHODS);
  const isById = method === "joinById" || method === "reconnect";
  const usual = dice.some(
    ["protocol", ...(isById ? [dice.pick(["secret", "code"])] : method === "join" ? ["code"] : [])],
    0.85,
  );
  const options = method === "reconnect" ? {} : someOf(JOIN_OPTIONS, 0.15, ...usual)(dice, content);
  const claims = someOf(TICKET_CLAIMS, 0.25, "sub", "exp")(dice, content);
  const kinds = [
    `matchmaking: ${method}`,
    ...Object.keys(options).map((name) => `join option: ${name}`),
    // These two take no ticket.
    ...(method === "reconnect" || options.secret ? [] : Object.keys(claims).map((name) => `claim: ${name}`)),
  ];
  const body = method === "reconnect" ? { reconnectionToken: "<token>" } : options;
  return { kinds, method: "POST", path: ["matchmake", method, isById ? "<room>" : ROOM_NAME], claims, body };
}

function admin(dice: Dice, content: Content): Request {
  // Closing the room cuts the rest of the case off from it.
  const { method, path, ...takes } = dice.weighted(OPERATIONS, (one) =>
    one.method === "DELETE" ? 0.2 : one.body ? 2 : 1,
  );
  const valuesOf = (names: string[]): Record<string, unknown> =>
    someOf(Object.fromEntries(names.map((name) => [name, adminValue(name)])), 0.35)(dice, content);
  const isSignal = path.endsWith("/signals") && dice.chance(0.8);
  return {
    kinds: [`admin: ${method} ${path}`],
    method,
    path: partsOf(path.replace("{id}", path.includes("/results/") ? "<result>" : "<room>")),
    query: valuesOf(takes.query),
    headers: { ...ADMIN_HEADERS, ...(valuesOf(takes.headers) as Record<string, string>) },
    body: isSignal ? packMessage(dice, content) : takes.body && valuesOf(takes.body),
  };
}

function adminValue(name: string): Make {
  const make = ADMIN_VALUES[name];
  if (!make) throw new Error(`The admin API takes "${name}". Give it a value in ADMIN_VALUES.`);
  return make;
}

function publicRoute(dice: Dice, content: Content): Request {
  const route = dice.pick(ROUTES);
  const path = partsOf(
    route.replace(/:\w+/, (name) => String((name === ":part" ? cataloguePart : asset)(dice, content))),
  );
  const query = dice.pick([{ code: "<code>" }, { room: "<room>" }, { code: "<code>", room: "<room>" }]);
  return { kinds: [`route: ${route}`], method: "GET", path, query, claims: { sub: "<user>", exp: EXPIRY } };
}

/** For a seat that is taken, or was. The bytes that follow are read as WebSocket frames. */
function upgrade(dice: Dice): Request {
  const given = [
    ["sessionId", "<session>"],
    ["reconnectionToken", "<token>"],
    ["skipHandshake", "1"],
  ];
  const path = dice.chance(0.9) ? ["process", "<room>"] : [];
  const query = Object.fromEntries(dice.some(given, 0.6));
  return { kinds: ["upgrade: seat"], method: "GET", path, query, headers: UPGRADE_HEADERS, rest: dice.bytes(0, 16) };
}

/** The same request but for one change. */
function spoil(dice: Dice, request: Request): Request {
  const { path, query, headers, claims, body } = request;
  const [header, values] = dice.pick(Object.entries(ODD_HEADERS));
  const changed = dice.either<Partial<Request>>(
    [body ? 12 : 0.5, () => ({ body: mutate(dice, body) })],
    [body ? 2 : 0, () => ({ bodyDamage: planDamage(dice) })],
    [claims ? 4 : 0, () => ({ claims: mutate(dice, claims) })],
    [query ? 4 : 0.5, () => ({ query: mutate(dice, query ?? {}) })],
    [3, () => ({ path: path.toSpliced(dice.whole(0, path.length), dice.whole(0, 1), oddText(dice)) })],
    [4, () => ({ headers: { ...headers, [header]: dice.chance(0.7) ? dice.pick(values) : oddText(dice) } })],
    [1, () => ({ method: dice.pick(METHODS) })],
    [2, () => ({ damage: planDamage(dice) })],
  );
  return { ...request, ...changed };
}

function partsOf(path: string): string[] {
  return path.split("/").slice(1);
}
