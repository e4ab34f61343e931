import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import seedrandom from "seedrandom";

export interface DelayProxyOptions {
  target: { host: string; port: number };
  roundTripMs: number;
  /** Each direction takes `roundTripMs / 2`, plus or minus up to `jitterMs / 2`. */
  jitterMs?: number | undefined;
  seed?: string | number | undefined;
  /** For each direction, shared by all connections. By default there is no limit. */
  bitsPerSecond?: number | undefined;
}

export interface DelayProxy {
  /** On 127.0.0.1. */
  readonly port: number;
  /** All that it has passed on, both ways. */
  readonly bytes: number;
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

/** Connections take turns on a narrow link, with this much each. */
const PACKET_BYTES = 1460;

interface Link {
  stalledUntilMs: number;
  bytes: number;
  nextDelayMs(): number;
}

/** One direction of a narrow link. It books the time for these bytes, and says when they will be through. */
type Bandwidth = (bytes: number) => number;

/** A slow network on loopback. Bytes keep their order, as in TCP, so a late chunk holds up those behind it. */
export async function startDelayProxy(options: DelayProxyOptions): Promise<DelayProxy> {
  const { target, jitterMs = 0, seed = 0, bitsPerSecond } = options;
  let { roundTripMs } = options;
  const random = seedrandom.alea(`delay:${seed}`);
  const link: Link = {
    stalledUntilMs: 0,
    bytes: 0,
    nextDelayMs: () => (roundTripMs + (2 * random() - 1) * jitterMs) / 2,
  };
  const [up, down] = bitsPerSecond === undefined ? [] : [bandwidthOf(bitsPerSecond), bandwidthOf(bitsPerSecond)];
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ ...target, noDelay: true, allowHalfOpen: true });
    for (const socket of [near, far]) sockets.add(socket.once("close", () => sockets.delete(socket)));
    relay(near, far, link, up);
    relay(far, near, link, down);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const cut = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: (server.address() as AddressInfo).port,
    get bytes(): number {
      return link.bytes;
    },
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

function bandwidthOf(bitsPerSecond: number): Bandwidth {
  let freeMs = 0;
  return (bytes) => {
    freeMs = Math.max(freeMs, performance.now()) + (8000 * bytes) / bitsPerSecond;
    return freeMs;
  };
}

function relay(from: Socket, to: Socket, link: Link, bandwidth: Bandwidth | undefined): void {
  const queue: { dueMs: number; unbookedBytes: number; deliver(): void }[] = [];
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
      if (bandwidth && next.unbookedBytes > 0)
        Object.assign(next, { dueMs: bandwidth(next.unbookedBytes), unbookedBytes: 0 });
      else queue.shift()?.deliver();
    }
    throttle();
  };
  const later = (deliver: () => void, unbookedBytes = 0): void => {
    queue.push({ dueMs: performance.now() + link.nextDelayMs(), unbookedBytes, deliver });
    if (timer) throttle();
    else flush();
  };

  from.on("data", (chunk: Buffer) => {
    queuedBytes += chunk.length;
    const size = bandwidth ? PACKET_BYTES : chunk.length;
    for (let start = 0; start < chunk.length; start += size) {
      const packet = chunk.subarray(start, start + size);
      later(() => {
        queuedBytes -= packet.length;
        link.bytes += packet.length;
        to.write(packet);
      }, packet.length);
    }
  });
  from.on("end", () => later(() => to.end()));
  from.on("error", () => later(() => to.destroy()));
  to.on("drain", throttle);
  to.on("close", () => clearTimeout(timer));
}
