import { setTimeout as delay } from "node:timers/promises";
import { defineServer, type Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { loadContent } from "../content/index.ts";
import { defineHostedRoom } from "../rooms/define.ts";
import { type BossRoomOptions, RoomHost } from "../rooms/host.ts";
import { ROOM_NAME } from "../schema/index.ts";
import { loadPhysics } from "../sim/physics.ts";
import { guardHttp } from "./http-guard.ts";
import { createHttpServer, listen } from "./listen.ts";
import { createLog, throttledConsole } from "./log.ts";
import { Metrics } from "./metrics.ts";
import { openResults } from "./results/index.ts";
import { addRoutes } from "./routes.ts";
import { parseSettings, type Settings } from "./settings.ts";
import { createTicketVerifier } from "./tickets.ts";

const DRAIN_POLL_MS = 100;
const LAST_DELIVERY_MS = 10_000;

/** Every setting of `bossroom serve`, by its name in camel case, and what only code can give. */
export type ServerOptions = Partial<Settings> &
  Partial<Pick<BossRoomOptions, "content" | "authenticate" | "onResult" | "log">>;

export interface BossroomServer {
  /** Such as `http://127.0.0.1:2567`. */
  readonly url: string;
  /** The Colyseus server underneath. */
  readonly colyseus: Server;
  /** Starts no more fights, lets running ones finish for up to `drainSeconds`, then closes. */
  drain(): Promise<void>;
  /** Aborts running fights, stores their results, tries pending webhooks once more, and stops listening. */
  close(): Promise<void>;
}

/**
 * Starts a whole server: rooms, the game, metrics, and whatever else the settings turn on. It installs no signal
 * handlers. Colyseus allows one server at a time in a process.
 */
export async function createServer(options: ServerOptions = {}): Promise<BossroomServer> {
  const { url, colyseus, drain, close } = await startServer(options);
  return { url, colyseus, drain, close };
}

export async function startServer({
  content,
  authenticate,
  onResult,
  log: givenLog,
  ...written
}: ServerOptions): Promise<BossroomServer & { host: RoomHost }> {
  const settings = parseSettings(written);
  const log = givenLog ?? createLog(settings.logLevel);
  // On Node 20, Colyseus fails every reconnection for want of this global.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  await loadPhysics();
  const pack = content ?? (await loadContent());

  const { data, webhookUrl, webhookSecret, redis, publicAddress } = settings;
  const webhook = webhookUrl && webhookSecret ? { url: webhookUrl, secret: webhookSecret } : undefined;
  const results = data === undefined ? undefined : await openResults({ dataFolder: data, webhook, log });
  const host = new RoomHost({
    ...settings,
    log,
    content: pack,
    authenticate: authenticate ?? ticketVerifier(settings),
    onResult: results
      ? async (result) => void (await Promise.all([results.save(result), onResult?.(result)]))
      : onResult,
  });
  const http = createHttpServer(settings);
  const metrics = new Metrics(host, http, () => results?.backlog() ?? 0);
  host.observer = {
    checkpoint: (result) => results?.checkpoint(result),
    stepped: (costMs) => metrics.stepped(costMs),
    refused: (reason) => metrics.refused(reason),
  };

  let colyseus: Server | undefined;
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    host.isDraining = true;
    closing ??= (async () => {
      await colyseus?.gracefullyShutdown(false);
      http.closeAllConnections();
      metrics.close();
      await results?.close(LAST_DELIVERY_MS);
    })();
    return closing;
  };
  const drain = async (): Promise<void> => {
    host.isDraining = true;
    log.info({ rooms: host.rooms.size, seconds: settings.drainSeconds }, "draining");
    const deadlineMs = Date.now() + settings.drainSeconds * 1000;
    while (host.rooms.size > 0 && Date.now() < deadlineMs) await delay(DRAIN_POLL_MS);
    await close();
  };

  try {
    const cluster =
      redis && publicAddress ? await (await import("./cluster.ts")).joinCluster(redis, publicAddress, host) : undefined;
    const findUnreadiness = (): string | undefined =>
      host.isDraining ? "draining" : (results?.fault ?? cluster?.fault);
    colyseus = defineServer({
      ...cluster?.options,
      rooms: { [ROOM_NAME]: defineHostedRoom(host) },
      transport: new WebSocketTransport({ server: http }),
      express: (app) => addRoutes(app, { host, metrics, findUnreadiness, admin: undefined }),
      logger: throttledConsole(log),
      gracefullyShutdown: false,
      greet: false,
    });
    const url = await listen(colyseus, http, settings);
    guardHttp(http, { ...settings, onRefused: (reason) => metrics.refused(reason) });
    log.info({ url, contentHash: pack.hash }, "listening");
    return { url, colyseus, host, drain, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function ticketVerifier({
  ticketSecret,
  ticketJwks,
  ticketIssuer,
  ticketAudience,
}: Settings): BossRoomOptions["authenticate"] {
  if (ticketSecret === undefined && ticketJwks === undefined) return undefined;
  return createTicketVerifier({
    secret: ticketSecret,
    jwksUrl: ticketJwks,
    issuer: ticketIssuer,
    audience: ticketAudience,
  });
}
