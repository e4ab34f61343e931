import { SECONDS_PER_TICK } from "../motion/index.ts";
import type { RunResult } from "../schema/index.ts";
import type { Replay } from "./format/index.ts";

export interface ReplaySummary {
  id: string;
  startedAt: string;
  mode: string;
  seed: string;
  rulesVersion: number;
  contentHash: string;
  seconds: number;
  isCut: boolean;
  /** Set for a player's copy, which has no seed and no result. */
  pictureOnly?: boolean | undefined;
  result: RunResult | undefined;
  timeline: { second: number; text: string }[];
}

export function summarise({ header, content, lastTick, isCut, verdict, timeline }: Replay): ReplaySummary {
  const { id, startedAt, rulesVersion, contentHash, options, pictureOnly } = header;
  const mechanics: unknown[] = Array.isArray(content.catalogue.mechanics) ? content.catalogue.mechanics : [];
  const nameOfCause = (cause: string): string => {
    const { name } = Object(mechanics.find((entry) => Object(entry).cause === cause));
    return typeof name === "string" ? `${name} (${cause})` : cause;
  };
  const names = new Map<number | undefined, string>();
  let level = (options.startLevel ?? 1) - 1;
  const lines = timeline.map(({ tick, kind, seat, detail = "" }) => {
    if (kind === "joined") names.set(seat, detail);
    if (kind === "level") level++;
    const who = names.get(seat) ?? `Seat ${seat}`;
    const texts = new Map([
      ["joined", `${who} takes seat ${seat}`],
      ["left", `${who} leaves`],
      ["level", `Level ${level} (${detail})`],
      ["sealed", `The arena seals: ${detail}`],
      ["phase", `Phase: ${detail}`],
      ["downed", `${who} is downed by ${nameOfCause(detail)}`],
      ["revived", `${who} is revived`],
      ["wallsDown", "The walls fall"],
      ["outcome", `Outcome: ${detail}`],
    ]);
    return { second: tick * SECONDS_PER_TICK, text: texts.get(kind) ?? `${kind} ${detail}` };
  });
  const seconds = lastTick * SECONDS_PER_TICK;
  return {
    id,
    startedAt,
    mode: options.mode,
    seed: options.seed,
    rulesVersion,
    contentHash,
    seconds,
    isCut,
    pictureOnly,
    result: verdict?.result,
    timeline: lines,
  };
}
