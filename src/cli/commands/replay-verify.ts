import { compileContent } from "../../content/compile.ts";
import { underFingerprint } from "../../content/fingerprint.ts";
import { readSources } from "../../content/load.ts";
import { ContentError } from "../../content/problem.ts";
import type { Replay } from "../../replay/format/index.ts";
import { type Verification, verifyReplay } from "../../replay/verify.ts";
import { formatTrace, type Trace, TraceKeeper } from "../../run/trace/whole-trace.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { type ContentFlags, contentOptionsOf } from "../flags/content.ts";
import type { TraceFlags } from "../flags/trace.ts";

/** The packs give their code and, to a trace, their files' names. The content itself is the replay's. */
export async function verify(
  replay: Replay,
  flags: Pick<ContentFlags, "content"> & TraceFlags,
): Promise<{ verification: Verification; trace?: Trace | undefined; traceLines?: string[] }> {
  const packs = contentOptionsOf({ content: flags.content, builtIn: false });
  const { mechanics, problems } = await readSources(packs);
  if (problems.length > 0) throw new ContentError(problems);
  if (!flags.trace) return { verification: await verifyReplay(replay, mechanics) };
  const keeper = new TraceKeeper(flags.traceEvents);
  const content = await findContent(replay, packs.folders);
  const verification = await verifyReplay(replay, mechanics, { observer: (entry) => keeper.hear(entry), content });
  const trace = verification.status === "unverifiable" ? undefined : keeper.read();
  return { verification, trace, traceLines: ["", ...describeTrace(trace, verification, content !== undefined)] };
}

/** The replay's content, if these folders make it: on top of the built-in pack, or alone. */
export async function findContent(
  { header, content: recorded }: Replay,
  folders: readonly string[],
): Promise<Content | undefined> {
  for (const builtIn of [true, false]) {
    try {
      const sources = await readSources({ folders, builtIn });
      const mechanics = sources.mechanics.map(
        (source, index) => underFingerprint(source, recorded.mechanics[index]?.fingerprint ?? "") ?? source,
      );
      const content = compileContent({ ...sources, mechanics });
      if (content.hash === header.contentHash) return content;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
    }
  }
  return undefined;
}

function describeTrace(trace: Trace | undefined, { status }: Verification, hasFiles: boolean): string[] {
  if (!trace) return ["There is no trace: it takes simulating the run again, which cannot be done here."];
  return [
    status === "differs" ? "Trace, up to where it differs:" : "Trace:",
    ...formatTrace(trace),
    ...(hasFiles ? [] : ["For files and lines, pass the packs with --content, as they were when it was recorded."]),
  ];
}
