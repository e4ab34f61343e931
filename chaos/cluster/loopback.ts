import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface Listener {
  url: string;
  close(): void;
}

export async function listenOnLoopback(onRequest: RequestListener): Promise<Listener> {
  const http = createServer(onRequest).listen(0, "127.0.0.1");
  await once(http, "listening");
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    close: () => http.close().closeAllConnections(),
  };
}
