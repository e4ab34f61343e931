import type { MatchMakerDriver } from "@colyseus/core";
import { roomAwaitsRestore } from "../../rooms/refusal.ts";

/** Answers 503 for a room that awaits its restore. Colyseus would say "not found", and clients would give up. */
export function refuseWhileAwaitingRestore(
  driver: MatchMakerDriver,
  isAwaitingRestore: (roomId: string) => Promise<boolean>,
): MatchMakerDriver {
  const findOne = driver.findOne.bind(driver);
  driver.findOne = async (conditions, sort) => {
    const room = await findOne(conditions, sort);
    if (room || conditions.roomId === undefined) return room as never;
    if (await isAwaitingRestore(conditions.roomId)) throw roomAwaitsRestore();
    // It may have been listed in between.
    return findOne(conditions, sort) as never;
  };
  return driver;
}
