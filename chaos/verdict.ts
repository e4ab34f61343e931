import { isDeepStrictEqual } from "node:util";
import type { RunResult } from "../src/client/index.ts";
import type { Observations, Sighting } from "./observations.ts";

/** One line for each thing that went wrong. All must be empty. */
export interface Findings {
  lost: string[];
  doubled: string[];
  diverged: string[];
  missingFromPaging: string[];
  missingFromWebhook: string[];
  errors: string[];
}

/** A run as its players saw it, with each result that it turned out to have. */
interface SeenRun {
  name: string;
  sightings: Sighting[];
  results: RunResult[];
}

export function judge(seen: Observations): Findings {
  const results = resultsOf(seen);
  const { runs, strays } = matchResults(seen.sightings, [...results.values()]);
  const absentFrom = (ids: readonly { id: string }[]): string[] =>
    [...results.values()].filter(({ id }) => !ids.some((other) => other.id === id)).map(nameOf);
  const eachRun = (find: (run: SeenRun) => string | undefined): string[] =>
    runs.flatMap((run) => named(run.name, find(run)));
  const eachResult = (find: (result: RunResult) => string | undefined): string[] =>
    [...results.values()].flatMap((result) => named(nameOf(result), find(result)));
  const isMismatch = (why = ""): boolean => /hash|differ/i.test(why);
  return {
    lost: [
      ...eachRun(findLoss),
      ...seen.ordersLost.map((roomId) => `Room ${roomId}: its order was answered, but it was gone before its run.`),
      ...seen.stillInPlay.filter((id) => !results.has(id)).map((id) => `Run ${id}: it is in play without its players.`),
      ...eachResult((result) => result.cancellation && `its order was ${outcomeOf(result)}`),
    ],
    doubled: [
      ...eachRun(findDoubling),
      ...eachResult((result) => findSecondCopy(result, seen)),
      ...strays
        .filter(({ cancellation }) => !cancellation)
        .map((result) => `${nameOf(result)}: it is of no run that a player saw (${outcomeOf(result)}).`),
    ],
    diverged: [
      ...eachResult(({ id, cancellation }) => {
        if (cancellation) return undefined;
        return seen.replays.has(id) ? seen.replays.get(id)?.fault : "its replay was not checked.";
      }),
      ...seen.log.filter(({ why }) => isMismatch(why)).map(({ runId, why }) => `Result ${runId}: ${why}`),
    ],
    missingFromPaging: [...new Set([...absentFrom(seen.paged), ...absentFrom(seen.listed)])],
    missingFromWebhook: absentFrom(seen.deliveries),
    errors: [
      ...seen.errors,
      ...(runs.length === 0 ? ["No player saw a run."] : []),
      ...seen.log.filter(({ msg }) => /unhandled|uncaught/.test(msg)).map(({ text }) => text),
    ],
  };
}

/** By id, every result that the backend got in any way. */
export function resultsOf({ listed, paged, deliveries }: Observations): Map<string, RunResult> {
  const all = [...deliveries.map(({ body }) => deliveredIn(body)), ...paged, ...listed];
  return new Map(all.map((result) => [result.id, result]));
}

/** A run has the results that its players were told of. One whose players were told nothing has its room's next. */
function matchResults(
  sightings: readonly Sighting[],
  results: readonly RunResult[],
): { runs: SeenRun[]; strays: RunResult[] } {
  const runs = new Map<string, SeenRun>();
  for (const sighting of sightings.toSorted((a, b) => a.run - b.run)) {
    const name = `Run ${sighting.run} of room ${sighting.roomId}`;
    runs.set(name, { name, sightings: [...(runs.get(name)?.sightings ?? []), sighting], results: [] });
  }
  const strays = new Set(results.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt)));
  for (const run of runs.values()) {
    run.results = results.filter(({ id }) => toldOf(run).some((told) => told.id === id));
    for (const result of run.results) strays.delete(result);
  }
  for (const run of runs.values()) {
    const next = toldOf(run).length === 0 && [...strays].find(({ roomId }) => roomId === run.sightings[0]?.roomId);
    if (next && strays.delete(next)) run.results = [next];
  }
  return { runs: [...runs.values()], strays: [...strays] };
}

function findLoss({ sightings, results }: SeenRun): string | undefined {
  const unplayed = results.find(({ outcome }) => outcome === "aborted" || outcome === "abandoned");
  const closure = sightings.find((sighting) => sighting.closure !== undefined)?.closure;
  if (results.length === 0) return "it has no result.";
  if (unplayed) return `it was ${outcomeOf(unplayed)}`;
  if (closure !== undefined) return `a player lost their session: ${closure}`;
  if (sightings.some(({ told }) => told.length === 0)) return "a player was never told its result.";
  return undefined;
}

function findDoubling(run: SeenRun): string | undefined {
  const told = toldOf(run);
  const ids = new Set(told.map(({ id }) => id));
  if (ids.size > 1) return `its players were told of ${ids.size} results: ${[...ids].join(", ")}.`;
  if (run.sightings.some(({ wasPlayedOn }) => wasPlayedOn)) return "it was played on after it had been saved.";
  // Players are never sent the metadata.
  const differs = (result: RunResult): boolean =>
    told.some((other) => !isDeepStrictEqual(JSON.parse(JSON.stringify(other)), { ...result, metadata: null }));
  const other = run.results.find(differs);
  return other && `its result, ${other.id}, is not what its players were told.`;
}

function findSecondCopy(
  result: RunResult,
  { deliveries, paged, listed, stillInPlay }: Observations,
): string | undefined {
  if (stillInPlay.includes(result.id)) return "its run is still in play.";
  const withItsId = <T extends { id: string }>(all: readonly T[]): T[] => all.filter(({ id }) => id === result.id);
  const bodies = new Set(withItsId(deliveries).map(({ body }) => body));
  if (bodies.size > 1) return `the webhook got ${bodies.size} different bodies for it.`;
  if (withItsId(paged).length > 1 || withItsId(listed).length > 1) return "paging gave it twice.";
  const copies = [...[...bodies].map(deliveredIn), ...withItsId(paged)];
  return copies.every((copy) => isDeepStrictEqual(copy, result)) ? undefined : "it changed after it was given out.";
}

function toldOf({ sightings }: SeenRun): RunResult[] {
  return sightings.flatMap(({ told }) => told.map(({ result }) => result));
}

function deliveredIn(body: string): RunResult {
  return (JSON.parse(body) as { data: RunResult }).data;
}

function outcomeOf({ outcome, reason }: RunResult): string {
  return reason === undefined ? outcome : `${outcome}: ${reason}`;
}

function nameOf({ id, roomId }: RunResult): string {
  return `Result ${id} of room ${roomId}`;
}

function named(name: string, finding: string | undefined): string[] {
  return finding === undefined ? [] : [`${name}: ${finding}`];
}
