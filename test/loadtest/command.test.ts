import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, it, type TestContext } from "vitest";
import { loadtestCommand } from "../../src/cli/commands/loadtest.ts";
import { startServer } from "../../src/server/create-server.ts";
import { commandArguments } from "../support/compiled.ts";
import { ROOM_PACK, roomContent, until } from "../support/server.ts";
import { IS_WINDOWS } from "../support/windows.ts";

const SHORT_FIGHT = {
  boss: {
    id: "short",
    name: "Short",
    bodies: { core: { health: 200, at: { y: -300 } } },
    waves: [{ after: 0, enemy: "orb_legendary", elite: true, at: { ring: 0.8 } }],
  },
};
const folder = mkdtempSync(path.join(tmpdir(), "bossroom-loadtest-"));
for (const [index, file] of [...ROOM_PACK, SHORT_FIGHT].entries())
  writeFileSync(path.join(folder, `${index}.yaml`), JSON.stringify(file));
afterAll(() => rmSync(folder, { recursive: true }));
const OWN_SERVER = ["--no-built-in", "--content", folder];

/** The real command, leading a process group of its own. */
function start({ onTestFinished }: TestContext, ...args: string[]) {
  const child = spawn(process.execPath, commandArguments("loadtest", ...args), {
    detached: true,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const seen = { out: "", err: "" };
  child.stdout.on("data", (chunk) => {
    seen.out += chunk;
  });
  child.stderr.on("data", (chunk) => {
    seen.err += chunk;
  });
  // Its children share its stderr, so this also waits until each of them is gone.
  const ended = once(child, "close").then(([code]) => ({ code, ...seen }));
  return { child, seen, ended };
}

describe("bossroom loadtest", () => {
  it("starts a server, tells the fight and stops", async (context) => {
    const { code, out, err } = await start(context, ...OWN_SERVER, "--boss", "short", "--rooms", "2").ended;
    expect({ code, err }).toEqual({ code: 0, err: "" });
    expect(out).toMatch(
      /Arena sealed, with Short inside.*Boss killed: Short\n.*Walls down\n.*Result: victory.*Passed\.\n$/s,
    );
    expect(out).toMatch(/Elite: .* \(legendary\) with \w+, \w+/);
    expect(out).toMatch(/Runs finished +2 victory/);
  });

  it("takes its server and workers with it when it is killed", async (context) => {
    const { child, seen, ended } = start(context, ...OWN_SERVER, "--players", "1");
    await expect.poll(() => seen.out + seen.err, { timeout: 30_000 }).toContain("Arena sealed");
    child.kill("SIGKILL");
    expect(await ended).toMatchObject({ code: null, err: "" });
  });

  it("loads a server that wants tickets from two workers, and still reports after Ctrl-C", async (context) => {
    context.skip(IS_WINDOWS, "One process cannot signal another.");
    const tickets = { ticketSecret: "s".repeat(32), ticketIssuer: "studio", ticketAudience: "game" };
    const server = await startServer({ port: 0, logLevel: "silent", content: roomContent(), ...tickets });
    context.onTestFinished(() => server.close());
    const file = path.join(folder, "report.html");
    const signed = ["--ticket-secret", tickets.ticketSecret, "--ticket-issuer", "studio", "--ticket-audience", "game"];
    const load = ["--rooms", "2", "--players", "2", "--workers", "2", "--light", "--duration", "60"];
    const soak = start(context, "--url", server.url, ...signed, ...load, "--json", "--html", file);
    await until(() => [...server.service.rooms].filter(({ party }) => party.state === "playing").length === 2);
    process.kill(-Number(soak.child.pid), "SIGINT");
    const { code, out } = await soak.ended;
    expect(code).toBe(130);
    expect(JSON.parse(out)).toMatchObject({ interrupted: true, errors: [], peakBots: 4, server: { rooms: 2 } });
    expect(readFileSync(file, "utf8")).toContain("<svg");
    expect(out + readFileSync(file, "utf8")).not.toContain(tickets.ticketSecret);
    await until(() => server.service.rooms.size === 0);

    const late = await start(context, "--url", server.url, ...signed, "--players", "1", "--time-limit", "1").ended;
    expect(late).toMatchObject({ code: 1, out: expect.stringContaining("There was no result after 1 s.") });
  });
});

it.each([
  [["--rooms", "0"], "It must be a whole number from 1 to 10000."],
  [["--players", "9"], "It must be a whole number from 1 to 8."],
  [["--duration", "1e3"], "It must be a whole number"],
  [["--min-fighting", "101"], "It must be a number from 0 to 100."],
  [["--skill", "godlike"], "novice, competent, expert"],
  [["--url", "localhost:2567"], "It must be a URL such as"],
  [["--url", "http://127.0.0.1:1", "--content", "pack"], "cannot be used with"],
  [["--url", "https://127.0.0.1:1", "--latency", "50"], "--latency cannot apply over TLS"],
  [["--jitter", "5"], "--jitter cannot be more than --latency."],
  [["--find-capacity", "--duration", "5"], "cannot be used with"],
  [["--find-capacity", "--rooms", "9", "--up-to", "5"], "--rooms cannot be more than --up-to."],
  [["--step-seconds", "5"], "need --find-capacity"],
  [["--ticket-issuer", "studio"], "need --ticket-secret"],
  [["--html", path.join(folder, "missing", "report.html")], "cannot be written"],
  [["--html", folder], "must name a file"],
])("refuses %j before it starts anything", async (args, message) => {
  const command = loadtestCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  await expect(command.parseAsync(args, { from: "user" })).rejects.toThrow(message);
});
