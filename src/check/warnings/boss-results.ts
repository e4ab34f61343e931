import type { Content } from "../../sim/definitions/content.ts";
import type { Boss } from "../../sim/definitions/encounter.ts";
import type { Origin } from "../../sim/definitions/script.ts";
import type { FinishedFight, PartySummary } from "../report/summary.ts";

/** What a check has seen of one boss. */
export interface BossResults {
  content: Content;
  boss: Boss;
  parties: readonly PartySummary[];
  /** With the invulnerable ones. */
  fights: readonly FinishedFight[];
  /** False for one named seed, or when a failure cut the fights short: what did not happen then says nothing. */
  isComplete: boolean;
}

/** One about a trigger says where that is written. */
export interface WarningDetail extends Partial<Origin> {
  /** The id of the part of the boss that it is about. */
  subject?: string;
  message: string;
}
