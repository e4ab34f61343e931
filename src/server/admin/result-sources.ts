import { isIpcTimeout } from "../../colyseus/matchmaking.ts";
import { listPeers, type Peer, servePeers } from "../cluster/peers.ts";
import type { PageRange, Results, StoredResult } from "../results/index.ts";
import { timeMsOf } from "../store/cursor.ts";
import { matchesFilter, type ResultFilter } from "../store/queries/results.ts";
import { ApiError } from "./api-error.ts";

// With --data, each process has its own results, and the admin API has to gather them from all.

const PEER_METHODS = ["get", "page", "redeliver"] as const;

/** What one process has of a page. */
export interface PagePart {
  /** Oldest first. A process of release 1 ignores the filter. */
  results: StoredResult[];
  /** A watermark: whatever that process stores from now on has a later cursor. */
  horizon: string;
}

interface Query {
  after: string;
  limit: number;
  filter: ResultFilter;
}

interface Page {
  results: StoredResult[];
  next: string;
  hasMore: boolean;
}

/** One process's results. */
type ResultSource = Pick<Results, "get" | "redeliver"> & { page(range: SourceRange): Promise<PagePart> };

/** `horizonMs` asks for a horizon no earlier than that. A process of release 1 ignores it. */
type SourceRange = PageRange & { horizonMs?: number };

/** Later than every cursor. */
const NO_HORIZON = "~";

/** Lets the admin API of every other process reach this one's data folder. Call it once the server is listening. */
export function shareResults(results: Results, processId?: string): Promise<void> {
  const answer = async (asked: string, args: unknown[]): Promise<unknown> => {
    const method = PEER_METHODS.find((name) => name === asked);
    if (!method) throw new Error(`Results have no method "${asked}".`);
    return Reflect.apply(ownSource(results, true)[method], undefined, args);
  };
  return servePeers("results", answer, processId);
}

/** Asks every process at once. Only one has the result, so the silence of the others matters only if none does. */
export async function findOnAnyProcess(
  own: Results | undefined,
  method: "get" | "redeliver",
  id: string,
): Promise<StoredResult | undefined> {
  const answers = (await listSources(own)).map((source) => source[method](id));
  return Promise.any(answers.map(async (answer) => (await answer) ?? Promise.reject())).catch(() =>
    Promise.all(answers).then(() => undefined, refuseAsIncomplete),
  );
}

export async function pageOfAllProcesses(own: Results | undefined, query: Query): Promise<Page> {
  const sources = await listSources(own);
  const read = (horizonMs: number): Promise<PagePart[]> =>
    Promise.all(sources.map((source) => source.page({ ...query, limit: query.limit + 1, horizonMs }))).catch(
      refuseAsIncomplete,
    );
  const parts = await read(0);
  const latest =
    parts
      .flatMap(({ results }) => results.at(-1)?.cursor ?? [])
      .sort()
      .at(-1) ?? "";
  // A process whose clock is ahead, or once was, would have its results held back until the others' clocks got there.
  const isHeldBack = parts.some(({ horizon }) => horizon <= latest);
  return mergePages(isHeldBack ? await read(timeMsOf(latest) + 1) : parts, query);
}

/**
 * Stops at the earliest horizon: past it, a process could yet store a result that the reader would then skip. It stops
 * too where a part was cut off at `limit + 1`, which leaves the page short if that part was not filtered.
 */
export function mergePages(parts: PagePart[], { after, limit, filter }: Query): Page {
  const isBeforeHorizons = (cursor: string): boolean => parts.every(({ horizon }) => cursor < horizon);
  const cuts = parts.flatMap(({ results }) => results[limit]?.cursor ?? []).filter(isBeforeHorizons);
  const seen = parts
    .flatMap(({ results }) => results)
    .filter(({ cursor }) => isBeforeHorizons(cursor) && cuts.every((cut) => cursor <= cut))
    .sort((a, b) => (a.cursor < b.cursor ? -1 : 1));
  const wanted = seen.filter(({ result }) => matchesFilter(result, filter));
  const results = wanted.slice(0, limit);
  const isFull = wanted.length > limit;
  return { results, next: (isFull ? results : seen).at(-1)?.cursor ?? after, hasMore: isFull || cuts.length > 0 };
}

async function listSources(own: Results | undefined): Promise<ResultSource[]> {
  const peers = own?.isShared ? [] : (await listPeers("results")).map(peerSource);
  if (!own && peers.length === 0)
    throw new ApiError(409, "This server keeps no results. Start it with --data or --database.");
  return own ? [ownSource(own, peers.length > 0), ...peers] : peers;
}

function ownSource(results: Results, hasPeers: boolean): ResultSource {
  return {
    get: (id) => results.get(id),
    // The horizon comes first, so that all that is before it can be read.
    page: async (range) => ({
      horizon: hasPeers ? await results.horizon(range.horizonMs) : NO_HORIZON,
      results: await results.page(range),
    }),
    redeliver: (id) => results.redeliver(id),
  };
}

function peerSource(peer: Peer): ResultSource {
  return {
    get: (id) => peer.call("get", id),
    page: (range) => peer.call("page", range),
    redeliver: (id) => peer.call("redeliver", id),
  };
}

function refuseAsIncomplete(error: Error): never {
  const cause = isIpcTimeout(error) ? "it does not answer" : error.message;
  throw new ApiError(503, `Some results are out of reach: ${cause}. Try again shortly.`);
}
