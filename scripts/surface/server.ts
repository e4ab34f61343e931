import { readFileSync } from "node:fs";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import { createServer } from "../../src/server/index.ts";
import { SETTINGS, type SettingName, variableOf } from "../../src/server/settings/index.ts";
import type { Content } from "../../src/sim/index.ts";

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

/** From the OpenAPI file, which a test holds to the router. */
function readAdminRoutes(): string[] {
  const { paths } = JSON.parse(readFileSync("docs/openapi.json", "utf8")) as { paths: Record<string, object> };
  return Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item)
      .filter((key) => key !== "parameters")
      .map((method) => `${method} /api${path}`),
  );
}
