import fc from "fast-check";
import { expect, it } from "vitest";
import { BUTTONS } from "../../src/motion/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { holdControls, hostOf, trueShip } from "../client/play.ts";
import { startWatchedServer } from "../server/watched.ts";
import { scratchFolder } from "../support/replay.ts";
import { until } from "../support/server.ts";
import { awardsOf, heroContent, replayOf, runOf, startParty } from "./heroes.ts";

const ROUNDS = 30;
/** With 4 ticks a round, this stays under the 300 frames a second that would close the socket. */
const FRAMES_A_ROUND = 8;

const odd = fc.constantFrom(Number.NaN, Number.POSITIVE_INFINITY, -1e38, 3e38, -0, 1e-40, 2 ** 32, 2 ** 53, -1);
const number = fc.oneof(odd, fc.integer({ min: 0, max: 12 }), fc.double({ min: -20_000, max: 20_000 }));
const point = fc.record({ x: number, y: number });
const anything = fc.oneof(number, point, fc.jsonValue({ maxDepth: 2 }));
/** Mostly what would pass, so that the checks behind the first are reached too. */
const mostly = (sound: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: sound, weight: 5 }, anything);
const seat = fc.integer({ min: 1, max: 3 });
const kind = fc.constantFrom("look", "help");
const message = (name: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.tuple(fc.constant("message"), fc.record({ name: mostly(fc.constant(name)), fields: mostly(fc.record(fields)) }));
const messages = fc.oneof(
  fc.tuple(fc.constant("ping"), fc.record({ kind: mostly(kind), at: point, on: mostly(seat) }, { requiredKeys: [] })),
  message("rally", { spot: mostly(point) }),
  message("vote", { way: mostly(fc.constant("left")), weight: mostly(seat), sure: fc.boolean(), backer: mostly(seat) }),
  fc.tuple(fc.constant("chooseUpgrade"), mostly(fc.constantFrom("keen", "swift", "stout", "mended"))),
  fc.tuple(fc.oneof(fc.constantFrom("ping", "message", "chooseUpgrade"), fc.string({ unit: "grapheme" })), anything),
);
const inputs = fc.record({
  ...{ moveX: number, moveY: number, aim: number, aimDistance: number, ally: number },
  ...Object.fromEntries(BUTTONS.map((button) => [button, fc.boolean()])),
});

it("a seeded flood of odd messages and inputs breaks no invariant, harms no teammate, and verifies", async () => {
  const data = await scratchFolder();
  const server = await startWatchedServer({ content: heroContent(), data });
  const [teammate, ...flooders] = await startParty([server.url, server.url, server.url], { mode: "trek" });
  const { simulation } = runOf(teammate);
  holdControls(teammate, { ability3: true });
  await until(() => trueShip(teammate).casts.length > 0);
  const violations = new Set<string>();
  teammate.on("change", () => {
    if (!simulation.outcome) for (const violation of simulation.violations()) violations.add(violation);
  });

  const frames = fc.sample(fc.tuple(messages, inputs), { seed: 14, numRuns: ROUNDS * FRAMES_A_ROUND * 2 });
  const answers: unknown[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    // The flood goes on through the choice of upgrades.
    if (round === 15) await teammate.send("open");
    const { tick } = teammate.state;
    const asked = flooders.flatMap(({ room }) =>
      frames.splice(0, FRAMES_A_ROUND).map(([[type, payload], controls]) => {
        Object.assign(room.input().data as object, controls);
        room.input().send();
        return room.request(type, payload).catch((error) => error.reason ?? error);
      }),
    );
    answers.push(...(await Promise.all(asked)));
    await until(() => teammate.state.tick >= tick + 4);
  }
  expect(new Set(answers.map((answer) => typeof answer))).toEqual(new Set(["undefined", "string"]));
  expect(Object.keys(awardsOf(flooders[0]))).toEqual(expect.arrayContaining(["pings", "mend", "shot", "hop"]));
  expect(await teammate.ping()).toBeUndefined();
  expect(trueShip(teammate)).toMatchObject({ hp: 100, record: { upgrades: [] } });
  expect(teammate.state.pings.size).toBeLessThanOrEqual(9);
  expect([teammate, ...flooders].map(({ status }) => status)).toEqual(Array(3).fill("connected"));
  expect([[...violations], server.logs]).toEqual([[], []]);

  await hostOf(teammate).close();
  const { replay } = await replayOf(data, (await until(() => teammate.result)).result);
  expect(await verifyReplay(replay)).toMatchObject({ status: "verified" });
});
