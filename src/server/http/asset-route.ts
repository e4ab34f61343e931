import path from "node:path";
import type { RequestHandler } from "express";
import type { RoomService } from "../../rooms/service.ts";
import { findInContents, markImmutable } from "./hashed-content.ts";

/** From memory, by name: no request ever leads to a path on the disk. */
export function serveAsset(service: RoomService): RequestHandler<{ name: string }> {
  return ({ params: { name } }, response, next) => {
    const bytes = findInContents(service, ({ assets }) => assets.get(name));
    if (!bytes) return next();
    markImmutable(response).type(path.extname(name)).end(bytes);
  };
}
