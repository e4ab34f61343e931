import path from "node:path";
import express, { type Application, type ErrorRequestHandler, type Router } from "express";
import { ASSET_PATH } from "../../assets/index.ts";
import { PACKAGE_FOLDER } from "../../content/package-folder.ts";
import type { RoomService } from "../../rooms/service.ts";
import type { Metrics } from "../metrics.ts";
import { serveAsset } from "./asset-route.ts";
import { addCatalogueRoutes } from "./catalogue-routes.ts";
import { checkInvite } from "./invite-route.ts";

const GAME_FOLDER = path.join(PACKAGE_FOLDER, "dist", "web");
/** In a cluster the game connects to other processes, hence any `connect-src`. */
const GAME_POLICY = "default-src 'self'; connect-src * data: blob:; img-src 'self' data: blob:; worker-src blob:";

export interface RouteOptions {
  service: RoomService;
  metrics: Metrics;
  /** Why the process should get no new players, if it should not. */
  whyNotReady(): string | undefined;
  admin: Router | undefined;
  /** Where clients are to fetch assets from, in place of this server. */
  assetUrl: string | undefined;
}

export function addRoutes(app: Application, options: RouteOptions): void {
  const { service, metrics, whyNotReady, admin, assetUrl } = options;
  app.disable("x-powered-by");
  app.get("/healthz", (_request, response) => {
    response.json({ ok: true });
  });
  app.get("/readyz", (request, response) => {
    const isOverloaded = request.query.exclude !== "load" && !service.load.hasHeadroom();
    const reason = whyNotReady() ?? (isOverloaded ? "overloaded" : undefined);
    response.status(reason ? 503 : 200).json({ ok: !reason, reason });
  });
  app.get("/metrics", (_request, response) => {
    response.type("text/plain; version=0.0.4; charset=utf-8").send(metrics.text());
  });
  addCatalogueRoutes(app, service, assetUrl);
  app.get(`${ASSET_PATH}:name`, serveAsset(service));
  app.get("/invite", checkInvite(service));
  if (admin) app.use("/api", admin);
  app.use(
    express.static(GAME_FOLDER, {
      setHeaders: (response) => response.setHeader("content-security-policy", GAME_POLICY),
    }),
  );
  app.use((_request, response) => {
    response.status(404).json({ code: 404, error: "There is nothing here." });
  });
  app.use(errorHandler(service));
}

/** Express's own handler would print a stack trace for each bad request, and send it to the client too. */
function errorHandler({ log }: RoomService): ErrorRequestHandler {
  return (error: { status?: unknown }, _request, response, _next) => {
    const status = typeof error.status === "number" && error.status >= 400 && error.status < 500 ? error.status : 500;
    if (status === 500) log.error({ err: error }, "request failed");
    if (response.headersSent) response.destroy();
    else
      response
        .status(status)
        .json({ code: status, error: status === 500 ? "The server failed." : "The request is malformed." });
  };
}
