import { matchMaker } from "@colyseus/core";
import type { Problem } from "../../content/problem.ts";
import { listPeers, type Peer, servePeers } from "../cluster/peers.ts";
import type { ContentReloader, Reload } from "../content-reloader.ts";
import { ApiError } from "./api-error.ts";
import type { Route, RouteResult } from "./route.ts";

/** Shorter than the API's own timeout, so that the response can say which process did not answer. */
const PEER_TIMEOUT_MS = 7000;
const NO_SOURCE = 'This server was given its "content" in code. Give createServer "reloadContent" as well.';

/** How it went on one process. */
type Report = { processId: string } & (
  | { status: "reloaded"; hash: string; previousHash: string }
  | { status: "refused"; hash: string; problems: readonly Problem[] }
  | { status: "fixed" | "silent" }
);

/** The first that applies to any process decides the answer. */
const FAILURES = [
  { status: "refused", code: 422, what: "refused the pack, and kept the last good one" },
  { status: "fixed", code: 409, what: 'cannot reload, for want of "reloadContent"' },
  { status: "silent", code: 503, what: "did not answer in time, and may yet reload" },
] as const;

/** Lets the admin API of every other process reload this one. Call it once the server is listening. */
export function shareReloads(reloader: ContentReloader): Promise<void> {
  const { processId } = matchMaker;
  const answer = async (): Promise<Report> =>
    reloader.canReload ? reportOf(await reloader.reloadAndLog("api")) : { processId, status: "fixed" };
  return servePeers("content", answer);
}

export function contentRoutes(reloader: ContentReloader): Route[] {
  const handle = async (): Promise<RouteResult> => {
    if (!reloader.canReload) throw new ApiError(409, NO_SOURCE);
    // This process goes first, so that a bad pack costs the others nothing.
    const own = await reloader.reloadAndLog("api");
    const processes = [reportOf(own), ...("problems" in own ? [] : await reloadPeers())];
    return failureOf(processes) ?? { status: 200, body: { ...own, processes } };
  };
  return [{ method: "post", path: "/content/reload", handle }];
}

async function reloadPeers(): Promise<Report[]> {
  const reload = ({ processId, call }: Peer): Promise<Report> =>
    call<Report>("reload").catch(() => ({ processId, status: "silent" }));
  return Promise.all((await listPeers("content", PEER_TIMEOUT_MS)).map(reload));
}

function reportOf(reload: Reload): Report {
  const { processId } = matchMaker;
  if ("problems" in reload) return { processId, status: "refused", ...reload };
  return { processId, status: "reloaded", hash: reload.hash, previousHash: reload.previousHash };
}

function failureOf(processes: readonly Report[]): RouteResult | undefined {
  for (const { status, code, what } of FAILURES) {
    const failed = processes.find((report) => report.status === status);
    if (!failed) continue;
    const problems = "problems" in failed ? failed.problems : undefined;
    return { status: code, body: { code, error: `The process ${failed.processId} ${what}.`, problems, processes } };
  }
  return undefined;
}
