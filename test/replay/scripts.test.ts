import { writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, it } from "vitest";
import { replayCommand } from "../../src/cli/commands/replay.ts";
import { loadContent } from "../../src/content/index.ts";
import { openReplay, ReplayError } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import type { RunResult } from "../../src/schema/index.ts";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { runCommand } from "../content/run-command.ts";
import { found } from "../support/fight.ts";
import { GAUNTLET } from "../support/gauntlet.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";

async function recordGauntlet() {
  const file = path.join(await scratchFolder(), "run.replay");
  return { file, ...(await recordRun(file, { content: roomContent(GAUNTLET), seed: "s", mode: "lost" }, 1, 300)) };
}

const forge = (bytes: Uint8Array, edit: (result: RunResult) => void) =>
  rewrite(bytes, (_header, _content, segments) => edit(found(segments.find(({ verdict }) => verdict)?.verdict).result));

it("a forged award, boss, ship or loadout is noticed", async () => {
  const { bytes } = await recordGauntlet();
  const edits: [string, (result: RunResult) => unknown][] = [
    ["awards is", (result) => Object.assign(found(result.awards), { flawless: 1 })],
    ["awards is", (result) => delete result.awards],
    ["awards for seat 1", ({ players }) => Object.assign(found(players[0]?.awards), { stood_fast: 5 })],
    ["bosses is", ({ bosses }) => Object.assign(found(bosses?.[0]), { seconds: 0.1 })],
    ["bosses is", ({ bosses }) => Object.assign(found(bosses?.[1]), { outcome: "victory" })],
    ["ship for seat 1", ({ players }) => Object.assign(found(players[0]), { ship: "hauler" })],
    ["loadout for seat 1", ({ players }) => Object.assign(found(players[0]?.loadout?.modifiers), { damage: 0.5 })],
  ];
  for (const [text, edit] of edits) {
    const verification = await verifyReplay(await openReplay(await forge(bytes, edit)));
    expect(verification).toMatchObject({ status: "differs", message: expect.stringContaining(text) });
  }
  const misshapen = await forge(bytes, (result) => Object.assign(result, { bosses: "all" }));
  await expect(openReplay(misshapen)).rejects.toThrow(ReplayError);
});

it("the summary has each boss's time and the awards", async () => {
  const { out } = await runCommand(replayCommand(), (await recordGauntlet()).file);
  expect(out.split("\n").slice(3, 7)).toEqual([
    "  Boss page: victory after 0:00.5",
    "  Boss tyrant: defeat after 0:00.5",
    "  Awards: bosses_met ×2",
    expect.stringMatching(/^ {2}Seat 1 .*; awards: stood_fast ×4$/),
  ]);
});

const BELL = `boss:
  id: bell
  bodies: { core: { health: 1e6 } }
  triggers:
    - { when: { after: 1 }, do: [win] }
`;

it("a trace has files and lines if the packs are the same, and otherwise fields", async () => {
  const folder = tempPack({ "bell.yaml": BELL });
  const file = path.join(await scratchFolder(), "run.replay");
  await recordRun(
    file,
    { content: await loadContent({ folders: [folder] }), seed: "s", mode: "boss", boss: "bell" },
    1,
    99,
  );
  const trace = (...flags: string[]) => runCommand(replayCommand(), file, "--trace", "--content", folder, ...flags);

  writeFiles(folder, { "bell.yaml": `# A comment moves every line.\n${BELL}` });
  const located = await trace();
  expect(located.out).toContain(`1.03  ${path.join(folder, "bell.yaml")}:6  when after`);
  expect([located.code, located.out.includes("--content")]).toEqual([0, false]);
  expect(JSON.parse((await trace("--json")).out).trace.lines).toMatchObject([
    { type: "trigger", line: 6, tick: 31 },
    { type: "effect", name: "win" },
  ]);

  writeFiles(folder, { "bell.yaml": BELL.replace("after: 1", "after: 2") });
  expect((await trace()).out).toMatch(/1\.03 {2}boss\.triggers\[0\] {2}when after.*pass the packs with --content/s);
});

it("one that differs is traced up to there, and one that cannot be verified says why it is not", async () => {
  const { file, bytes } = await recordGauntlet();
  await writeFile(file, await rewrite(bytes, (_header, _content, [first]) => first?.hashes.fill("0", 20)));
  const differing = await runCommand(replayCommand(), file, "--trace");
  expect(differing).toMatchObject({ code: 1, out: expect.stringMatching(/up to where it differs:.* win /s) });
  expect(differing.out).not.toContain("wipe");

  const old = await runCommand(replayCommand(), "test/fixtures/rules-1.replay", "--trace");
  expect(old).toMatchObject({ code: 2, out: expect.stringMatching(/There is no trace.*rules version 1/s) });
});
