import { expect, onTestFinished, test } from "vitest";
import { toTicks } from "../../src/motion/index.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { LineLimit } from "../../src/run/trace/line-limit.ts";
import { formatTrace, KEPT_LINES, TraceKeeper } from "../../src/run/trace/whole-trace.ts";
import { loadPhysics } from "../../src/sim/index.ts";
import { roomContent } from "../support/server.ts";

async function traceOf(boss: object, seconds: number, withEvents = false) {
  await loadPhysics();
  const content = roomContent([{ boss: { id: "idol", bodies: { core: { health: 1e6, at: { y: -300 } } }, ...boss } }]);
  const run = startBotRun({ content, seed: "s", mode: "boss", boss: "idol" }, [{ skill: "idle" }, { skill: "idle" }]);
  onTestFinished(() => run.dispose());
  const keeper = new TraceKeeper(withEvents);
  run.simulation.trace((entry) => keeper.hear(entry));
  while (run.simulation.tick < toTicks(seconds)) run.advance();
  const trace = keeper.read();
  return { ...trace, texts: formatTrace(trace).map((text) => text.trim().replace(/#\d+/g, "")) };
}

const once = (...effects: unknown[]) => ({ phases: { only: { loop: false, timeline: effects } } });

test("an effect shows its value in the pack's units, and whom it reached", async () => {
  const effects = [
    { damage: "2 + 1.256", to: "ships" },
    { status: "slowed", to: { of: "ships", where: "it.id > 5" } },
    { spawn: { enemy: "orb" } },
    { let: { first: "ships[0]" } },
    { heal: 1, if: "fight.players == 2 and fight.level > 1" },
    { if: "fight.level == 1", else: ["wipe"] },
    { announce: 'Say\n"hi"' },
    { wait: 1.5 },
  ];
  const { texts, lines } = await traceOf(once(...effects), 1);
  expect(texts[1]).toBe(
    "0.03  0.yaml boss.phases.only.timeline[0]    damage 3.26, to ship 1 + ship 2 [self idol.core]",
  );
  expect(texts.slice(2).map((text) => text.split("    ")[1]?.replace(" [self idol.core]", ""))).toEqual([
    "status slowed, stacks 1, to nobody",
    "spawn orb",
    "let, first ship 1",
    "heal: refused, since fight.level > 1 is false",
    'announce "Say\\n\\"hi\\""',
    "wait 1.5",
  ]);
  expect(JSON.parse(JSON.stringify(lines))).toEqual(lines);
});

test.each([
  ["is refused", { if: "fight.players > 5" }, 3],
  ["fires", {}, 6],
])("a trigger that %s on every tick has a line for each ten seconds, which counts them all", async (_, more, count) => {
  const { lines } = await traceOf(
    { triggers: [{ when: { every: 0.033 }, do: [{ heal: "fight.time" }], ...more }] },
    25,
  );
  expect(lines).toHaveLength(count);
  const triggers = lines.filter(({ type }) => type === "trigger");
  expect(triggers.reduce((sum, { repeats }) => sum + 1 + repeats, 0)).toBe(749);
});

test("what is slower, or happens to another body, is no repeat", async () => {
  const triggers = [{ when: { every: 2 }, do: [{ each: "ships", do: [{ damage: 1, to: "it" }] }] }];
  const { lines } = await traceOf({ triggers }, 5);
  const reached = lines.filter(({ name }) => name === "damage").map(({ details, repeats }) => [details.to, repeats]);
  expect(reached).toEqual([1, 2, 1, 2].map((seat) => [[`ship ${seat}`], 0]));
});

test("events that nothing heard are shown only when asked for", async () => {
  expect((await traceOf({}, 1)).texts).toEqual(["No phase began, and no trigger or effect ran."]);
  expect((await traceOf({}, 1, true)).texts).toContain("0.03  event spawned, target ship 2");
});

test("a long trace keeps both of its ends", () => {
  const keeper = new TraceKeeper();
  for (let tick = 0; tick < 4 * KEPT_LINES; tick++)
    keeper.hear({ type: "phase", tick, phase: `p${tick}`, origin: undefined });
  const texts = formatTrace(keeper.read());
  expect(texts.slice(KEPT_LINES - 1, KEPT_LINES + 2)).toEqual([
    expect.stringMatching(/p4999$/),
    "… 10000 lines left out",
    expect.stringMatching(/p15000$/),
  ]);
  expect(texts).toHaveLength(2 * KEPT_LINES + 1);
});

test("a limit on lines says how many it held back, once the second is over", () => {
  const limit = new LineLimit(3);
  const passed = [0.1, 0.5, 0.9, 1, 2].map((second) => limit.pass(["a", "b"], second));
  expect(passed).toEqual([["a", "b"], ["a"], [], ["… 3 lines left out", "a", "b"], ["a", "b"]]);
});

test("a point is shown as the pack would write it, wherever the arena stands", async () => {
  const { texts } = await traceOf(once({ let: { spot: { x: 100, y: -50 } } }), 1);
  expect(texts[1]).toContain("let, spot (100, -50)");
});
