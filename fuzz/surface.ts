// What there is to cover, read from the server's own lists, so that nothing new can be missed.
import { readFileSync } from "node:fs";
import path from "node:path";
import { matchMaker } from "@colyseus/core";
import { Metadata } from "@colyseus/schema";
import { loadContent } from "../src/content/load.ts";
import { PACKAGE_FOLDER } from "../src/content/package-folder.ts";
import { MESSAGE_HANDLERS } from "../src/rooms/party/messages.ts";
import { type ClientMessages, ShipInput } from "../src/schema/index.ts";
import type { Content } from "../src/sim/definitions/content.ts";

export const SCREENS = ["lobby", "run", "result"] as const;
export type Screen = (typeof SCREENS)[number];

export const MESSAGE_TYPES = Object.keys(MESSAGE_HANDLERS) as (keyof ClientMessages)[];
/** The five low bits of a frame. The rest are modifiers. */
export const OPCODES: readonly number[] = Array.from({ length: 32 }, (_, code) => code);
export const INPUT_FIELDS = Object.entries(Metadata.getFields(ShipInput)) as [name: string, type: string][];
export const MATCHMAKING_METHODS: readonly string[] = matchMaker.controller.exposedMethods;

/** One operation of the admin API. */
export interface Operation {
  method: string;
  path: string;
  query: string[];
  headers: string[];
  /** The fields of its body, if it has one. */
  body: string[] | undefined;
}

interface Described {
  parameters?: { name: string; in: string }[];
  requestBody?: { content: Record<string, { schema: { $ref: string } }> };
}

interface OpenApi {
  paths: Record<string, Record<string, Described>>;
  components: { schemas: Record<string, { properties: object }> };
}

export const OPERATIONS: readonly Operation[] = readOperations();

export function loadFuzzContent(): Promise<Content> {
  const folders = ["templates/dungeon", "fuzz/pack"].map((folder) => path.join(PACKAGE_FOLDER, folder));
  return loadContent({ folders });
}

function readOperations(): Operation[] {
  const api: OpenApi = JSON.parse(readFileSync(path.join(PACKAGE_FOLDER, "docs/openapi.json"), "utf8"));
  return Object.entries(api.paths).flatMap(([route, { parameters: _id, ...methods }]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => {
      const namesIn = (place: string): string[] => parameters.flatMap((one) => (one.in === place ? one.name : []));
      const schema = requestBody?.content["application/json"]?.schema.$ref.split("/").at(-1);
      const body = schema === undefined ? undefined : Object.keys(api.components.schemas[schema]?.properties ?? {});
      return {
        method: method.toUpperCase(),
        path: `/api${route}`,
        query: namesIn("query"),
        headers: namesIn("header"),
        body,
      };
    }),
  );
}
