import { once } from "node:events";
import { connect } from "node:net";
import { Protocol } from "@colyseus/core";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";

export interface RawRequest {
  method?: string;
  target?: string;
  headers?: Record<string, string | undefined>;
  body?: string;
  localAddress?: string;
}

export const UPGRADE = {
  connection: "upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

/** Sends a request just as it is written, which `fetch` would not. The status is 0 if the server only hung up. */
export function sendRaw(url: string, request: RawRequest) {
  const { method = "GET", target = "/", body = method === "POST" ? "{}" : "", localAddress } = request;
  const { host, hostname, port } = new URL(url);
  const framing = body && { "content-type": "application/json", "content-length": `${body.length}` };
  const headers = Object.entries({ host, connection: "close", ...framing, ...request.headers });
  const lines = headers.flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}\r\n`));
  const socket = connect({ host: hostname, port: Number(port), localAddress });
  socket.write(`${method} ${target} HTTP/1.1\r\n${lines.join("")}\r\n${body}`, "latin1");
  let text = "";
  socket
    .on("error", () => {})
    .on("data", (chunk) => {
      text += chunk;
      if (text.startsWith("HTTP/1.1 101")) socket.destroy();
    });
  return new Promise<{ status: number; text: string }>((resolve) =>
    socket.on("close", () => resolve({ status: Number(text.slice(9, 12)), text })),
  );
}

/** Like `until`, for a condition that costs a request. */
export function poll<T>(condition: () => T | Promise<T>) {
  return vi.waitUntil(condition, { timeout: 30_000, interval: 100 });
}

export async function reserve(url: string, options: object = {}, route = "joinOrCreate/boss", headers = {}) {
  const response = await fetch(`${url}/matchmake/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(options),
  });
  return { ...((await response.json()) as Record<string, string>), status: response.status } as Reservation;
}

type Reservation = Record<"processId" | "roomId" | "sessionId" | "error", string> & { status: number };

/** A bare socket in a room. It sends nothing of its own accord but, by default, the acknowledgement of its join. */
export async function openSocket(url: string, seat: Reservation, { acknowledge = true, autoPong = true } = {}) {
  const address = `${url.replace("http", "ws")}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
  const socket = new WebSocket(address, { autoPong }).on("error", () => {});
  onTestFinished(() => socket.terminate());
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "message");
  if (acknowledge) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  /** Whether the server still answers after all that has been sent. */
  const isServed = () =>
    new Promise<boolean>((resolve) => {
      const onMessage = (frame: Buffer) => {
        if (frame[0] !== Protocol.PING) return;
        socket.off("message", onMessage);
        resolve(true);
      };
      socket.on("message", onMessage).send(Uint8Array.of(Protocol.PING));
      void closed.then(() => resolve(false));
    });
  return { socket, closed, isServed };
}
