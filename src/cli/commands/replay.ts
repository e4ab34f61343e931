import { readFile, stat } from "node:fs/promises";
import { Command } from "commander";
import { MAX_UNPACKED_BYTES, openReplay, type Replay, ReplayError } from "../../replay/format/index.ts";
import { type ReplaySummary, summarise } from "../../replay/summary.ts";
import type { Verification } from "../../replay/verify.ts";
import type { ContentFlags } from "../flags/content.ts";
import { addTraceFlags, type TraceFlags } from "../flags/trace.ts";
import { repeated } from "../flags/values.ts";

const EXIT_CODES: Record<Verification["status"], number> = { verified: 0, differs: 1, unverifiable: 2 };
const UNREADABLE = 3;
const PICTURE_ONLY =
  "This is a player's copy, with only the picture. The browser game plays it: choose Watch a replay.";
const LABELS: Record<Verification["status"], string> = {
  verified: "Verified",
  differs: "DIFFERS",
  unverifiable: "Cannot be verified",
};

interface ReplayFlags extends Pick<ContentFlags, "content">, TraceFlags {
  verify?: boolean;
  json?: boolean;
}

export function replayCommand(): Command {
  const command = new Command("replay")
    .argument("<file>", "a .replay file")
    .option("--verify", "simulate it again; exit 1 if it differs, 2 if it cannot be verified here, 3 if it is damaged")
    .option("--content <dir>", "a pack that it used: for its mechanics, and a trace's lines", repeated);
  return addTraceFlags(command, "verify it, and print what its scripts did")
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
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new ReplayError(code === "ENOENT" ? "There is no such file." : `This file cannot be read (${code}).`);
  };
  const stats = await stat(file).catch(unreadable);
  if (stats.isDirectory()) throw new ReplayError("This is a folder. Name one of the .replay files in it.");
  if (!stats.isFile()) throw new ReplayError("This is a pipe or a device. Save the replay to a file first.");
  if (stats.size > MAX_UNPACKED_BYTES)
    throw new ReplayError("This file is too large for a replay: the limit is 512 MB.");
  return openReplay(await readFile(file).catch(unreadable));
}

async function report(replay: Replay, flags: ReplayFlags): Promise<void> {
  const summary = summarise(replay);
  // A summary needs neither the content nor the simulation.
  const verifier = flags.verify || flags.trace ? await import("./replay-verify.ts") : undefined;
  const { verification, trace, traceLines = [] } = (await verifier?.verify(replay, flags)) ?? {};
  const verdict = verification ? ["", `${LABELS[verification.status]}. ${verification.message}`] : [];
  console.log(
    flags.json
      ? JSON.stringify({ ...summary, verification, trace }, null, 2)
      : [...describe(summary), ...traceLines, ...verdict].map(plain).join("\n"),
  );
  process.exitCode = EXIT_CODES[verification?.status ?? "verified"];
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
  pictureOnly,
  result,
  timeline,
}: ReplaySummary): string[] {
  const players = result?.players.map(({ name, seat, ship, damageDealt, revives, bot, left, awards }) => {
    const notes = [ship, ...(bot ? ["bot"] : []), ...(left ? ["left"] : [])].join(", ");
    return `  Seat ${seat}  ${name} (${notes}): ${damageDealt} damage, ${revives} ${revives === 1 ? "revive" : "revives"}${listAwards("; awards: ", awards).join("")}`;
  });
  const bosses = result?.bosses?.map(({ id, outcome, seconds }) => `  Boss ${id}: ${outcome} after ${clock(seconds)}`);
  const details = [...(bosses ?? []), ...listAwards("  Awards: ", result?.awards), ...(players ?? [])];
  return [
    `Run ${id}, started ${startedAt}`,
    `Mode ${mode}, ${pictureOnly ? "" : `seed ${seed}, `}content ${contentHash}, rules version ${rulesVersion}`,
    ...(pictureOnly ? [PICTURE_ONLY] : []),
    ...(result ? [`Result: ${result.outcome} after ${clock(result.durationSeconds)}`, ...details] : []),
    ...(isCut ? [`The file is cut off at ${clock(seconds)}.`] : []),
    "",
    ...timeline.map(({ second, text }) => `${clock(second).padStart(8)}  ${text}`),
  ];
}

function listAwards(label: string, awards: Record<string, number> = {}): string[] {
  const named = Object.entries(awards).map(([name, count]) => (count === 1 ? name : `${name} ×${count}`));
  return named.length > 0 ? [label + named.join(", ")] : [];
}

function clock(seconds: number): string {
  const tenths = Math.floor(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** A file may come from anyone, and must not write escape codes to the terminal. */
function plain(line: string): string {
  return line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}
