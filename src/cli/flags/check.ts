import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { DEFAULT_MATRIX } from "../../check/matrix.ts";
import { BOT_SKILLS, type BotSkill } from "../../schema/protocol.ts";
import { MAX_SHIPS } from "../../sim/limits.ts";
import { addContentFlags, type ContentFlags, contentOptionsOf } from "./content.ts";
import { addTraceFlags, type TraceFlags } from "./trace.ts";
import { listOf, oneOf, type Parser, textOf, whole } from "./values.ts";

const DEFAULTS = { ping: 150, limit: 600, hangSeconds: 10, out: "check-replays" };
/** Just short of the hour at which any run is lost. */
const MAX_LIMIT_SECONDS = 3500;

export interface CheckFlags extends ContentFlags, TraceFlags {
  boss?: string[];
  seeds: number;
  seed?: string;
  players?: number[];
  skills?: BotSkill[];
  latencies?: number[];
  loadouts?: string;
  invulnerable?: boolean;
  ping: number;
  limit: number;
  hangSeconds: number;
  jobs: number;
  out: string;
  json?: boolean;
  html?: string;
}

export function addCheckFlags(command: Command): Command {
  const add = (flags: string, help: string, parse: Parser<unknown>, fallback?: unknown): Option => {
    const option = new Option(flags, help).argParser(parse).default(fallback);
    command.addOption(option);
    return option;
  };
  const { seeds, players, skills, latencies } = DEFAULT_MATRIX;

  addContentFlags(command.optionsGroup("Fights:"));
  add("--boss <ids>", "the bosses to check (default: all)", listOf(textOf("an id", 128)));
  add("--seeds <n>", "fights for each party", whole(1, 1000), seeds);
  add("--seed <text>", "play this one seed, and judge no budgets", textOf("a seed", 128)).conflicts("seeds");
  add("--players <list>", `party sizes (default: ${players})`, listOf(whole(1, MAX_SHIPS)));
  add("--skills <list>", `how well the bots play (default: ${skills})`, listOf(oneOf(BOT_SKILLS)));
  add("--latencies <list>", `the bots' round trips, in ms (default: ${latencies})`, listOf(whole(0, 1000)));
  command.option("--loadouts <file|json>", 'what the seats fly, in turn: [{"ship":…,"loadout":{…}}, …]');
  command.option("--invulnerable", "ships take no damage, and no budgets are judged");

  command.optionsGroup("Limits:");
  add("--ping <ms>", "every telegraph must allow for this round trip", whole(0, 5000), DEFAULTS.ping);
  add("--limit <seconds>", "a fight must end within this much game time", whole(1, MAX_LIMIT_SECONDS), DEFAULTS.limit);
  add("--hang-seconds <n>", "give up on a hook after this much real time", whole(1, 3600), DEFAULTS.hangSeconds);
  add("--jobs <n>", "processes to play in", whole(1, 256), availableParallelism());

  command.optionsGroup("Output:");
  add("--out <dir>", "where the replays of failures go", textOf("a folder", 4096), DEFAULTS.out);
  add("--html <file>", "write a report with charts and maps", textOf("a file", 4096));
  addTraceFlags(command, "print what scripts did in each boss's first fight, or in all if it has at most 4");
  return command.option("--json", "print the report as JSON");
}

/** A command with all that decides how a fight is judged, from the environment too, and nothing that selects one. */
export function commandFor(flags: CheckFlags): string[] {
  const { folders = [], builtIn } = contentOptionsOf(flags);
  const changed = (Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]).filter((name) => flags[name] !== DEFAULTS[name]);
  return [
    ...["bossroom", "check"],
    ...folders.flatMap((folder) => ["--content", folder]),
    ...(builtIn ? [] : ["--no-built-in"]),
    ...(flags.loadouts === undefined ? [] : ["--loadouts", flags.loadouts.replace(/[\n\r\t]/g, " ")]),
    ...changed.flatMap((name) => [`--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`, String(flags[name])]),
  ];
}
