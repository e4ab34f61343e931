import { describe, expect, it } from "vitest";
import { checkRecording, checkVectors, TOPICS } from "../../src/conformance/check.ts";
import { differences } from "../../src/conformance/differences.ts";
import type { Recording } from "../../src/conformance/kit.ts";

const compare = (expected: unknown, actual: unknown) => [...differences(expected, actual, "it", 0.002)];
const recordingOf = (...steps: object[]) => ({ steps }) as Recording;
const base64 = (hex: string) => Buffer.from(hex, "hex").toString("base64");

describe("an answer", () => {
  it.each([
    [{ x: 1 }, { x: 1.001, more: 2 }],
    [{ boss: null }, {}],
    [{ on: null }, { on: 0 }],
    [{ bar: null }, { bar: -1 }],
    [{ downed: false, text: "", ships: [] }, { text: null }],
  ])("to %j may be %j", (expected, actual) => {
    expect(compare(expected, actual)).toEqual([]);
  });

  it.each([
    [{ x: 1 }, { x: 1.003 }, "it.x is 1.003, not 1"],
    [{ x: 1 }, { x: "1" }, 'it.x is "1", not 1'],
    [{ x: 0 }, {}, "it.x is missing, not 0"],
    [{ x: 0 }, { x: null }, "it.x is null, not 0"],
    [{ bar: null }, { bar: 0 }, "it.bar is 0, not null"],
    [{ boss: null }, { boss: {} }, "it.boss is {}, not null"],
    [{ downed: false }, { downed: true }, "it.downed is true, not false"],
    [{ ships: [{ x: 1 }] }, { ships: [] }, "it.ships has 0 items, not 1"],
    [{ ships: [] }, { ships: {} }, "it.ships is {}, not []"],
    [{ enemies: { 9: { hp: 1 } } }, { enemies: { 9: { hp: 1 }, 12: {} } }, 'it.enemies should not have ["12"]'],
    [{ enemies: {} }, { enemies: { 12: {} } }, 'it.enemies should not have ["12"]'],
  ])("to %j may not be %j", (expected, actual, mistake) => {
    expect(compare(expected, actual)).toEqual([mistake]);
  });
});

describe("a recording's answers", () => {
  const moving = recordingOf(
    { frame: 0, controls: {}, expect: { sends: [base64("13800000803f")] } },
    { frame: 40, controls: {}, expect: { sends: [base64("13")] } },
  );
  const sending = (...frames: string[]) => frames.map((frame) => ({ sends: [base64(frame)] }));

  it("may write the same inputs in other bytes", () => {
    const answers = sending("138300800000803f", "13800000803f");
    expect(checkRecording(moving, answers, TOPICS)).toEqual({ checked: 2, mistakes: [] });
  });

  it.each([
    ["138301", "Step 1: sends[0].fire is 1, not 0"],
    ["138000", 'Step 1: sends[0] is "the bytes 138000"'],
    ["13bf01", 'Step 1: sends[0] is "the bytes 13bf01"'],
    ["14", 'Step 1: sends[0] is "the bytes 14"'],
  ])("may not send %s in place of the same again", (frame, mistake) => {
    const { mistakes } = checkRecording(moving, sending("13800000803f", frame), TOPICS);
    expect(mistakes).toEqual([expect.stringContaining(mistake)]);
  });

  it.each([[null], [{}], [[{}]]])("may not be %j", (answers) => {
    expect(checkRecording(moving, answers, TOPICS).mistakes).toEqual([
      "It must be a list of 2 answers, one for each step of this version's kit",
    ]);
  });

  it("are checked in the chosen topics alone", () => {
    const recording = recordingOf(
      { receive: "", expect: { state: { tick: 1 }, scene: { tick: 3.5 } } },
      { frame: 0, controls: {}, expect: { scene: { tick: 6 } } },
    );
    const mistakesIn = (topic: (typeof TOPICS)[number]) => checkRecording(recording, [{}, null], [topic]).mistakes;
    expect([mistakesIn("state"), mistakesIn("scene"), mistakesIn("prediction"), mistakesIn("events")]).toEqual([
      ['Step 0: state is missing, not {"tick":1}'],
      ['Step 0: scene is missing, not {"tick":3.5}'],
      ['Step 1: scene is missing, not {"tick":6}'],
      [],
    ]);
  });
});

it("holds a motion vector to a millionth, and takes none that is missing for a null", () => {
  const cases = [0.5, 0.5, null].map((result) => ({ args: [], result }));
  expect(checkVectors({ firstContact: cases }, { firstContact: [0.5000001, 0.50001] })).toEqual({
    checked: 3,
    mistakes: ["firstContact[1] is 0.50001, not 0.5", "firstContact[2] is missing"],
  });
});
