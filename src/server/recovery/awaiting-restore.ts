import type { MatchMakerDriver } from "@colyseus/core";
import { roomIsAway } from "../../rooms/refusal.ts";

/** Has a room that is between two processes answer 503. Colyseus would say that it is not found, and clients would give up. */
export function refuseAwayRooms(
  driver: MatchMakerDriver,
  isAway: (roomId: string) => Promise<boolean>,
): MatchMakerDriver {
  const findOne = driver.findOne.bind(driver);
  driver.findOne = async (conditions, sort) => {
    const room = await findOne(conditions, sort);
    if (room || conditions.roomId === undefined) return room as never;
    if (await isAway(conditions.roomId)) throw roomIsAway();
    // It may have been listed in between.
    return findOne(conditions, sort) as never;
  };
  return driver;
}
