import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

/** A way to a loopback port. `cut` breaks every WebSocket without a goodbye, and new ones are still taken. */
export async function startLink(port: number) {
  const sockets: Socket[] = [];
  const webSockets: Socket[] = [];
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    sockets.push(near, far);
    near.on("data", (chunk) => chunk.includes("websocket") && webSockets.push(near, far));
    pipeline(near, far, near, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of webSockets.splice(0)) socket.destroy();
  };
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, cut };
}
