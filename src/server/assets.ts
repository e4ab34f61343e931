import path from "node:path";
import type { RequestHandler, Response } from "express";
import type { RoomService } from "../rooms/service.ts";
import type { Content } from "../sim/definitions/content.ts";

const HEADERS = {
  // A name is a hash of its bytes.
  "cache-control": "public, max-age=31536000, immutable",
  // A CDN keeps one answer for every page.
  "access-control-allow-origin": "*",
  // Nothing runs, even if a file that passes for an image is opened by itself.
  "content-security-policy": "default-src 'none'; sandbox",
  "x-content-type-options": "nosniff",
};

/** From memory, by name: no request ever leads to a path on the disk. */
export function serveAsset(service: RoomService): RequestHandler<{ name: string }> {
  return ({ params: { name } }, response, next) => {
    const content = contentsInUse(service).find(({ assets }) => assets.has(name));
    if (!content) return next();
    markImmutable(response).type(path.extname(name)).end(content.assets.get(name));
  };
}

/** For what is named by its hash. */
export function markImmutable(response: Response): Response {
  response.removeHeader("access-control-allow-credentials");
  return response.set(HEADERS);
}

/** A room may still be on the content from before a reload, or on that of a run which came from another process. */
export function contentsInUse({ content, rooms }: RoomService): Content[] {
  // A room has no party until it has been admitted.
  return [...new Set([content, ...Array.from(rooms, ({ party }) => party?.content ?? content)])];
}
