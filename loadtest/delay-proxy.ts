import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import seedrandom from "seedrandom";

export interface DelayProxyOptions {
  target: { host: string; port: number };
  roundTripMs: number;
  /** Each direction takes `roundTripMs / 2`, plus or minus up to `jitterMs / 2`. */
  jitterMs?: number | undefined;
  seed?: string | number | undefined;
}

export interface DelayProxy {
  /** On 127.0.0.1. */
  readonly port: number;
  /** Holds back every byte, both ways, for this long from now. None is lost. */
  stall(ms: number): void;
  /** For what is sent from now on. */
  setRoundTrip(ms: number): void;
  /** Breaks every open connection, and loses what was on its way. New ones are still taken. */
  cut(): void;
  /** As `cut`, but neither end is told. */
  silence(): void;
  close(): Promise<void>;
}

/** Past this much in flight one way, the sender has to wait, as it would for a full TCP window. */
const WINDOW_BYTES = 1024 * 1024;

interface Link {
  stalledUntilMs: number;
  nextDelayMs(): number;
}

/** A slow network on loopback. Bytes keep their order, as in TCP, so a late chunk holds up those behind it. */
export async function startDelayProxy(options: DelayProxyOptions): Promise<DelayProxy> {
  const { target, jitterMs = 0, seed = 0 } = options;
  let { roundTripMs } = options;
  const random = seedrandom.alea(`delay:${seed}`);
  const link: Link = { stalledUntilMs: 0, nextDelayMs: () => (roundTripMs + (2 * random() - 1) * jitterMs) / 2 };
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ ...target, noDelay: true, allowHalfOpen: true });
    for (const socket of [near, far]) sockets.add(socket.once("close", () => sockets.delete(socket)));
    relay(near, far, link);
    relay(far, near, link);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const cut = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: (server.address() as AddressInfo).port,
    stall: (ms) => {
      link.stalledUntilMs = Math.max(link.stalledUntilMs, performance.now() + ms);
    },
    setRoundTrip: (ms) => {
      roundTripMs = ms;
    },
    cut,
    silence: () => {
      for (const socket of sockets) {
        for (const event of ["data", "end", "error"]) socket.removeAllListeners(event);
        socket.on("error", () => {});
      }
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        cut();
      }),
  };
}

function relay(from: Socket, to: Socket, link: Link): void {
  const queue: { dueMs: number; deliver(): void }[] = [];
  let timer: NodeJS.Timeout | undefined;
  let queuedBytes = 0;

  const throttle = (): void => void (queuedBytes + to.writableLength > WINDOW_BYTES ? from.pause() : from.resume());
  const flush = (): void => {
    timer = undefined;
    for (let next = queue[0]; next && !to.destroyed; next = queue[0]) {
      const waitMs = Math.max(next.dueMs, link.stalledUntilMs) - performance.now();
      if (waitMs > 0) {
        timer = setTimeout(flush, waitMs);
        break;
      }
      queue.shift()?.deliver();
    }
    throttle();
  };
  const later = (deliver: () => void): void => {
    queue.push({ dueMs: performance.now() + link.nextDelayMs(), deliver });
    if (timer) throttle();
    else flush();
  };

  from.on("data", (chunk: Buffer) => {
    queuedBytes += chunk.length;
    later(() => {
      queuedBytes -= chunk.length;
      to.write(chunk);
    });
  });
  from.on("end", () => later(() => to.end()));
  from.on("error", () => later(() => to.destroy()));
  to.on("drain", throttle);
  to.on("close", () => clearTimeout(timer));
}
