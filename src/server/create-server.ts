import { defineServer, LocalDriver, matchMaker, type Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { defineRoomFor } from "../rooms/define.ts";
import type { RoomService } from "../rooms/service.ts";
import { CATALOGUE_PATH, ROOM_NAME } from "../schema/index.ts";
import { shareReloads } from "./admin/content-routes.ts";
import type { Cluster } from "./cluster/index.ts";
import { ContentReloader, contentSourceOf, type ReloadOptions } from "./content-reloader.ts";
import { type CodeOptions, createService } from "./create-service.ts";
import { guardHttp } from "./http/guard.ts";
import { createHttpServer, listen } from "./http/listen.ts";
import { addRoutes } from "./http/routes.ts";
import { throttledConsole } from "./log.ts";
import { Metrics } from "./metrics.ts";
import { refuseWhileAwaitingRestore } from "./recovery/awaiting-restore.ts";
import { parseSettings, type Settings } from "./settings/index.ts";
import { drainRooms, waitForShutdown } from "./shutdown.ts";

const LAST_DELIVERY_MS = 10_000;

/** Every setting of `bossroom serve`, by its name in camel case, and what only code can give. */
export type ServerOptions = Partial<Settings> & CodeOptions & ReloadOptions;

/** A server that is listening. */
export interface BossroomServer {
  /** Such as `http://127.0.0.1:2567`. */
  readonly url: string;
  /** The Colyseus server underneath. */
  readonly colyseus: Server;
  /** Starts no more fights, moves what rooms it can, lets the rest finish for up to `drainSeconds`, then closes. */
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

/** `onUnusable` is called once the server has closed by itself, since no fight can be played in this process any more. */
export async function startServer(
  options: ServerOptions,
  onUnusable: (cause: Error) => void = crash,
): Promise<BossroomServer & { service: RoomService; reloader: ContentReloader }> {
  const { content: givenContent, reloadContent, authenticate, onResult, log: givenLog, ...written } = options;
  const settings = parseSettings(written);
  const { redis, publicAddress, adminKey, trustProxy, origins } = settings;
  // On Node 20, Colyseus fails every reconnection without this global.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  const load = contentSourceOf({ content: givenContent, reloadContent });
  const content = givenContent === undefined ? await load?.() : givenContent;
  const code = { content, authenticate, onResult, log: givenLog };
  const { service, store, results, replays, recovery, closeStore } = await createService(settings, code);
  const { log } = service;
  service.cataloguePath = CATALOGUE_PATH;
  const reloader = new ContentReloader(service, load);
  const http = createHttpServer(settings);
  const metrics = new Metrics(service, http, () => results?.backlog() ?? 0, recovery);
  let cluster: Cluster | undefined;
  let colyseus: Server | undefined;
  service.observer = {
    roomRequested: () => cluster?.roomRequested(),
    stepped: (costMs) => metrics.stepped(costMs),
    refused: (reason) => metrics.refused(reason),
    scriptsCut: (count) => metrics.scriptsCut(count),
    overran: (kind) => metrics.overran(kind),
  };

  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    service.isDraining = true;
    recovery?.stop();
    closing ??= (async () => {
      if (colyseus) await waitForShutdown(service, colyseus.gracefullyShutdown(false));
      http.close().closeAllConnections();
      metrics.close();
      await Promise.all([cluster?.close(), closeStore(LAST_DELIVERY_MS)]);
    })();
    return closing;
  };
  const drain = (): Promise<void> => {
    const drained = drainRooms(service, settings.drainSeconds);
    return (recovery?.handOver(drained) ?? drained).then(close);
  };
  service.onPhysicsLost = (hang) => {
    recovery?.parkAll();
    void close().finally(() => onUnusable(hang));
  };
  // With a data folder each, processes know of one another's rooms only through Redis.
  const isAwaitingRestore = async (roomId: string): Promise<boolean> =>
    Boolean(
      (await recovery?.isAwaitingRestore(roomId)) || (!store?.isShared && (await cluster?.isAwaitingRestore(roomId))),
    );

  try {
    if (redis && publicAddress)
      cluster = await (await import("./cluster/index.ts")).joinCluster(redis, publicAddress, service);
    // It brings the store's query builder.
    const adminApi = adminKey !== undefined || store ? await import("./admin/index.ts") : undefined;
    const admin =
      adminKey === undefined
        ? undefined
        : adminApi?.adminRouter({ key: adminKey, service, store, results, replays, log, reloader });
    const whyNotReady = (): string | undefined => (service.isDraining ? "draining" : (store?.fault ?? cluster?.fault));
    colyseus = defineServer({
      // Left unset, Colyseus would keep the choice of an earlier server in this process.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
      ...cluster?.options,
      driver: refuseWhileAwaitingRestore(cluster?.options.driver ?? new LocalDriver(), isAwaitingRestore),
      rooms: { [ROOM_NAME]: defineRoomFor(service) },
      transport: new WebSocketTransport({ server: http }),
      express: (app) => addRoutes(app, { service, metrics, whyNotReady, admin, assetUrl: settings.assetUrl }),
      logger: throttledConsole(log),
      gracefullyShutdown: false,
      greet: false,
    });
    const url = await listen(colyseus, http, settings);
    guardHttp(http, { trustProxy, origins, onRefused: (reason) => metrics.refused(reason) });
    // A load balancer that routes whole connections can then send the client's next try to another process.
    http.prependListener("request", (_request, response) => {
      if (whyNotReady()) response.setHeader("connection", "close");
    });
    if (results && !results.isShared) await adminApi?.shareResults(results);
    if (replays) await adminApi?.shareReplays(replays);
    await shareReloads(reloader);
    await cluster?.start();
    await recovery?.start(() => cluster?.fault === undefined);
    log.info({ url, processId: matchMaker.processId, contentHash: service.content.hash }, "listening");
    return { url, colyseus, service, reloader, close, drain };
  } catch (error) {
    await close();
    throw error;
  }
}

/** With an uncaught exception, so that whatever runs the process starts it again. */
function crash(cause: Error): void {
  setImmediate(() => {
    throw new Error("Bossroom cannot go on in this process. Start it again.", { cause });
  });
}
