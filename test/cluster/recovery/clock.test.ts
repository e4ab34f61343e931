import { it } from "vitest";
import { TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { startStore, stepClock } from "../../server/store/rig.ts";
import { startFight } from "./player.ts";
import { startSite } from "./site.ts";
import { expectResumed } from "./situations.ts";

it("a dead process's lease runs out though the database's clock has just gone back a day", async () => {
  const site = await startSite("--database");
  const owner = await site.start();
  const [player, { store }] = await Promise.all([startFight(site), startStore({ database: site.place })]);
  await site.replace(owner, async () => {
    await owner.stop("SIGKILL");
    await stepClock(store, -86_400_000);
  });
  await expectResumed(player, TICKS_PER_SECOND);
});
