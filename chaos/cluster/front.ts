import { type IncomingMessage, request, type ServerResponse } from "node:http";
import { type Listener, listenOnLoopback } from "./loopback.ts";

const CHECK_EVERY_MS = 250;
const CHECK_LIMIT_MS = 1000;

/**
 * One address for the HTTP requests of a cluster. Like a load balancer it knows only what `/readyz` last said, so some
 * requests do go to a process that has just died or stalled. It tries none of them again.
 */
export async function startFront(listTargets: () => string[]): Promise<Listener & { isReady(url: string): boolean }> {
  const ready = new Set<string>();
  const checking = new Set<string>();
  let turn = 0;

  const check = async (url: string): Promise<void> => {
    checking.add(url);
    const status = await fetch(`${url}/readyz?exclude=load`, { signal: AbortSignal.timeout(CHECK_LIMIT_MS) })
      .then((response) => response.text().then(() => response.status))
      .catch(() => 0);
    if (status === 200) ready.add(url);
    else ready.delete(url);
    checking.delete(url);
  };
  const timer = setInterval(() => {
    const targets = listTargets();
    for (const url of ready) if (!targets.includes(url)) ready.delete(url);
    for (const url of targets) if (!checking.has(url)) void check(url);
  }, CHECK_EVERY_MS);

  const { url, close } = await listenOnLoopback((incoming, outgoing) => {
    const target = [...ready][turn++ % ready.size];
    if (target) pass(target, incoming, outgoing);
    else outgoing.writeHead(503).end();
  });
  return {
    url,
    isReady: (target) => ready.has(target),
    close() {
      clearInterval(timer);
      close();
    },
  };
}

function pass(target: string, incoming: IncomingMessage, outgoing: ServerResponse): void {
  const { method, headers, url: path } = incoming;
  const passed = request(target, { method, headers, path, agent: false }, (answer) => {
    outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
    answer.on("error", () => outgoing.destroy()).pipe(outgoing);
  });
  passed.on("error", () => (outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end()));
  outgoing.on("close", () => passed.destroy());
  incoming.pipe(passed);
}
