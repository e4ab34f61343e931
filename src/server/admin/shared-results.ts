import type { ResultPage, Results, StoredResult } from "../results/index.ts";
import { ApiError } from "./api-error.ts";
import { answerPeers, listPeers, type Peer } from "./peers.ts";

const SHARED = ["get", "page", "redeliver"] as const;

type Shelf = Pick<Results, (typeof SHARED)[number]>;

/** Lets the admin API of every other process reach this one's results. Call it once the server is listening. */
export function shareResults(results: Results, processId?: string): Promise<void> {
  const answer = async (asked: string, args: unknown[]): Promise<unknown> => {
    const method = SHARED.find((name) => name === asked);
    if (!method) throw new Error(`Results have no method "${asked}".`);
    return Reflect.apply(results[method], results, args);
  };
  return answerPeers("results", answer, processId);
}

/** Asks every process at once. Only one has the result, so the silence of the others matters only if none does. */
export async function findAnywhere(
  own: Results | undefined,
  method: "get" | "redeliver",
  id: string,
): Promise<StoredResult | undefined> {
  const answers = (await listShelves(own)).map((shelf) => shelf[method](id));
  return Promise.any(answers.map(async (answer) => (await answer) ?? Promise.reject())).catch(() =>
    Promise.all(answers).then(() => undefined, refuseAsIncomplete),
  );
}

export async function pageEverywhere(
  own: Results | undefined,
  after: string,
  limit: number,
): Promise<{ results: StoredResult[]; hasMore: boolean }> {
  const shelves = await listShelves(own);
  const pages = await Promise.all(shelves.map((shelf) => shelf.page({ after, limit: limit + 1 }))).catch(
    refuseAsIncomplete,
  );
  return mergePages(pages, limit);
}

/** Stops at the earliest horizon: past it, a process could yet store a result that the reader would then skip. */
export function mergePages(pages: ResultPage[], limit: number): { results: StoredResult[]; hasMore: boolean } {
  const settled = pages
    .flatMap(({ results }) => results)
    .filter(({ cursor }) => pages.every(({ horizon }) => cursor < horizon))
    .sort((a, b) => (a.cursor < b.cursor ? -1 : 1));
  return { results: settled.slice(0, limit), hasMore: settled.length > limit };
}

async function listShelves(own: Results | undefined): Promise<Shelf[]> {
  const peers = (await listPeers("results")).map(shelfOf);
  if (!own && peers.length === 0) throw new ApiError(409, "This server keeps no results. Start it with --data.");
  return own ? [own, ...peers] : peers;
}

function shelfOf(ask: Peer): Shelf {
  return {
    get: (id) => ask("get", id),
    page: (range) => ask("page", range),
    redeliver: (id) => ask("redeliver", id),
  };
}

function refuseAsIncomplete({ message }: Error): never {
  const cause = message === "ipc_timeout" ? "it does not answer" : message;
  throw new ApiError(503, `The results of one process are out of reach: ${cause}. Try again shortly.`);
}
