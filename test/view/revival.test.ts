import { expect, it } from "vitest";
import { sceneAt } from "../../src/view/index.ts";
import { startFight } from "../support/fight.ts";
import { snapshot } from "../sync/wire.ts";

it("a ship is being revived only while its progress rises", () => {
  const fight = startFight({ party: [{ x: 0 }, { x: 130 }] });
  const ships = () => sceneAt(snapshot(fight), fight.sim.tick).ships;
  fight.kill(fight.ship());
  fight.seconds(1);
  expect(ships()).toMatchObject([{ beingRevived: true, reviveProgress: 0.41 }, { beingRevived: false }]);
  fight.place(fight.ship(2), { x: 150, y: 0 });
  fight.seconds(0.5);
  expect(ships()[0]).toMatchObject({ beingRevived: false, reviveProgress: 0.21 });
});
