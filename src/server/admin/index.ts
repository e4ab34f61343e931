import { createHash, timingSafeEqual } from "node:crypto";
import { pipeline } from "node:stream/promises";
import express, { type ErrorRequestHandler, type RequestHandler, type Router } from "express";
import type { Logger } from "pino";
import { within } from "../../deadline.ts";
import type { ReplayFolder } from "../../replay/folder.ts";
import { reasonOf } from "../../rooms/refusal.ts";
import type { RoomService } from "../../rooms/service.ts";
import type { ContentReloader } from "../content-reloader.ts";
import { MAX_BODY_BYTES } from "../http/guard.ts";
import type { Results } from "../results/index.ts";
import { type Store, StoreError } from "../store/index.ts";
import { ApiError } from "./api-error.ts";
import { contentRoutes } from "./content-routes.ts";
import { replayRoutes } from "./replay-routes.ts";
import { resultRoutes } from "./result-routes.ts";
import { roomRoutes } from "./room-routes.ts";
import type { Route } from "./route.ts";

export { shareReplays } from "./replay-routes.ts";
export { shareResults } from "./result-sources.ts";

export interface AdminOptions {
  key: string;
  service: RoomService;
  store: Store | undefined;
  results: Results | undefined;
  replays?: ReplayFolder | undefined;
  log: Logger;
  reloader: ContentReloader;
}

/** While Redis is down, some calls to it would wait until it is back. */
const ANSWER_TIMEOUT_MS = 10_000;

/** The API that `docs/openapi.json` describes. */
export function adminRouter(options: AdminOptions): Router {
  const { key, service, store, results, replays, log, reloader } = options;
  const router = express.Router();
  // Any content type, since `curl -d` calls its body a form.
  router.use(requireKey(key, service), express.json({ type: () => true, limit: MAX_BODY_BYTES }));
  const routes = [
    roomRoutes(service, store, log),
    resultRoutes(results),
    replayRoutes(replays, store),
    contentRoutes(reloader),
  ];
  for (const route of routes.flat()) router[route.method](route.path, handlerOf(route));
  router.use(() => {
    throw new ApiError(404, "The admin API has no such method and path. They are listed in docs/openapi.json.");
  });
  return router.use(errorHandler(log));
}

function requireKey(key: string, service: RoomService): RequestHandler {
  // Digests are all of one length, so the constant-time comparison leaks nothing about the key.
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const expected = digest(key);
  return (request, response, next) => {
    response.set("cache-control", "no-store");
    const given = /^Bearer +(.+)$/i.exec(request.get("authorization") ?? "")?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return next();
    service.observer.refused?.("badAdminKey");
    response.set("www-authenticate", "Bearer");
    throw new ApiError(401, 'Send the admin key as "Authorization: Bearer KEY".');
  };
}

function handlerOf(route: Route): RequestHandler<{ id: string }> {
  const late = (): Error => new ApiError(503, "This is taking too long, and may yet happen. Try again.");
  return async (request, response) => {
    const { status, body, file } = await within(ANSWER_TIMEOUT_MS, route.handle(request), late);
    if (!file) return void response.status(status).json(body);
    // A failure half way destroys the response, so that a short file never passes for a whole one.
    await pipeline(file.chunks, response.status(status).attachment(file.name).type("application/octet-stream")).catch(
      () => {},
    );
  };
}

function errorHandler(log: Logger): ErrorRequestHandler {
  return (error: Error, _request, response, _next) => {
    const { status, message, field } = asApiError(error);
    if (status === 500) log.error({ err: error }, "admin request failed");
    response.status(status).json({ code: status, error: message, field });
  };
}

function asApiError(error: Error & { status?: number; type?: string }): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof StoreError)
    return new ApiError(503, `The store is out of reach: ${error.message}. Try again shortly.`);
  if (reasonOf(error) === "unavailable") return new ApiError(503, error.message);
  if (error.type === "entity.parse.failed") return new ApiError(400, "The body must be a JSON object.");
  if (error.status === 413) return new ApiError(413, `The limit for a body is ${MAX_BODY_BYTES} bytes.`);
  if (error.status !== undefined && error.status < 500) return new ApiError(400, `Bad request: ${error.message}.`);
  return new ApiError(500, "The server failed. Its log says why.");
}
