import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import express from "express";
import { expect } from "vitest";
import { adminRouter } from "../../../src/server/admin/index.ts";
import type { ServerOptions } from "../../../src/server/create-server.ts";
import { startTestServer } from "../../support/server.ts";
import { type ResultsRig, recordingLog, serve } from "../results/rig.ts";

export const KEY = "an-admin-key-for-tests";

// The file leaves objects open, since fields may be added. Here they are closed, so that none goes undescribed.
export const OPENAPI = JSON.parse(
  readFileSync(new URL("../../../docs/openapi.json", import.meta.url), "utf8"),
  (_key, value) => (value?.properties ? { ...value, additionalProperties: false } : value),
);

const ajv = new Ajv2020({ strict: false, formats: { "date-time": /^\d{4}-\d\d-\d\dT[\d:.]+Z$/ } });
ajv.addSchema(OPENAPI, "api");

/** `pointer` is to a response or a request body. */
export function expectToFit(pointer: string, body: unknown) {
  const validate = ajv.getSchema(`api${pointer}/content/application~1json/schema`);
  expect(validate ? validate(body) || validate.errors : body === undefined, pointer).toBe(true);
}

function expectDescribed(method: string, url: string, status: number, body: unknown) {
  const matches = (path: string) => new RegExp(`^${path.replace("{id}", "[^/]+")}(\\?|$)`).test(url);
  const path = Object.keys(OPENAPI.paths).find(matches) ?? "";
  const operation = OPENAPI.paths[path]?.[method];
  if (!operation) return expectToFit("#/components/responses/NotFound", body);
  expect(Object.keys(operation.responses), `${method} ${path}`).toContain(String(status));
  const own = `#/paths/${encodeURIComponent(path.replaceAll("/", "~1"))}/${method}/responses/${status}`;
  expectToFit(operation.responses[status].$ref ?? own, body);
}

/** The admin API of a real server. Every answer is checked against `docs/openapi.json`. */
export async function startApi(rig?: ResultsRig, options: ServerOptions = {}) {
  const server = await startTestServer({ onResult: rig?.save, ...options });
  const router = adminRouter({
    key: KEY,
    service: server.service,
    reloader: server.reloader,
    store: rig?.store,
    results: rig?.results,
    log: recordingLog().log,
  });
  const origin = await serve(express().use("/api", router));
  const call = async (method: string, url: string, sent?: unknown, headers: Record<string, string> = {}) => {
    const response = await fetch(`${origin}/api${url}`, {
      method,
      headers: { authorization: `Bearer ${KEY}`, ...headers },
      body: typeof sent === "string" ? sent : JSON.stringify(sent),
    });
    const text = await response.text();
    const body = text === "" ? undefined : JSON.parse(text);
    expectDescribed(method.toLowerCase(), url, response.status, body);
    return { status: response.status, body };
  };
  return { ...server, router, origin, call };
}
