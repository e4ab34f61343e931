import { readFile } from "node:fs/promises";
import { expect, it, onTestFinished } from "vitest";
import { openReplay } from "../../src/replay/format/index.ts";
import { setTheme } from "../../web/assets/theme.ts";
import { groupMarks, type Mark, marksOf } from "../../web/replay/marks.ts";
import { ReplayScenes } from "../../web/replay/replay-scenes.ts";
import { recordDefeat } from "../support/defeat.ts";
import { rewrite } from "../support/replay.ts";

const VOYAGE = "test/fixtures/format-1/data/replays/aad6473f-fa1b-4cfe-b6b4-85b2b975d39a.replay";

async function marksIn(bytes: Uint8Array) {
  const scenes = new ReplayScenes(await openReplay(bytes));
  return { scenes, marks: await marksOf(scenes.replay, (await scenes.sceneAt(1)).kinds) };
}

const wordsOf = ({ player, text }: Mark) => (player ? `${player.name} ${text}` : text);

it("marks each level by name and in the pack's word, each later phase, and who was downed by what", async () => {
  setTheme({ words: { level: "room" } });
  onTestFinished(() => setTheme());
  const { scenes, marks } = await marksIn(await recordDefeat(2));
  expect(marks.map(wordsOf)).toEqual([
    "Room 1",
    "Room 2: The Court · The Judge",
    "Phase: Verdict",
    "Bot 1 is downed by Doom",
    "Bot 2 is downed by Doom",
  ]);
  expect(scenes.replay.timeline.filter(({ kind }) => kind === "level")).toHaveLength(2);

  const shown = [];
  for (const { fromTick } of marks) shown.push(await scenes.sceneAt(fromTick));
  expect(shown.map(({ level }) => level.number)).toEqual([1, 2, 2, 2, 2]);
  expect(shown.map(({ boss }) => boss?.phaseName)).toEqual([undefined, "Hearing", "Verdict", "Verdict", "Verdict"]);
  expect(shown.at(-1)?.ships.map(({ downed }) => downed)).toEqual([false, false]);
});

it("names whoever had the seat at the time, and says no more of a cause than the file knows", async () => {
  const changed = await rewrite(await recordDefeat(1), (_header, _content, [first]) => {
    first?.moments.push(
      { tick: 5, kind: "downed", seat: 1, detail: "ability:lost" },
      { tick: 6, kind: "joined", seat: 1, detail: "Ada" },
      { tick: 7, kind: "downed", seat: 1 },
    );
  });
  const { marks } = await marksIn(changed);
  expect(marks.filter(({ player }) => player).map(wordsOf)).toEqual([
    "Bot 1 is downed by lost",
    "Ada is downed",
    "Ada is downed by Doom",
  ]);
});

it("marks what release 1 stored", async () => {
  const { marks } = await marksIn(await readFile(VOYAGE));
  expect(marks.map(({ tick, text }) => `${tick} ${text}`)).toEqual([
    "1 Level 1",
    "121 Level 2: The Tide",
    "214 Phase: High",
    "364 Phase: Slack",
  ]);
});

it("goes without the mark of a level whose picture is damaged", async () => {
  const damaged = await rewrite(await readFile(VOYAGE), (_header, _content, segments) => {
    Object.assign(segments[2]?.frames[0] ?? {}, { state: { ships: 7 } });
  });
  const { marks } = await marksIn(damaged);
  expect(marks.filter(({ kind }) => kind === "level").map(wordsOf)).toEqual(["Level 1"]);
});

it("groups marks so that none is lost and no two groups start too near", () => {
  const marks = [0, 0, 9, 10, 19, 20, 45].map((tick): Mark => ({ kind: "downed", tick, fromTick: tick, text: "" }));
  expect(groupMarks(marks, 10).map((group) => group.map(({ tick }) => tick))).toEqual([
    [0, 0, 9],
    [10, 19],
    [20],
    [45],
  ]);
});
