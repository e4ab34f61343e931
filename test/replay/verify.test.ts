import path from "node:path";
import { describe, expect, it } from "vitest";
import { openReplay } from "../../src/replay/format/index.ts";
import { summarise } from "../../src/replay/summary.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { defineAffix, type Mechanic } from "../../src/sim/index.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";

const record = async (boss: string, content = roomContent()) =>
  recordRun(path.join(await scratchFolder(), "run.replay"), { content, seed: "seed", mode: "boss", boss }, 2, 150);
const verify = async (file: Uint8Array, ...mechanics: Mechanic[]) =>
  verifyReplay(
    await openReplay(file),
    mechanics.map((mechanic) => ({ file: "mechanics.ts", mechanic })),
  );

it.each([
  ["paper", "victory"],
  ["reaper", "defeat"],
  ["busy", "aborted"],
])("a run against %s verifies, with its %s", async (boss, outcome) => {
  const { bytes, result } = await record(boss);
  expect(result.outcome).toBe(outcome);
  expect(await verify(bytes)).toEqual({
    status: "verified",
    message: expect.stringContaining("each player's figures"),
  });
  expect((await openReplay(bytes)).verdict?.result).toEqual({ ...result, metadata: null });
});

it("tells the story of a run, with the cause of each death", async () => {
  const { timeline } = summarise(await openReplay((await record("reaper")).bytes));
  expect(timeline.map(({ text }) => text)).toEqual([
    "Bot 1 takes seat 1",
    "Bot 2 takes seat 2",
    "Level 1 (boss)",
    "The arena seals: Reaper",
    "Phase: Only",
    "Bot 1 is downed by Reaper (boss:reaper)",
    "Bot 2 is downed by Reaper (boss:reaper)",
    "The walls fall",
    "Outcome: defeat",
  ]);
});

describe("a changed file", () => {
  it.each([1, 2, 3, 4])("differs at the very tick whose input had field %d changed", async (field) => {
    const changed = await rewrite((await record("busy")).bytes, (_header, _content, segments) => {
      const input = segments[1]?.commands[9]?.[0] as number[];
      input[field] = input[field] === 0 ? 1 : 0;
    });
    expect(await verify(changed)).toMatchObject({ status: "differs", tick: 70 });
  });

  it("differs if a figure, the outcome, the seed or the content was changed, or a player dropped", async () => {
    const { bytes } = await record("busy");
    const edits: [string, Parameters<typeof rewrite>[1]][] = [
      [
        "damageDealt for seat 1",
        (_h, _c, segments) => Object.assign(segments.at(-1)?.verdict?.result.players[0] ?? {}, { damageDealt: 1e6 }),
      ],
      ["outcome", (_h, _c, segments) => Object.assign(segments.at(-1)?.verdict?.result ?? {}, { outcome: "victory" })],
      ["bossesKilled", (_h, _c, segments) => segments.at(-1)?.verdict?.result.bossesKilled.push("busy")],
      [
        "durationSeconds",
        (_h, _c, segments) => Object.assign(segments.at(-1)?.verdict?.result ?? {}, { durationSeconds: 500 }),
      ],
      ["list of players", (_h, _c, segments) => segments.at(-1)?.verdict?.result.players.pop()],
      ["never reaches", (_h, _c, segments) => Object.assign(segments.at(-1)?.verdict ?? {}, { tick: 999 })],
      ["first differs", (header) => Object.assign(header.options, { seed: "other" })],
      ["its content has the hash", (_h, content) => content.packs.push([{ rules: { victoryPause: 9 } }])],
      ["its content is not valid", (_h, content) => content.packs.push([{ nonsense: 1 }])],
    ];
    for (const [text, edit] of edits) {
      expect(await verify(await rewrite(bytes, edit))).toMatchObject({
        status: "differs",
        message: expect.stringContaining(text),
      });
    }
  });
});

describe("what cannot be verified here is never called changed", () => {
  it("another rules version", async () => {
    const other = await rewrite((await record("paper")).bytes, (header) => Object.assign(header, { rulesVersion: 99 }));
    expect(await verify(other)).toEqual({
      status: "unverifiable",
      message: expect.stringContaining("rules version 99"),
    });
  });

  it("custom mechanics that are not loaded, or have been rewritten", async () => {
    const base = { id: "thick", name: "Thick", priority: 1 };
    const thick = defineAffix({ ...base, filterIncomingDamage: (_context, damage) => damage / 2 });
    const rewritten = defineAffix({ ...base, filterIncomingDamage: (_context, damage) => damage / 3 });
    const content = roomContent(
      [{ boss: { id: "dummy", bodies: { core: { health: 1e4, affixes: ["thick"] } } } }],
      [thick],
    );
    const { bytes } = await record("dummy", content);
    expect(await verify(bytes, thick)).toMatchObject({ status: "verified" });
    expect(await verify(bytes)).toEqual({
      status: "unverifiable",
      message: expect.stringContaining('not loaded: affix "thick"'),
    });
    expect(await verify(bytes, rewritten)).toMatchObject({
      status: "unverifiable",
      message: expect.stringContaining("The code of"),
    });
    expect(JSON.stringify((await openReplay(bytes)).content)).not.toContain("=>");
  });
});

it.each([60, 61, 62])("a run that a hook aborted at tick %d verifies up to the fault", async (faultTick) => {
  const brittle = defineAffix({
    id: "brittle",
    name: "Brittle",
    priority: 1,
    onUpdate({ fight }) {
      if (fight.tick === faultTick) throw new Error("broken");
    },
  });
  const content = roomContent(
    [{ boss: { id: "dummy", bodies: { core: { health: 1e4, affixes: ["brittle"] } } } }],
    [brittle],
  );
  const verification = await verify((await record("dummy", content)).bytes, brittle);
  expect(verification).toEqual({
    status: "verified",
    message: `All ${faultTick - 1} ticks match, up to the fault that aborted the run.`,
  });
});
