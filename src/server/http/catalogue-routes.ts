import { promisify } from "node:util";
import { constants, gzip } from "node:zlib";
import type { Application, RequestHandler } from "express";
import { PART_NAME, type Part, partsOf } from "../../rooms/catalogue/parts.ts";
import type { RoomService } from "../../rooms/service.ts";
import { CATALOGUE_PATH } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { catalogueData } from "../../sync/catalogue.ts";
import { findInContents, markImmutable } from "./hashed-content.ts";

const compress = promisify(gzip);
const compressed = new WeakMap<Part, Promise<Buffer>>();

export function addCatalogueRoutes(app: Application, service: RoomService, assetBase: string | undefined): void {
  const assetUrl = assetBase?.replace(/\/?$/, "/");
  const bodies = new WeakMap<Content, Buffer>();
  app.get("/catalogue", (_request, response) => {
    const { content } = service;
    const body = bodies.get(content) ?? Buffer.from(JSON.stringify({ ...catalogueData(content), assetUrl }));
    bodies.set(content, body);
    response.type("json").send(body);
  });
  app.get(`${CATALOGUE_PATH}current`, (_request, response) => {
    response.set("cache-control", "no-cache").json({ whole: partsOf(service.content).whole.name, assetUrl });
  });
  app.get(`${CATALOGUE_PATH}:part`, servePart(service));
}

/** Every request for a part gets the same bytes, so none costs memory of its own. */
function servePart(service: RoomService): RequestHandler<{ part: string }> {
  return async (request, response) => {
    const name = request.params.part;
    // Another process may have it, or this one after its reload.
    const refuse = (code: number, error: string): void =>
      void response.status(code).set("cache-control", "no-store").json({ code, error });
    if (!PART_NAME.test(name)) return refuse(400, "That is not the name of a part of a catalogue.");
    const part = findInContents(service, (content) => partsOf(content).find(name));
    if (!part) return refuse(404, "This process has no such part of a catalogue.");
    const isGzip = request.acceptsEncodings("gzip") === "gzip";
    const body = isGzip ? await gzipOf(part) : part.json;
    if (isGzip) response.set("content-encoding", "gzip");
    markImmutable(response).vary("accept-encoding").type("json").end(body);
  };
}

function gzipOf(part: Part): Promise<Buffer> {
  const body = compressed.get(part) ?? compress(part.json, { level: constants.Z_BEST_COMPRESSION });
  compressed.set(part, body);
  return body;
}
