import { Protocol } from "@colyseus/core";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { reserve, sendRaw } from "../server/raw.ts";
import { startBehindNginx } from "./nginx.ts";

/** Of `limit_conn`. */
const CAP = 64;
const AT_ONCE = 11;
/** nginx trusts 127.0.0.1, and no other address of the loopback. */
const STRANGER = "127.0.0.2";

it("behind a TLS terminator, deploy/nginx.conf caps each player's address, which only the terminator can name", async () => {
  const flags = ["--max-players", "8", "--joins-per-minute", "1000", "--rooms-per-minute", "1000", "--max-load", "0"];
  const { a, b, front } = await startBehindNginx(flags);
  /** Takes a seat, and opens its socket through nginx. Gives the upgrade's status. */
  const enter = async (forwardedFor: string, localAddress?: string) => {
    const seat = await reserve(a.url);
    const { publicAddress } = seat as typeof seat & { publicAddress: string };
    const url = `ws://${publicAddress}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
    const socket = new WebSocket(url, { localAddress, headers: { "x-forwarded-for": forwardedFor } });
    onTestFinished(() => socket.terminate());
    return new Promise((resolve, reject) =>
      socket
        .on("error", reject)
        .on("unexpected-response", (_request, { statusCode }) => resolve(statusCode))
        .once("message", () => socket.send(Uint8Array.of(Protocol.JOIN_ROOM), () => resolve(101))),
    );
  };
  const countAdmitted = async (forwardedFor: (index: number) => string, localAddress?: string) => {
    const statuses = [];
    for (let first = 1; first <= CAP + 2; first += AT_ONCE) {
      const entering = Array.from({ length: AT_ONCE }, (_, offset) =>
        enter(forwardedFor(first + offset), localAddress),
      );
      statuses.push(...(await Promise.all(entering)));
    }
    expect(statuses.filter((status) => status !== 101 && status !== 429)).toEqual([]);
    return statuses.filter((status) => status === 101).length;
  };
  const inTurn = (index: number, ...forms: string[]) => forms[index % forms.length] ?? "";

  expect(await countAdmitted((index) => `::ffff:192.0.2.${index}`)).toBe(CAP + 2);
  const [onA = 0, onB = 0] = await Promise.all([a.metric("bossroom_players"), b.metric("bossroom_players")]);
  expect(onA + onB).toBe(CAP + 2);

  const one = "198.51.100.10";
  const ofOne = (index: number) =>
    inTurn(index, one, `${one}:${index}`, `::ffff:${one}`, `203.0.113.${index}, ${one}:${index}, 127.0.0.1:443`);
  expect(await countAdmitted(ofOne)).toBe(CAP);
  const ofHousehold = (index: number) => inTurn(index, `2001:db8:a:a::${index}`, `[2001:db8:a:a:${index}::1]:${index}`);
  expect(await countAdmitted(ofHousehold)).toBe(CAP);
  expect(await countAdmitted((index) => `203.0.113.${index}`, STRANGER)).toBe(CAP);
  // A private address is no proxy until it is named, so what stands before it is not believed.
  expect(await countAdmitted((index) => `203.0.113.${index}, 10.0.0.1`)).toBe(CAP);
  for (const neighbour of ["198.51.100.11:1", "[2001:db8:a:b::1]:1"]) expect(await enter(neighbour)).toBe(101);

  expect((await sendRaw(front.url, { target: "/assets" })).text).toContain("\r\nLocation: /assets/\r\n");
  expect((await sendRaw(front.url, { target: "/catalogue?utm=50%off" })).status).toBe(200);
});

it("the servers' limits go by the address that the terminator gave nginx", async () => {
  const { front } = await startBehindNginx(["--joins-per-minute", "1"]);
  const knock = async (forwardedFor: string) =>
    (await reserve(front.url, {}, "create/boss", { "x-forwarded-for": forwardedFor })).status;
  for (const hop of ["192.0.2.1:1", "192.0.2.2:1", "[2001:db8::1]:1"]) expect(await knock(hop)).toBe(200);
  // The other process may take one more.
  expect([await knock("192.0.2.1:2"), await knock("192.0.2.1:3")]).toContain(429);
});
