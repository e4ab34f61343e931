import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";

// Calls between processes, over Colyseus's presence. A process listens on one channel for each topic that it serves.

export type Topic = "process" | "results" | "replays" | "content";

/** Another process. Arguments and answers travel as JSON. */
export interface Peer {
  readonly processId: string;
  call<Answer>(method: string, ...args: unknown[]): Promise<Answer>;
}

const TIMEOUT_MS = 3000;

export function channelOf(topic: Topic, processId: string): string {
  return `bossroom:${topic}:${processId}`;
}

export function servePeers(
  topic: Topic,
  handle: (method: string, args: unknown[]) => unknown,
  processId: string = matchMaker.processId,
): Promise<void> {
  return subscribeIPC(matchMaker.presence, channelOf(topic, processId), handle);
}

export function peerOf(topic: Topic, processId: string, timeoutMs: number): Peer {
  const channel = channelOf(topic, processId);
  return {
    processId,
    call: (method, ...args) => requestFromIPC(matchMaker.presence, channel, method, args, timeoutMs),
  };
}

/** The other processes that serve a topic. A subscription ends with its process, so the list is never stale. */
export async function listPeers(topic: Topic, timeoutMs = TIMEOUT_MS): Promise<Peer[]> {
  const prefix = channelOf(topic, "");
  const processIds = (await matchMaker.presence.channels(`${prefix}*`)).map((channel) => channel.slice(prefix.length));
  return processIds.filter((id) => id !== matchMaker.processId).map((id) => peerOf(topic, id, timeoutMs));
}
