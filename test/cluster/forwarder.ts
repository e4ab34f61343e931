import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A provider's address on loopback. A connection stays with the port that it first led to. */
export async function startForwarder(firstPort: number) {
  const sockets: Socket[] = [];
  let port = firstPort;
  const server = createServer((inner) => {
    const outer = connect(port, "127.0.0.1");
    for (const socket of [inner, outer]) sockets.push(socket.on("error", () => inner.destroy()));
    inner.pipe(outer).pipe(inner);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    port: (server.address() as AddressInfo).port,
    pointAt: (next: number) => {
      port = next;
    },
    countConnections: () => sockets.length / 2,
    /** The open connections pass nothing on from now, not even their end. */
    silence: () => {
      for (const socket of sockets) socket.unpipe();
    },
  };
}
