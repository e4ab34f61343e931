import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import type { Problem } from "../../content/problem.ts";
import type { ContentReloader, Reload } from "../content-reloader.ts";
import { ApiError } from "./api-error.ts";
import type { Answer, Route } from "./route.ts";

/** Then a process's id. A subscription ends with its process, so these channels are the live ones. */
const CHANNEL = "bossroom:content:";
/** Short of the API's own limit, so that the answer can say which process was silent. */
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
  const { presence, processId } = matchMaker;
  const answer = async (): Promise<Report> =>
    reloader.canReload ? reportOf(await reloader.reloadAndLog("api")) : { processId, status: "fixed" };
  return subscribeIPC(presence, CHANNEL + processId, answer);
}

export function contentRoutes(reloader: ContentReloader): Route[] {
  const answer = async (): Promise<Answer> => {
    if (!reloader.canReload) throw new ApiError(409, NO_SOURCE);
    // This process goes first, so that a bad pack costs the others nothing.
    const own = await reloader.reloadAndLog("api");
    const processes = [reportOf(own), ...("problems" in own ? [] : await reloadPeers())];
    return failureOf(processes) ?? { status: 200, body: { ...own, processes } };
  };
  return [{ method: "post", path: "/content/reload", answer }];
}

async function reloadPeers(): Promise<Report[]> {
  const { presence, processId: ownId } = matchMaker;
  const ids = (await presence.channels(`${CHANNEL}*`)).map((channel) => channel.slice(CHANNEL.length));
  const ask = (processId: string): Promise<Report> =>
    requestFromIPC<Report>(presence, CHANNEL + processId, "reload", [], PEER_TIMEOUT_MS).catch(() => ({
      processId,
      status: "silent",
    }));
  return Promise.all(ids.filter((id) => id !== ownId).map(ask));
}

function reportOf(reload: Reload): Report {
  const { processId } = matchMaker;
  if ("problems" in reload) return { processId, status: "refused", ...reload };
  return { processId, status: "reloaded", hash: reload.hash, previousHash: reload.previousHash };
}

function failureOf(processes: readonly Report[]): Answer | undefined {
  for (const { status, code, what } of FAILURES) {
    const failed = processes.find((report) => report.status === status);
    if (!failed) continue;
    const problems = "problems" in failed ? failed.problems : undefined;
    return { status: code, body: { code, error: `The process ${failed.processId} ${what}.`, problems, processes } };
  }
  return undefined;
}
