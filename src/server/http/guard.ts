import { type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { z } from "zod";
import { namesInheritedRoom } from "../../colyseus/lookups.ts";
import { checkOptions, whole } from "../../rooms/settings.ts";
import { clientAddressBehind, isProxyRange } from "./client-address.ts";
import { parseOrigin } from "./origin.ts";

export const MAX_BODY_BYTES = 16 * 1024;

/** What `guardHttp` takes. */
export interface HttpGuardOptions {
  /** Addresses or CIDR ranges of the proxies whose `X-Forwarded-For` is believed. By default, none. */
  trustProxy?: readonly string[] | undefined;
  /** The origins of the sites and apps, besides the server's own, that may connect. By default, any. */
  origins?: readonly string[] | undefined;
  /** The largest body that any route takes. By default 16 KB. */
  maxBodyBytes?: number | undefined;
  /** Called for each request that is turned away, with `badRequest`, `badMethod`, `badOrigin` or `bodyTooLarge`. */
  onRefused?: ((reason: string) => void) | undefined;
}

const originSchema = z.string().refine(parseOrigin, {
  error: "must be origins such as https://game.example.com or capacitor://localhost, with a host and no path",
});
const proxySchema = z
  .string()
  .refine(isProxyRange, { error: "must be addresses, CIDR ranges, or loopback, linklocal or uniquelocal" });

/** What both `guardHttp` and the server take. */
export const GUARD_SETTINGS = {
  trustProxy: z.array(proxySchema).default([]).describe("the proxies whose X-Forwarded-For is believed"),
  origins: z.array(originSchema).default([]).describe("the other web origins that may connect; by default any"),
};

const optionsSchema = z.strictObject({
  ...GUARD_SETTINGS,
  maxBodyBytes: whole(0, 2 ** 30).optional(),
  onRefused: z.function().optional(),
});

interface Rejection {
  status: number;
  reason: string;
  message: string;
}

const METHODS: ReadonlySet<string> = new Set(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]);
const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;
const MALFORMED: Rejection = { status: 400, reason: "badRequest", message: "The request is malformed." };
const NOT_JSON: Rejection = { status: 415, reason: "badRequest", message: "Send the options as application/json." };

/**
 * Validates every request and upgrade before Colyseus sees it. Without it, one odd method, target or header ends the
 * process. It also sets `x-real-ip`, which rate limits go by, from the socket or a trusted proxy.
 * Call it after `listen()` has resolved, since Colyseus adds its listeners there.
 */
export function guardHttp(server: Server, options: HttpGuardOptions = {}): void {
  checkOptions(optionsSchema, options, "guardHttp");
  if (!server.listening) throw new Error("Call guardHttp once listen() has resolved, or requests would go around it.");
  const { trustProxy = [], maxBodyBytes = MAX_BODY_BYTES, onRefused } = options;
  const origins = (options.origins ?? []).flatMap((written) => parseOrigin(written) ?? []);
  const addressOf = clientAddressBehind(trustProxy);
  const tooLarge: Rejection = {
    status: 413,
    reason: "bodyTooLarge",
    message: `The limit for a body is ${maxBodyBytes} bytes.`,
  };

  const validate = (request: IncomingMessage): Rejection | undefined => {
    const rejection =
      findRejection(request, origins) ??
      (Number(request.headers["content-length"]) > maxBodyBytes ? tooLarge : undefined);
    if (!rejection) normaliseHeaders(request, addressOf(request));
    return rejection;
  };

  intercept<ServerResponse>(server, "request", (request, response, passOn) => {
    const reject = ({ status, reason, message }: Rejection): void => {
      onRefused?.(reason);
      if (response.headersSent) return void response.destroy();
      response.writeHead(status, { "content-type": "application/json", connection: "close" });
      response.end(JSON.stringify({ code: status, error: message }));
    };
    const rejection = validate(request);
    if (rejection) return reject(rejection);
    awaitBody(request, maxBodyBytes, (fits) => {
      if (!fits) reject(tooLarge);
      else if (!passOn()) reject(MALFORMED);
    });
  });

  intercept<Duplex>(server, "upgrade", (request, socket, passOn) => {
    socket.on("error", () => socket.destroy());
    const rejection = validate(request) ?? (!namesInheritedRoom(request.url ?? "") && passOn() ? undefined : MALFORMED);
    if (!rejection) return;
    onRefused?.(rejection.reason);
    socket.end(`HTTP/1.1 ${rejection.status} ${STATUS_CODES[rejection.status]}\r\nConnection: close\r\n\r\n`, () =>
      socket.destroy(),
    );
  });
}

/** `passOn` runs the listeners that were there before, and returns whether they took the request without throwing. */
function intercept<Reply>(
  server: Server,
  event: string,
  guard: (request: IncomingMessage, reply: Reply, passOn: () => boolean) => void,
): void {
  const listeners = server.listeners(event);
  server.removeAllListeners(event).on(event, (request: IncomingMessage, reply: Reply, ...rest: unknown[]) => {
    guard(request, reply, () => {
      try {
        for (const listener of listeners) listener.call(server, request, reply, ...rest);
        return true;
      } catch {
        return false;
      }
    });
  });
}

function findRejection(
  { method = "", url = "", headers }: IncomingMessage,
  origins: readonly string[],
): Rejection | undefined {
  const { host = "localhost", origin } = headers;
  if (!METHODS.has(method)) return { status: 405, reason: "badMethod", message: "This method is not allowed." };
  if (!url.startsWith("/") || !HOST.test(host) || !URL.canParse(`http://${host}${url}`) || !hasDecodablePath(url))
    return MALFORMED;
  // Colyseus would also parse a form, and print a stack trace for each broken one.
  if (/^\/+matchmake\//.test(url) && !/^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "application/json"))
    return NOT_JSON;
  // Only browsers send an origin, and only they need protecting from other sites.
  if (origins.length === 0 || origin === undefined) return undefined;
  const allowed = [...origins, parseOrigin(`http://${host}`), parseOrigin(`https://${host}`)];
  if (allowed.includes(parseOrigin(origin) ?? "")) return undefined;
  return { status: 403, reason: "badOrigin", message: "This origin is not allowed (--origins)." };
}

/** Not the query: browsers send that much as it was typed, as in `?utm=50%off`, and its parsers take anything. */
function hasDecodablePath(url: string): boolean {
  try {
    decodeURIComponent(url.replace(/\?.*/s, ""));
    return true;
  } catch {
    return false;
  }
}

function normaliseHeaders({ headers }: IncomingMessage, address: string): void {
  headers.host ??= "localhost";
  headers["x-real-ip"] = address;
  // Behind two proxies this is a list, and Colyseus builds a URL from it.
  const protocol = headers["x-forwarded-proto"];
  if (protocol !== undefined) headers["x-forwarded-proto"] = /^\s*https\b/i.test(String(protocol)) ? "https" : "http";
}

/**
 * Calls back once the whole body has arrived, or has grown too large. The body stays unread in the stream, so whatever
 * handles the request sees an ordinary one, and never one that is cut off half way.
 */
function awaitBody(request: IncomingMessage, maxBytes: number, done: (fits: boolean) => void): void {
  const push = request.push.bind(request);
  let bytes = 0;
  request.push = (chunk: Buffer | null): boolean => {
    if (bytes > maxBytes) return true;
    bytes += chunk?.length ?? 0;
    if (bytes <= maxBytes) push(chunk);
    if (chunk === null || bytes > maxBytes) done(chunk === null);
    return true;
  };
}
