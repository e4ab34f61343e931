import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { Command } from "commander";
import { messageOf } from "../../../loadtest/errors.ts";
import { htmlReport } from "../../../loadtest/report/html.ts";
import type { Report } from "../../../loadtest/report/report.ts";
import { Progress, textReport } from "../../../loadtest/report/terminal.ts";
import { type LoadTestContext, runLoadTest } from "../../../loadtest/run.ts";
import { CALL_TIMEOUT_MS, LoadGenerator } from "../../../loadtest/workers/generator.ts";
import { Child } from "../../rpc/child-process.ts";
import { contentOptionsOf } from "../flags/content.ts";
import { checkHtmlFile } from "../flags/html.ts";
import { addLoadtestFlags, configOf, findConflict, type LoadtestFlags } from "../flags/loadtest.ts";
import type { ServerMethods } from "./loadtest-server.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
const INTERRUPTED_EXIT_CODE = 130;
/** A bot that joins late uses its ticket again, right up to the end. */
const TICKET_MARGIN_SECONDS = 300;

export function loadtestCommand(): Command {
  const command = new Command("loadtest");
  return addLoadtestFlags(command).action(loadtest);
}

async function loadtest(flags: LoadtestFlags, command: Command): Promise<void> {
  const fail = (error: unknown): never => command.error(`error: ${messageOf(error)}`);
  const conflict = findConflict(flags);
  if (conflict) fail(conflict);
  await checkHtmlFile(flags.html, command);

  const report = await measure(flags).catch(fail);
  console.log(flags.json ? JSON.stringify(report, (_key, value) => value ?? null, 2) : `\n${textReport(report)}`);
  if (!report.passed) process.exitCode = report.interrupted ? INTERRUPTED_EXIT_CODE : 1;
  if (flags.html !== undefined) await writeFile(flags.html, htmlReport(report)).catch(fail);
}

async function measure(flags: LoadtestFlags): Promise<Report> {
  const { url, players, ticketSecret, ticketIssuer, ticketAudience } = flags;
  const packs = contentOptionsOf(flags);
  const server = url
    ? undefined
    : new Child<ServerMethods>("The server", new URL("./loadtest-server", import.meta.url), {
        callTimeoutMs: CALL_TIMEOUT_MS,
      });
  const generator = new LoadGenerator(flags.workers);
  const listener = new Progress(flags.json ? process.stderr : process.stdout, !flags.findCapacity);
  // A signal ends the test with a report. One Ctrl-C may arrive twice, since npm passes it on as well.
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  for (const signal of SIGNALS) process.on(signal, interrupt);
  // Whoever was reading the pipe has gone.
  process.stdout.on("error", interrupt);
  try {
    const settings = { maxPlayers: players, ticketSecret, ticketIssuer, ticketAudience };
    const config = configOf(flags, server ? await server.call("start", { packs, settings }) : (url as string));
    const mintTicket = ticketMinter(flags);
    const serverExit = (): string | undefined => server?.exitError?.message;
    return await runLoadTest(config, { generator, listener, signal: interruption.signal, mintTicket, serverExit });
  } finally {
    listener.finish();
    await generator.stop();
    await server?.stop();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

function ticketMinter(flags: LoadtestFlags): LoadTestContext["mintTicket"] {
  const { ticketSecret: secret, ticketIssuer: issuer, ticketAudience: audience } = flags;
  if (!secret) return () => undefined;
  const expiresInSeconds = flags.ramp + (flags.duration ?? flags.timeLimit) + TICKET_MARGIN_SECONDS;
  // A user has one seat, so two load tests with the same ids would throw each other's bots out.
  const prefix = `loadtest-${randomBytes(4).toString("hex")}`;
  return async (bot) => {
    const { mintTicket } = await import("../../server/tickets/index.ts");
    return mintTicket({ userId: `${prefix}-${bot}` }, { secret, issuer, audience, expiresInSeconds });
  };
}
