import { expect, test } from "vitest";
import { noObservations, type Observations, type Sighting } from "../../chaos/observations.ts";
import { judge } from "../../chaos/verdict.ts";
import type { RunResult } from "../../src/schema/index.ts";

const resultOf = (id: string, changes: Partial<RunResult> = {}) =>
  ({ id, roomId: "room", startedAt: id, outcome: "victory", metadata: { order: 1 }, ...changes }) as RunResult;
const noticeOf = (result: RunResult) => ({ result: { ...result, metadata: null }, saved: true });
const deliveryOf = (result: RunResult, timestamp = "then") => ({
  id: result.id,
  body: JSON.stringify({ timestamp, data: result }),
});
const lineOf = (msg: string, fields: object = {}) => ({ msg, text: msg, ...fields });

/** Two players see each run of one room, and the backend gets each result in every way. */
function sound(results = [resultOf("1"), resultOf("2")]): Observations {
  const sightings = [...results.entries()].flatMap(([index, result]) =>
    [1, 2].map(() => ({ roomId: "room", run: index + 1, told: [noticeOf(result)], wasPlayedOn: false })),
  );
  return {
    ...noObservations(),
    sightings,
    paged: [...results],
    listed: [...results],
    deliveries: [...results, ...results].map((result) => deliveryOf(result)),
    replays: new Map(results.map(({ id }) => [id, {}])),
  };
}

const lastOf = ({ sightings }: Observations) => sightings.at(-1) as Sighting;
const findingsOf = (seen: Observations) =>
  Object.entries(judge(seen)).flatMap(([kind, lines]) => lines.map((line: string) => `${kind}: ${line}`));

function store(seen: Observations, result: RunResult) {
  seen.paged.push(result);
  seen.listed.push(result);
  seen.deliveries.push(deliveryOf(result));
  seen.replays.set(result.id, {});
}

test("finds nothing wrong with sound runs, though each was delivered twice", () => {
  expect(findingsOf(sound())).toEqual([]);
});

test.each(["aborted", "abandoned"] as const)("a run that was %s is lost", (outcome) => {
  expect(findingsOf(sound([resultOf("1", { outcome })]))).toEqual([`lost: Run 1 of room room: it was ${outcome}`]);
});

const untold = { roomId: "room", run: 3, told: [], wasPlayedOn: false };

test.each<[RegExp, (seen: Observations) => unknown]>([
  [/^lost: Run 3 .* no result/, (seen) => seen.sightings.push(untold)],
  [/^lost: Run 3 .* no result/, (seen) => seen.sightings.push({ ...untold, told: [noticeOf(resultOf("3"))] })],
  [
    /^lost: Run 3 .* aborted: It stopped/,
    (seen) => seen.sightings.push(untold) && store(seen, resultOf("3", { outcome: "aborted", reason: "It stopped." })),
  ],
  [/^lost: Run 2 .* lost their session: Gone/, (seen) => Object.assign(lastOf(seen), { told: [], closure: "Gone." })],
  [/^lost: Run 2 .* never told/, (seen) => lastOf(seen).told.pop()],
  [
    /^doubled: Run 2 .* told of 2 results/,
    (seen) => lastOf(seen).told.push(noticeOf(resultOf("3"))) && store(seen, resultOf("3")),
  ],
  [/^doubled: Result 3 .* no run that a player saw/, (seen) => store(seen, resultOf("3"))],
  [
    /^lost: Result 3 .* order was aborted/,
    (seen) => store(seen, resultOf("3", { outcome: "aborted", cancellation: { arrived: 0, missingUsers: [] } })),
  ],
  [/^lost: Run 3: .* without its players/, (seen) => seen.stillInPlay.push("3")],
  [/^doubled: Result 2 .* still in play/, (seen) => seen.stillInPlay.push("2")],
  [/^lost: Room other: its order/, (seen) => seen.ordersLost.push("other")],
  [/^doubled: Run 2 .* played on/, (seen) => Object.assign(lastOf(seen), { wasPlayedOn: true })],
  [
    /^doubled: Run 2 .* not what its players were told/,
    (seen) => Object.assign(lastOf(seen), { told: [noticeOf(resultOf("2", { outcome: "defeat" }))] }),
  ],
  [/^doubled: Result 2 .* 2 different bodies/, (seen) => seen.deliveries.push(deliveryOf(resultOf("2"), "later"))],
  [/^doubled: Result 2 .* paging gave it twice/, (seen) => seen.paged.push(resultOf("2"))],
  [/^doubled: Result 2 .* changed/, (seen) => seen.paged.splice(1, 1, resultOf("2", { outcome: "defeat" }))],
  [/^diverged: Result 2 .* is cut off/, (seen) => seen.replays.set("2", { fault: "its replay is cut off." })],
  [/^diverged: Result 2 .* not checked/, (seen) => seen.replays.delete("2")],
  [
    /^diverged: Result 2: /,
    (seen) => seen.log.push(lineOf("run given up", { runId: "2", why: "Its hash differs at tick 7." })),
  ],
  [/^missingFromPaging: Result 2/, (seen) => seen.paged.pop()],
  [/^missingFromPaging: Result 2/, (seen) => seen.listed.pop()],
  [/^missingFromWebhook: Result 2/, (seen) => Object.assign(seen, { deliveries: [deliveryOf(resultOf("1"))] })],
  [/^errors: unhandled rejection/, (seen) => seen.log.push(lineOf("unhandled rejection"))],
  [/^errors: a ended/, (seen) => seen.errors.push("a ended by itself.")],
])("finds %s, and nothing else", (finding, spoil) => {
  const seen = sound();
  spoil(seen);
  expect(findingsOf(seen)).toEqual([expect.stringMatching(finding)]);
});

test("does not pass a cluster on which nobody played", () => {
  expect(findingsOf(noObservations())).toEqual(["errors: No player saw a run."]);
});
