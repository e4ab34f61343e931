import path from "node:path";
import type { RequestHandler } from "express";
import type { RoomService } from "../rooms/service.ts";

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
    const bytes = service.content.assets.get(name);
    if (!bytes) return next();
    response.removeHeader("access-control-allow-credentials");
    response.set(HEADERS).type(path.extname(name)).end(bytes);
  };
}
