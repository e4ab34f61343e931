import { connect } from "node:net";
import { Protocol } from "@colyseus/core";
import { WebSocket } from "ws";
import { within } from "../../src/deadline.ts";

const HOST = "127.0.0.1";
/** Longer than any of the server's own limits on a request or a join. */
export const PATIENCE_MS = 20_000;
/** The message `secret`, up to its text. */
const SECRET_HEAD = Buffer.from("\x0d\xa6secret\xb6", "latin1");

export interface Answer {
  /** 0 if the server only hung up. */
  status: number;
  body: string;
}

export interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** With `isCutShort` the server is told that no more will come, or it would wait for what a damaged request lacks. */
export async function exchange(port: number, request: Buffer, isCutShort: boolean): Promise<Answer> {
  const socket = connect(port, HOST).on("error", () => {});
  let text = "";
  socket.setEncoding("latin1").on("data", (chunk) => {
    text = (text + chunk).replace(/^HTTP\/1.1 100 .*\r\n\r\n/, "");
    if (text.startsWith("HTTP/1.1 101")) socket.destroy();
  });
  socket[isCutShort ? "end" : "write"](request);
  await patiently("a request", new Promise((resolve) => socket.on("close", resolve))).finally(() => socket.destroy());
  return { status: Number(text.slice(9, 12)), body: text.slice(text.indexOf("\r\n\r\n") + 4) };
}

/** A socket to a room. It decodes no state, so that it takes little of the machine. */
export class RoomSocket {
  readonly sessionId: string;
  handshake: Buffer | undefined;
  secret: string | undefined;
  readonly #socket: WebSocket;
  #pingsAhead = 0;
  #onAnswer = (): void => {};

  constructor(port: number, { processId, roomId, sessionId }: Reservation, query: Record<string, string>) {
    this.sessionId = sessionId;
    const search = new URLSearchParams({ sessionId, ...query });
    this.#socket = new WebSocket(`ws://${HOST}:${port}/${processId}/${roomId}?${search}`, { perMessageDeflate: false });
    this.#socket.on("error", () => {}).on("close", () => this.#onAnswer());
    this.#socket.on("message", (frame: Buffer) => {
      if (frame[0] === Protocol.JOIN_ROOM) this.handshake = frame;
      if (frame[0] === Protocol.JOIN_ROOM || (frame[0] === Protocol.PING && --this.#pingsAhead === 0)) this.#onAnswer();
      if (SECRET_HEAD.equals(frame.subarray(0, SECRET_HEAD.length)))
        this.secret = frame.toString("utf8", SECRET_HEAD.length);
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  get token(): string | undefined {
    return this.handshake?.toString("utf8", 2, 2 + (this.handshake[1] ?? 0));
  }

  /** Resolves to whether the room took it. */
  async opened(): Promise<boolean> {
    await this.#answer("a new socket");
    return this.isOpen;
  }

  send(frame: Uint8Array, isText = false): void {
    if (!this.isOpen) return;
    if (frame[0] === Protocol.PING) this.#pingsAhead++;
    this.#socket.send(frame, { binary: !isText });
  }

  /** Resolves once the server has read all that was sent, or has closed the socket. */
  async settled(): Promise<void> {
    this.send(Uint8Array.of(Protocol.PING));
    if (this.isOpen) await this.#answer("a ping");
  }

  leave(): void {
    this.send(Uint8Array.of(Protocol.LEAVE_ROOM));
  }

  drop(): void {
    this.#socket.terminate();
  }

  #answer(to: string): Promise<void> {
    return patiently(
      to,
      new Promise<void>((resolve) => {
        this.#onAnswer = resolve;
      }),
    );
  }
}

export function patiently<T>(what: string, answer: Promise<T>): Promise<T> {
  return within(PATIENCE_MS, answer, () => new Error(`The server did not answer ${what} in ${PATIENCE_MS / 1000} s.`));
}
