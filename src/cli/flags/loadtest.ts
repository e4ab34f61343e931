import { type Command, InvalidArgumentError, Option } from "commander";
import type { LoadConfig } from "../../../loadtest/config.ts";
import { isCeiling, type Limits, THRESHOLD_NAMES, THRESHOLDS } from "../../../loadtest/metrics/thresholds.ts";
import { BOT_SKILLS, type BotSkill } from "../../schema/protocol.ts";
import { MAX_SHIPS } from "../../sim/limits.ts";
import { addContentFlags, type ContentFlags } from "./content.ts";
import { readVariable } from "./environment.ts";
import { decimal, type Parser, whole } from "./values.ts";

const MAX_ROOMS = 10_000;
const MAX_SECONDS = 24 * 3600;
const SEARCH = { rooms: 8, maxRooms: 1000, stepSeconds: 15 };

export interface LoadtestFlags extends ContentFlags, Limits {
  url?: string;
  metricsUrl?: string;
  rooms?: number;
  players: number;
  mode?: string;
  boss?: string;
  skill: BotSkill;
  light?: boolean;
  workers: number;
  duration?: number;
  ramp: number;
  timeLimit: number;
  churn: number;
  latency: number;
  jitter: number;
  ticketSecret?: string;
  ticketIssuer?: string;
  ticketAudience?: string;
  findCapacity?: boolean;
  upTo?: number;
  stepSeconds?: number;
  json?: boolean;
  html?: string;
}

export function addLoadtestFlags(command: Command): Command {
  const add = (flags: string, help: string, parse: Parser<unknown>, fallback?: number): Option => {
    const option = new Option(flags, help).argParser(parse).default(fallback);
    command.addOption(option);
    return option;
  };
  command.optionsGroup("Server:");
  add("--url <url>", "the server to test; by default it starts one of its own", parseUrl).conflicts([
    "content",
    "builtIn",
  ]);
  add("--metrics-url <url>", "where its metrics are, if not at /metrics", parseUrl);
  addContentFlags(command);
  for (const [flags, help, variable] of [
    ["--ticket-secret <secret>", "sign a ticket for each bot with this", "BOSSROOM_TICKET_SECRET"],
    ["--ticket-issuer <iss>", "the issuer that the server expects", "BOSSROOM_TICKET_ISSUER"],
    ["--ticket-audience <aud>", "the audience that it expects", "BOSSROOM_TICKET_AUDIENCE"],
  ] as const) {
    // Not as its default, which the help would print.
    const option = add(flags, `${help} (env: ${variable})`, String);
    command.setOptionValue(option.attributeName(), readVariable(variable));
  }

  command.optionsGroup("Load:");
  add("--rooms <n>", "rooms at once (default: 1)", whole(1, MAX_ROOMS));
  add("--players <n>", "bots in each room", whole(1, MAX_SHIPS), 4);
  add("--mode <id>", "the run to play (default: boss)", String);
  add("--boss <id>", "the boss to fight (default: a random one)", String);
  command.addOption(new Option("--skill <skill>", "how well the bots play").choices(BOT_SKILLS).default("expert"));
  add("--duration <seconds>", "play again and again for this long (default: one run)", whole(1, MAX_SECONDS));
  add("--ramp <seconds>", "open the rooms over this long first", whole(0, MAX_SECONDS), 0);
  add("--time-limit <seconds>", "give up on a run or a search after this long", whole(1, MAX_SECONDS), 1200).conflicts(
    "duration",
  );
  add("--churn <n>", "drops and late joins a minute, in each room", decimal(0, 600), 0);
  add("--latency <ms>", "add this much to each round trip", whole(0, 2000), 0);
  add("--jitter <ms>", "vary the round trip by up to this much either way", whole(0, 2000), 0);
  command.option("--light", "only one bot in each room decodes the state");
  add("--workers <n>", "processes to run the bots in", whole(1, 64), 1);

  command.optionsGroup("Capacity:");
  const ownLimits = THRESHOLD_NAMES.filter((name) => name !== "maxErrors");
  const searchHelp = `add rooms until the server falls behind, from --rooms (default: ${SEARCH.rooms})`;
  command.addOption(new Option("--find-capacity", searchHelp).conflicts(["duration", "ramp", ...ownLimits]));
  add("--up-to <rooms>", `the most rooms to try (default: ${SEARCH.maxRooms})`, whole(1, MAX_ROOMS));
  add("--step-seconds <seconds>", `how long to measure each step (default: ${SEARCH.stepSeconds})`, whole(2, 3600));

  command.optionsGroup("Thresholds, which set the exit code:");
  for (const name of THRESHOLD_NAMES) {
    const { label, unit } = THRESHOLDS[name];
    const flag = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()} <${unit || "n"}>`;
    const help = `${label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}: at ${isCeiling(name) ? "most" : "least"} this`;
    add(flag, help, decimal(0, unit === "%" ? 100 : 1e9), name === "maxErrors" ? 0 : undefined);
  }

  return command
    .optionsGroup("Output:")
    .option("--json", "print the report as JSON, and progress on stderr")
    .option("--html <file>", "write a report with charts");
}

/** What is wrong with flags that are each fine on their own. */
export function findConflict(flags: LoadtestFlags): string | undefined {
  const { url, latency, jitter, findCapacity, rooms = 0, upTo, stepSeconds } = flags;
  if (jitter > latency) return "--jitter cannot be more than --latency.";
  if (latency > 0 && url?.startsWith("https:"))
    return "--latency cannot apply over TLS: it is added by a proxy on 127.0.0.1, which the certificate does not name.";
  if (flags.metricsUrl && !url) return "--metrics-url needs --url as well.";
  if ((flags.ticketIssuer || flags.ticketAudience) && !flags.ticketSecret)
    return "--ticket-issuer and --ticket-audience need --ticket-secret as well.";
  if (!findCapacity && (upTo ?? stepSeconds)) return "--up-to and --step-seconds need --find-capacity as well.";
  if (findCapacity && rooms > (upTo ?? SEARCH.maxRooms)) return "--rooms cannot be more than --up-to.";
  return undefined;
}

export function configOf(flags: LoadtestFlags, url: string): LoadConfig {
  const { players, mode, boss, skill, workers, upTo = SEARCH.maxRooms, stepSeconds = SEARCH.stepSeconds } = flags;
  return {
    url,
    metricsUrl: flags.metricsUrl ?? `${url}/metrics`,
    isOwnServer: flags.url === undefined,
    rooms: flags.rooms ?? (flags.findCapacity ? Math.min(SEARCH.rooms, upTo) : 1),
    ...{ players, mode, boss, skill, workers },
    light: flags.light === true,
    churnPerMinute: flags.churn,
    latencyMs: flags.latency,
    jitterMs: flags.jitter,
    rampSeconds: flags.ramp,
    durationSeconds: flags.duration,
    timeLimitSeconds: flags.timeLimit,
    search: flags.findCapacity ? { maxRooms: upTo, stepSeconds } : undefined,
    limits: Object.fromEntries(THRESHOLD_NAMES.map((name) => [name, flags[name]])),
  };
}

function parseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text.replace(/^ws/i, "http")) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    throw new InvalidArgumentError("It must be a URL such as http://127.0.0.1:2567, with no password or query.");
  return url.href.replace(/\/+$/, "");
}
