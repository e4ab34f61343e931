import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";

const PEER_TIMEOUT_MS = 3000;

/** What a process keeps on its own disk, and so has to be asked for. */
type Holding = "results" | "replays";

/** Calls a method of another process. Arguments and answers travel as JSON. */
export type Peer = <Answer>(method: string, ...args: unknown[]) => Promise<Answer>;

export function answerPeers(
  holding: Holding,
  answer: (method: string, args: unknown[]) => Promise<unknown>,
  processId: string = matchMaker.processId,
): Promise<void> {
  return subscribeIPC(matchMaker.presence, channelOf(holding, processId), answer);
}

/** A subscription ends with its process, so the channels are the live processes and nothing goes stale. */
export async function listPeers(holding: Holding): Promise<Peer[]> {
  const channels = await matchMaker.presence.channels(channelOf(holding, "*"));
  return channels.filter((channel) => channel !== channelOf(holding, matchMaker.processId)).map(peerOn);
}

function peerOn(channel: string): Peer {
  return (method, ...args) => requestFromIPC(matchMaker.presence, channel, method, args, PEER_TIMEOUT_MS);
}

function channelOf(holding: Holding, processId: string): string {
  return `bossroom:${holding}:${processId}`;
}
