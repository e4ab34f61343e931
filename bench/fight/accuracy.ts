import { Decoder } from "@colyseus/schema";
import { courseOf, distance, extrapolate } from "../../src/motion/index.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { ProductFight, referenceContent } from "./product.ts";
import { REFERENCE } from "./workload.ts";

/** Decodes the reference fight as a client would. Both figures are exact for a seed. Await `loadPhysics()` first. */
export function decodeReferenceFight(ticks: number): { patchBytes: number; worstError: number } {
  const fight = new ProductFight(referenceContent(), REFERENCE, "bench");
  const decoder = new Decoder(new BossRoomState());
  const { state } = decoder;
  const { world } = fight.simulation;
  let [patchBytes, worstError] = [0, 0];
  fight.onPatch = (patch): void => {
    decoder.decode(patch);
    const lost = { x: Number.POSITIVE_INFINITY, y: 0 };
    for (const ship of world.ships)
      worstError = Math.max(worstError, distance(state.ships.get(String(ship.id)) ?? lost, ship));
    for (const enemy of world.enemies) {
      const copy = state.enemies.get(String(enemy.id));
      worstError = Math.max(
        worstError,
        distance(copy ? extrapolate(courseOf(copy, state.tick), state.tick) : lost, enemy),
      );
    }
  };
  for (let tick = 0; tick < ticks; tick++) patchBytes += fight.tick();
  fight.dispose();
  return { patchBytes, worstError };
}
