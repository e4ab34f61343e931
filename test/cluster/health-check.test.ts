import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, inject, it } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { serve as serveStub } from "../server/results/rig.ts";
import { startProcess } from "../support/process.ts";

const dockerfile = readFileSync("Dockerfile", "utf8");
const commandOf = (instruction: string): string[] =>
  JSON.parse(new RegExp(`^${instruction} (.*)`, "m").exec(dockerfile)?.[1] ?? "");
const SERVICE_LINK = "tcp://10.96.0.7:2567";
/** Stays the first process, with the server's command line after its own, as `docker run --init` does. */
const INIT = ["sh", "-c", '"$@" & trap "kill $!" TERM; wait; wait', "init"];

/** What runs in a container that is given these variables: the image's own commands, in the production install. */
function container(variables: Record<string, string>) {
  const PATH = [path.dirname(process.execPath), process.env.PATH].join(path.delimiter);
  const options = { cwd: inject("installFolder"), env: { PATH, ...variables } };
  const run = ([program = "", ...args]: string[]) => startProcess(program, args, options, "SIGTERM");
  return {
    async start(flags: string[], init: string[] = []) {
      const first = run([
        "sh",
        "-c",
        'echo $$; exec "$@"',
        "sh",
        ...init,
        ...commandOf("ENTRYPOINT"),
        "serve",
        ...flags,
      ]);
      await first.waitFor(() => first.output.stdout.includes("is serving"));
      return Number.parseInt(first.output.stdout, 10);
    },
    /** `first` stands for the container's process 1. */
    async check(first: number) {
      const check = run(commandOf("HEALTHCHECK CMD").map((word) => word.replace("/proc/1/", `/proc/${first}/`)));
      return [await check.exited, check.output.stderr];
    },
  };
}

it.each<[Record<string, string>, string[], string[]?]>([
  [{ PORT: "USED", BOSSROOM_PORT: SERVICE_LINK }, []],
  [{ PORT: "UNUSED", BOSSROOM_PORT: "USED", BOSSROOM_HOST: "127.0.0.2" }, []],
  [{ BOSSROOM_PORT: "UNUSED", BOSSROOM_HOST: "127.0.0.3" }, ["--port", "USED", "--host=127.0.0.2"]],
  [{ PORT: "UNUSED" }, ["--no-replays", "--port=USED", "--max-rooms", "3"], INIT],
])("the image's health check finds a server that has %j and %j", async (variables, flags, init) => {
  const [used, unused] = [await freePort(), await freePort()];
  const filled = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value).replace("UNUSED", `${unused}`).replace("USED", `${used}`));
  const { start, check } = container(filled(variables));
  expect(await check(await start(filled(flags), init))).toEqual([0, ""]);
});

it("the image's health check fails with 1, and says why", async () => {
  const checkPort = (port: string) => container({ PORT: port }).check(process.pid);
  const failing = new URL(await serveStub((_request, response) => response.writeHead(500).end())).port;
  const silent = new URL(await serveStub(() => {})).port;
  expect(await Promise.all([failing, silent, `${await freePort()}`, "0"].map(checkPort))).toEqual(
    ["status 500", "no answer", "ECONNREFUSED", "Set one"].map((why) => [1, expect.stringContaining(why)]),
  );
});
