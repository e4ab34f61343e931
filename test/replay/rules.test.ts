import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { RULES_VERSION } from "../../src/sim/rules-version.ts";
import { sceneAt } from "../../src/view/index.ts";

const open = async (version: number) => openReplay(await readFile(`test/fixtures/rules-${version}.replay`));

it("the rules have not changed without a new rules version", async () => {
  const advice =
    "If the change is meant, run `npx tsx scripts/record-rules-fixture.ts`. If this rules version is released, raise RULES_VERSION first.";
  const replay = await open(RULES_VERSION);
  expect(replay.verdict?.result.bossesKilled).toHaveLength(6);
  expect(await verifyReplay(replay), advice).toMatchObject({ status: "verified" });
});

it.each(Array.from({ length: RULES_VERSION }, (_, index) => index + 1))(
  "the replay of rules version %d still plays",
  async (version) => {
    const replay = await open(version);
    const playback = new Playback(replay);
    for (const { tick, detail } of replay.timeline.filter(({ kind }) => kind === "sealed")) {
      await playback.seek(tick + 60);
      const scene = sceneAt(playback.state, playback.state.tick);
      expect(scene.boss?.kind.name).toBe(detail);
      expect(scene.ships).toHaveLength(3);
    }
    expect.hasAssertions();
  },
);

it("the replay of an older rules version is unverifiable, and is not said to differ", async () => {
  expect(await verifyReplay(await open(1))).toMatchObject({ status: "unverifiable" });
});
