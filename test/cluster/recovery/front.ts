import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const ANSWER_TIMEOUT_MS = 3000;
const JSON_TYPE = { "content-type": "application/json" };

/**
 * One address that outlives processes. As deploy/nginx.conf does, it gives each join to the next of `ports()`, and passes
 * over one that fails or hangs. Only a lone process's sockets come this way, since a cluster's have addresses of their own.
 */
export async function startFront(ports: () => number[]) {
  let turn = 0;
  const server = createServer(async (request, response) => {
    const join = { method: "POST", headers: JSON_TYPE, body: await text(request).catch(() => "") };
    const all = ports();
    const first = turn++ % all.length;
    for (const port of [...all.slice(first), ...all.slice(0, first)]) {
      try {
        const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
        const answer = await fetch(`http://127.0.0.1:${port}${request.url}`, { ...join, signal });
        const body = await answer.text();
        return void response.writeHead(answer.status, JSON_TYPE).end(body);
      } catch {
        // The next one's turn.
      }
    }
    response.writeHead(502).end();
  });

  const sockets = new Set<Duplex>();
  server.on("upgrade", ({ url, headers }, near) => {
    const [port] = ports();
    if (port === undefined) return void near.destroy();
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    sockets.add(near.on("error", () => far.destroy())).add(far.on("error", () => near.destroy()));
    near.pipe(far).pipe(near);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
