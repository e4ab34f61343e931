import { watchPack } from "../content/files/watch.ts";
import { ContentError, type ContentOptions, formatProblem, loadContent } from "../content/index.ts";
import { BUILT_IN_PACK } from "../content/load.ts";
import { formatWarning } from "../content/problem.ts";
import type { RoomService } from "../rooms/service.ts";

/** Gives the rooms the pack anew after each save. An invalid one leaves the last good pack in play, and is reported. */
export function reloadOnSave(
  service: RoomService,
  packs: ContentOptions,
  report: (line: string) => void,
): Promise<{ close(): Promise<void> }> {
  const reload = async (): Promise<void> => {
    try {
      service.content = await loadContent(packs);
      service.problems = [];
      report(["Content reloaded.", ...service.content.warnings.map(formatWarning)].join("\n  "));
    } catch (error) {
      service.problems = error instanceof ContentError ? error.problems.map(formatProblem) : [String(error)];
      report(["The content is invalid, so the last good pack stays in play:", ...service.problems].join("\n  "));
    }
  };
  // One at a time, or a slow reload could finish after a later one and undo it.
  let reloading = Promise.resolve();
  return watchPack([...(packs.builtIn === false ? [] : [BUILT_IN_PACK]), ...(packs.folders ?? [])], () => {
    reloading = reloading.then(reload);
  });
}
