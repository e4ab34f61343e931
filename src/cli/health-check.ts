// The image's health check. Docker gives it the container's variables but not the server's flags, so its argument is a
// file with the container's command line. It runs beside fights, and so loads next to nothing.
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { parseArgs } from "node:util";
import { DEFAULT_HOST, DEFAULT_PORT } from "../server/settings/default-address.ts";
import { findPortVariable, readVariable } from "./flags/environment.ts";

const TIMEOUT_MS = 5000;

// With `docker run --init`, the server's command is only the end of the line.
const [, flags = ""] =
  /(?:bossroom|cli\/main\.js)\0serve\0(.*)/s.exec(readFileSync(process.argv[2] ?? "", "utf8")) ?? [];
const options = { port: { type: "string" }, host: { type: "string" } } as const;
const { values } = parseArgs({ args: flags.split("\0"), options, strict: false });
const port = Number(values.port ?? findPortVariable()?.value ?? DEFAULT_PORT);
const host = String(values.host ?? readVariable("BOSSROOM_HOST") ?? DEFAULT_HOST);

function fail(why: string): never {
  console.error(`/healthz on ${host}, port ${port}: ${why}`);
  process.exit(1);
}

if (port === 0) fail("the server picks a port that this check cannot know. Set one.");
get({ host, port, path: "/healthz", timeout: TIMEOUT_MS }, ({ statusCode }) =>
  statusCode === 200 ? process.exit(0) : fail(`status ${statusCode}`),
)
  .on("timeout", () => fail("no answer"))
  .on("error", ({ message }) => fail(message));
