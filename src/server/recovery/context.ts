import type { Logger } from "pino";
import type { ReplayFolder } from "../../replay/folder.ts";
import type { RoomService } from "../../rooms/service.ts";
import type { Store } from "../store/index.ts";

/** What all the parts of recovery share. */
export interface RecoveryContext {
  readonly service: RoomService;
  readonly store: Store;
  readonly log: Logger;
  /** Where replays go, if runs are recorded. */
  readonly replays: ReplayFolder | "store" | undefined;
  /** How long a lease lasts after each renewal. */
  readonly leaseMs: number;
  /** How long a restored run waits for a player. With 0, nothing is restored. */
  readonly resumeSeconds: number;
  /** How much may wait in memory while the store is down. */
  readonly maxUnsavedBytes: number;
  /** Whether a drain may leave rooms in the store for the next start. */
  readonly mayPark: boolean;
}
