import type { ObstacleView, Scene } from "../../src/client/index.ts";
import { type Change, matched } from "./change.ts";

/** The start and end of levels and phases. Unlike other changes, these are valid across a change of map. */
export function runChanges(before: Scene, after: Scene): Change[] {
  if (before.phase === "playing" && after.phase !== "playing") return [{ type: "runEnded" }];
  if (after.level.number !== before.level.number) return [{ type: "levelStarted" }];
  if (after.level.cleared && !before.level.cleared) return [{ type: "levelCleared" }];
  return after.boss && after.boss.phase !== before.boss?.phase ? [{ type: "phaseStarted" }] : [];
}

export function levelChanges(before: Scene, after: Scene): Change[] {
  const changes: Change[] = [];
  for (const [was, pillar] of matched(pillarsOf(before), pillarsOf(after)))
    if (was && !pillar) changes.push({ type: "pillarFell", pillar: was });
  for (const [was, cue] of matched(before.cues, after.cues)) if (cue && !was) changes.push({ type: "cueShown", cue });
  if (matched(before.pings ?? [], after.pings ?? []).some(([was]) => !was)) changes.push({ type: "pinged" });
  if (after.map?.doors.some(({ open }, door) => open !== before.map?.doors[door]?.open))
    changes.push({ type: "doorMoved" });
  return changes;
}

function pillarsOf(scene: Scene): ObstacleView[] {
  return scene.obstacles.filter(({ kind, body }) => kind === "pillar" && !body);
}
