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
    const bytes = findAsset(service, name);
    if (!bytes) return next();
    response.removeHeader("access-control-allow-credentials");
    response.set(HEADERS).type(path.extname(name)).end(bytes);
  };
}

/** A room may still be on the content from before a reload, or on that of a run which came from another process. */
function findAsset({ content, rooms }: RoomService, name: string): Uint8Array | undefined {
  if (content.assets.has(name)) return content.assets.get(name);
  // A room has no party until it has been admitted.
  return [...rooms].find(({ party }) => party?.content.assets.has(name))?.party.content.assets.get(name);
}
