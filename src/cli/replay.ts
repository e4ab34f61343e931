import { readFile, stat } from "node:fs/promises";
import { Command } from "commander";
import { readSources } from "../content/load.ts";
import { ContentError } from "../content/problem.ts";
import { MAX_UNPACKED_BYTES, openReplay, type Replay, ReplayError } from "../replay/format/index.ts";
import { type ReplaySummary, summarise } from "../replay/summary.ts";
import { type Verification, verifyReplay } from "../replay/verify.ts";
import { type ContentFlags, contentOptionsOf } from "./content-flags.ts";

const EXIT_CODES: Record<Verification["status"], number> = { verified: 0, differs: 1, unverifiable: 2 };
const UNREADABLE = 3;
const LABELS: Record<Verification["status"], string> = {
  verified: "Verified",
  differs: "DIFFERS",
  unverifiable: "Cannot be verified",
};

interface ReplayFlags extends Pick<ContentFlags, "content"> {
  verify?: boolean;
  json?: boolean;
}

export function replayCommand(): Command {
  return new Command("replay")
    .description("Summarise a recorded run, or simulate it again to verify it.")
    .argument("<file>", "a .replay file")
    .option("--verify", "simulate it again; exit 1 if it differs, 2 if it cannot be verified here")
    .option("--content <dir>", "a pack that holds custom mechanics it used", (folder, earlier: string[] = []) => [
      ...earlier,
      folder,
    ])
    .option("--json", "print JSON")
    .action(async (file: string, flags: ReplayFlags) => {
      try {
        await report(await load(file), flags);
      } catch (error) {
        if (!(error instanceof ReplayError)) throw error;
        console.error(plain(`${file}: ${error.message}`));
        process.exitCode = UNREADABLE;
      }
    });
}

async function load(file: string): Promise<Replay> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new ReplayError("There is no such file.");
  if (stats.size > MAX_UNPACKED_BYTES)
    throw new ReplayError("This file is too large for a replay: the limit is 512 MB.");
  return openReplay(await readFile(file));
}

async function report(replay: Replay, flags: ReplayFlags): Promise<void> {
  const summary = summarise(replay);
  const verification = flags.verify ? await verify(replay, flags) : undefined;
  const verdict = verification ? ["", `${LABELS[verification.status]}. ${verification.message}`] : [];
  console.log(
    flags.json
      ? JSON.stringify({ ...summary, verification }, null, 2)
      : [...describe(summary), ...verdict].map(plain).join("\n"),
  );
  process.exitCode = EXIT_CODES[verification?.status ?? "verified"];
}

/** Only the packs' code is used. The content itself comes from the replay. */
async function verify(replay: Replay, { content }: ReplayFlags): Promise<Verification> {
  const { mechanics, problems } = await readSources(contentOptionsOf({ content, builtIn: false }));
  if (problems.length > 0) throw new ContentError(problems);
  return verifyReplay(replay, mechanics);
}

function describe({
  id,
  startedAt,
  mode,
  seed,
  rulesVersion,
  contentHash,
  seconds,
  isCut,
  result,
  timeline,
}: ReplaySummary): string[] {
  const players = result?.players.map(({ name, seat, ship, damageDealt, revives, bot, left }) => {
    const notes = [ship, ...(bot ? ["bot"] : []), ...(left ? ["left"] : [])].join(", ");
    return `  Seat ${seat}  ${name} (${notes}): ${damageDealt} damage, ${revives} ${revives === 1 ? "revive" : "revives"}`;
  });
  return [
    `Run ${id}, started ${startedAt}`,
    `Mode ${mode}, seed ${seed}, content ${contentHash}, rules version ${rulesVersion}`,
    ...(result ? [`Result: ${result.outcome} after ${clock(result.durationSeconds)}`, ...(players ?? [])] : []),
    ...(isCut ? [`The file is cut off at ${clock(seconds)}.`] : []),
    "",
    ...timeline.map(({ second, text }) => `${clock(second).padStart(8)}  ${text}`),
  ];
}

function clock(seconds: number): string {
  const tenths = Math.floor(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** A file may come from anyone, and must not write escape codes to the terminal. */
function plain(line: string): string {
  return line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}
