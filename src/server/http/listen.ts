import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Server } from "@colyseus/core";
import { removeErrorPrinter } from "../../colyseus/error-listeners.ts";
import { checkReconnectionTokens } from "../../colyseus/lookups.ts";
import { labelOf, type Settings } from "../settings/index.ts";
import { SettingsError } from "../settings/settings-error.ts";

/** A client has this long to send a whole request, or its connection is closed. */
const REQUEST_TIMEOUT_MS = 10_000;
/** Longer than the usual load balancer's 60 s, so that it never reuses a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;
/** Enough for the longest ticket beside cookies, and for a longer one to be refused with an explanation. */
const MAX_HEADER_BYTES = 64 * 1024;

export function createHttpServer({ maxConnections }: Settings): HttpServer {
  const timeouts = {
    headersTimeout: REQUEST_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  const http = createServer({ ...timeouts, maxHeaderSize: MAX_HEADER_BYTES, connectionsCheckingInterval: 1000 });
  http.maxConnections = maxConnections;
  return http;
}

/** Resolves to the server's URL. Colyseus's own `listen` never settles when the port is taken. */
export async function listen(colyseus: Server, http: HttpServer, { port, host }: Settings): Promise<string> {
  checkReconnectionTokens();
  // Colyseus's own listener would print a stack trace ahead of the message.
  removeErrorPrinter(http);
  const listening = once(http, "listening").catch((error: NodeJS.ErrnoException) => {
    const isPort = error.code === "EADDRINUSE" || error.code === "EACCES";
    const fault = error.code === "EADDRINUSE" ? "it is already in use" : error.message;
    throw new SettingsError(`${labelOf(isPort ? "port" : "host")}: cannot listen on ${host}:${port}: ${fault}`);
  });
  await Promise.all([listening, colyseus.listen(port, host)]);
  const { address, port: boundPort } = http.address() as AddressInfo;
  const name =
    address === "0.0.0.0" || address === "::" ? "localhost" : address.includes(":") ? `[${address}]` : address;
  return `http://${name}:${boundPort}`;
}
