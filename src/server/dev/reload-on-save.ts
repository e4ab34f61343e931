import { watchPack } from "../../content/files/watch.ts";
import { type ContentOptions, formatProblem } from "../../content/index.ts";
import { BUILT_IN_PACK } from "../../content/load.ts";
import { formatWarning } from "../../content/problem.ts";
import type { ContentReloader } from "../content-reloader.ts";

/** Reloads after each save, and reports how it went. */
export function reloadOnSave(
  reloader: ContentReloader,
  packs: ContentOptions,
  report: (line: string) => void,
): Promise<{ close(): Promise<void> }> {
  return watchPack([...(packs.builtIn === false ? [] : [BUILT_IN_PACK]), ...(packs.folders ?? [])], async () => {
    const reload = await reloader.reload();
    const lines =
      "problems" in reload
        ? ["The content is invalid, so the last good pack stays in play:", ...reload.problems.map(formatProblem)]
        : ["Content reloaded.", ...reload.warnings.map(formatWarning)];
    report(lines.join("\n  "));
  });
}
