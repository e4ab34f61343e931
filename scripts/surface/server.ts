import { readFileSync } from "node:fs";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import { createServer } from "../../src/server/index.ts";
import { SETTINGS, type SettingName, variableOf } from "../../src/server/settings/index.ts";
import type { Content } from "../../src/sim/index.ts";
import { type JsonSchema, keysOf } from "./json-schema.ts";

interface OpenApi {
  paths: Record<string, Record<string, { parameters?: { name?: string }[] }>>;
  components: { schemas: Record<string, JsonSchema> };
}

interface Layer {
  route?: { path: string; stack: { method: string }[] };
}

/** Starts a server for a moment, and asks it for its routes and its metrics. */
export async function readServer(content: Content): Promise<{ route: string[]; metric: string[]; variable: string[] }> {
  const server = await createServer({ content, port: 0, logLevel: "error" });
  try {
    const layers: Layer[] = (server.colyseus.transport as WebSocketTransport).getExpressApp().router.stack;
    const routes = layers.flatMap(({ route }) => route?.stack.map(({ method }) => `${method} ${route.path}`) ?? []);
    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    return {
      route: [...routes, ...readAdminRoutes()],
      metric: Array.from(metrics.matchAll(/^# TYPE (.+)$/gm), ([, nameAndType = ""]) => nameAndType),
      variable: (Object.keys(SETTINGS) as SettingName[]).map(variableOf),
    };
  } finally {
    await server.close();
  }
}

/** The keys of what the admin API takes and gives, and the parameters of its routes. */
export function readAdminBodies(): string[] {
  const { components, paths } = readOpenApi();
  return [
    ...Object.entries(components.schemas).flatMap(([name, schema]) => keysOf(schema, name)),
    ...Object.entries(paths).flatMap(([path, item]) =>
      Object.entries(item).flatMap(([method, { parameters = [] }]) =>
        parameters.flatMap(({ name }) => (name ? `${method} ${path} ${name}` : [])),
      ),
    ),
  ];
}

function readAdminRoutes(): string[] {
  return Object.entries(readOpenApi().paths).flatMap(([path, item]) =>
    Object.keys(item)
      .filter((key) => key !== "parameters")
      .map((method) => `${method} /api${path}`),
  );
}

/** A test holds this file to the router. */
function readOpenApi(): OpenApi {
  return JSON.parse(readFileSync("docs/openapi.json", "utf8"));
}
