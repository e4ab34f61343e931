import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { startDelayProxy } from "../../loadtest/delay-proxy.ts";

async function echoBehindProxy(roundTripMs: number, jitterMs = 0, bitsPerSecond?: number) {
  const echo = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
    socket.on("error", () => {}).pipe(socket),
  );
  await once(echo.listen(0, "127.0.0.1"), "listening");
  const target = { host: "127.0.0.1", port: (echo.address() as AddressInfo).port };
  const proxy = await startDelayProxy({ target, roundTripMs, jitterMs, seed: 1, bitsPerSecond });
  onTestFinished(async () => {
    await proxy.close();
    echo.close();
  });
  const dial = () => connect({ host: "127.0.0.1", port: proxy.port, noDelay: true }).on("error", () => {});
  return { echo, proxy, dial };
}

/** Only ever held to a lower bound, which a busy machine cannot break. */
async function roundTripMs(socket: ReturnType<typeof connect>, startMs = performance.now()) {
  socket.write("x");
  await once(socket, "data");
  return performance.now() - startMs;
}

const closing = (socket: ReturnType<typeof connect>) => new Promise((resolve) => socket.resume().on("close", resolve));

describe("the delay proxy", () => {
  it("takes at least the round trip less the jitter", async () => {
    const socket = (await echoBehindProxy(60, 20)).dial();
    for (let trip = 0; trip < 4; trip++) expect(await roundTripMs(socket)).toBeGreaterThanOrEqual(40);
  });

  it("shares a narrow link among its connections, and counts their bytes both ways", async () => {
    const { proxy, dial } = await echoBehindProxy(0, 0, 800_000);
    const [sent, startMs] = [randomBytes(10_000), performance.now()];
    expect(await Promise.all([dial(), dial()].map((socket) => buffer(socket.end(sent))))).toEqual([sent, sent]);
    expect(performance.now() - startMs).toBeGreaterThanOrEqual(200);
    expect(proxy.bytes).toBe(40_000);
  });

  it("keeps every byte in order under jitter, past its window and up to the end of the stream", async () => {
    const socket = (await echoBehindProxy(20, 20)).dial();
    const sent = randomBytes(4_000_000);
    socket.end(sent);
    expect((await buffer(socket)).equals(sent)).toBe(true);
  });

  it("holds bytes through a stall, and then delivers them", async () => {
    const { proxy, dial } = await echoBehindProxy(0);
    const startMs = performance.now();
    proxy.stall(150);
    expect(await roundTripMs(dial(), startMs)).toBeGreaterThanOrEqual(150);
  });

  it("cuts both ends of open connections, and takes new ones", async () => {
    const { echo, proxy, dial } = await echoBehindProxy(10);
    const near = dial();
    const [[far]] = await Promise.all([once(echo, "connection"), roundTripMs(near)]);
    proxy.cut();
    await Promise.all([closing(near), closing(far)]);
    expect(await roundTripMs(dial())).toBeGreaterThanOrEqual(10);
  });

  it("closes a connection whose target is down", async () => {
    const { echo, dial } = await echoBehindProxy(10);
    await once(echo.close(), "close");
    const socket = dial();
    await closing(socket);
    expect(socket.bytesRead).toBe(0);
  });
});
