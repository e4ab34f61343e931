import { once } from "node:events";
import { connect } from "node:net";
import { getMessageBytes, matchMaker, Protocol } from "@colyseus/core";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { fieldSizesOf, isAcceptableFrame } from "../../src/colyseus/frames.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { ShipInput } from "../../src/schema/index.ts";
import { expectPlaying } from "../support/process.ts";
import { until } from "../support/server.ts";
import { openSocket, reserve } from "./raw.ts";
import { NO_LIMITS, startWatchedServer } from "./watched.ts";

const hex = (text: string) => Buffer.from(text.replaceAll(" ", ""), "hex");
const name = (text: string) => (0xa0 + text.length).toString(16) + Buffer.from(text).toString("hex");
const READY = `0d ${name("ready")}`;

/** A regular expression made from 60 levels of arrays, each of which holds the one below twice by reference. */
function referenceBomb() {
  const id = (level: number) => level.toString(16).padStart(8, "0");
  let value = `d669${id(0)} 91 a161`;
  for (let level = 1; level <= 60; level++) value = `d669${id(level)} 92 ${value} d670${id(level - 1)}`;
  return hex(`${READY} d47800 92 ${value} a0`);
}

describe("a client is removed, and nobody else notices, when it sends", () => {
  it("a frame that no client has reason to", async () => {
    const server = await startWatchedServer(NO_LIMITS);
    const bystander = await server.fight({ private: true });
    const frames: Record<string, Buffer | string> = {
      "an empty frame": hex(""),
      text: "hello",
      "an unknown opcode": hex("1f"),
      "broken msgpack": hex(`${READY} 93 01`),
      "broken msgpack in a request": hex(`${Protocol.ROOM_REQUEST.toString(16)} 01 ${name("ready")} c1`),
      "an array of four billion": hex(`${READY} dd ffffffff`),
      "references that expand without end": referenceBomb(),
      "no type": hex("0d"),
      "a list as a type": hex("0d 91 01"),
      "a type name cut short": hex(`0d d9 c8 ${"61".repeat(199)}`),
      "an input field that does not exist": hex("13 8e 01"),
      "a type name that is not UTF-8": hex("0d a2 f9 61"),
      "raw bytes": hex(`11 ${name("ready")} 00`),
      "a garbage input": hex("13 ff ff ff"),
      "an input cut short": hex("13 80 00"),
      "an input ring of negative length": hex("14 01 ff"),
      "an input ring with a huge count": hex("94 ce 00 00 00 10 01 00 00 00"),
    };
    for (const [what, frame] of Object.entries(frames)) {
      const { socket, closed } = await openSocket(server.url, await reserve(server.url, { private: true }));
      socket.send(frame);
      expect([what, await closed]).toEqual([what, 4000]);
    }
    expect([await server.refusals("badFrame"), await server.refusals("badMessage")]).toEqual([17, undefined]);
    await expectPlaying(bystander);
    expect(server.logs).toEqual([]);
  });

  it("a frame over 4 KB, or over 300 frames a second", async () => {
    const server = await startWatchedServer();
    const bystander = await server.fight();
    const large = await openSocket(server.url, await reserve(server.url));
    large.socket.send(Buffer.alloc(4097));
    const fast = await openSocket(server.url, await reserve(server.url));
    for (let frame = 0; frame < 2000; frame++) fast.socket.send(hex("13"));
    expect([await large.closed, await fast.closed]).toEqual([1009, 4002]);
    await expectPlaying(bystander);
  });

  it("a bad frame, even if it then ignores the request to close", async () => {
    const server = await startWatchedServer();
    const { hosted } = await server.fight();
    const { socket } = await openSocket(server.url, await reserve(server.url));
    expect(hosted.party.roster.players).toHaveLength(2);
    socket.pause();
    socket.send(hex(`${READY} c1`));
    await until(async () => (await server.refusals("badFrame")) === 1);
    expect(hosted.party.roster.players).toHaveLength(1);
  });
});

// All at once, since each is a wait of several seconds.
it("lets go of those who hold a place or a socket and do nothing with it", async () => {
  const server = await startWatchedServer({ reconnectSeconds: 600 });
  const bystander = await server.fight({ private: true });
  const take = async () => {
    const seat = await reserve(server.url, { private: true });
    return { seat, room: matchMaker.getLocalRoomById(seat.roomId) as BossRoom };
  };
  const neverConnects = async () => {
    const { room } = await take();
    expect(room.runs.current).toBeUndefined();
    await until(() => !server.service.rooms.has(room));
  };
  const leavesSeatsUnused = async () => {
    const { hosted } = await server.play({ boss: "paper" });
    for (let seat = 0; seat < 3; seat++) await reserve(server.url, { boss: "paper" });
    expect(hosted.metadata.freeSeats).toBe(0);
    await until(() => hosted.metadata.freeSeats === 3);
  };
  const neverAcknowledges = async () => {
    const { seat, room } = await take();
    await (await openSocket(server.url, seat, { acknowledge: false })).closed;
    await until(() => !server.service.rooms.has(room));
  };
  const goesHalfOpen = async () => {
    expect(await (await openSocket(server.url, (await take()).seat, { autoPong: false })).closed).toBe(1006);
  };
  const stopsReadingButPongs = async () => {
    const { seat, room } = await take();
    const { socket, isServed } = await openSocket(server.url, seat);
    await isServed();
    socket.pause();
    const pongs = setInterval(() => socket.pong(), 200);
    onTestFinished(() => clearInterval(pongs));
    // An hour's worth of patches, to get past what the kernel will hold.
    for (let message = 0; message < 200; message++) room.broadcastBytes("filler", new Uint8Array(100_000), {});
    await until(() => room.clients.length === 0);
  };
  const sendsOnly = async (text: string) => {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1").resume();
    socket.write(text);
    await once(socket, "close");
  };
  await Promise.all([
    ...[neverConnects, leavesSeatsUnused, neverAcknowledges, goesHalfOpen, stopsReadingButPongs].map((act) => act()),
    ...["", "GET / HTTP/1.1\r\n", "POST /matchmake/create/boss HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"].map(
      sendsOnly,
    ),
  ]);
  expect([await server.refusals("neverJoined"), await server.refusals("notReading")]).toEqual([1, 1]);
  await expectPlaying(bystander);
});

describe("fuzzing", () => {
  const types = fc.constantFrom(
    "ready",
    "ship",
    "addBot",
    "removeBot",
    "dev",
    "chooseUpgrade",
    "ping",
    "message",
    "unknown",
  );
  const messages = fc
    .tuple(types, fc.jsonValue({ maxDepth: 3 }))
    .map(([type, payload]) => Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, type, payload)));

  it("finds no JSON payload that the guard takes for a bad frame, nor one cut short that it lets by", () => {
    const sizes = fieldSizesOf(ShipInput);
    fc.assert(
      fc.property(messages, (frame) => {
        const isBare = frame.length - 1 === 2 + (frame[1] ?? 0) - 0xa0;
        return isAcceptableFrame(frame, sizes) && isAcceptableFrame(frame.subarray(0, -1), sizes) === isBare;
      }),
      { numRuns: 1000 },
    );
  });

  it("finds no frame that ends a fight, even the sender's own", async () => {
    const server = await startWatchedServer(NO_LIMITS);
    const [bystander, teammate] = [await server.fight({ private: true }), await server.fight()];
    const requests = messages.map((frame) => Buffer.from([Protocol.ROOM_REQUEST, 7, ...frame.subarray(1)]));
    const inputs = fc
      .array(
        fc.tuple(
          fc.constantFrom(0x80, 0x81, 0x82, 0x02, 0xc1, 0x8c, 0x8d),
          fc.uint8Array({ minLength: 4, maxLength: 4 }),
        ),
      )
      .map((fields) => Buffer.from([0x13, ...fields.flatMap(([header, value]) => [header, ...value])]));
    const sound = fc.oneof(messages, requests, inputs);
    const damaged = fc
      .tuple(sound, fc.nat(), fc.nat(255))
      .map(([frame, at, byte]) => Buffer.from(frame).fill(byte, at % frame.length, (at % frame.length) + 1));
    const noise = fc
      .tuple(fc.integer({ min: 9, max: 23 }), fc.uint8Array())
      .map(([opcode, rest]) => Buffer.from([opcode, ...rest]));
    const bursts = fc.tuple(fc.array(sound, { maxLength: 8 }), fc.oneof(damaged, noise));
    for (const [frames, last] of fc.sample(bursts, 80)) {
      const { socket, isServed, closed } = await openSocket(
        server.url,
        await reserve(server.url, {}, `joinById/${teammate.room.roomId}`),
      );
      for (const frame of [...frames, last]) socket.send(frame);
      if (await isServed()) socket.send(Uint8Array.of(Protocol.LEAVE_ROOM));
      expect(await closed).toBe(4000);
    }
    await Promise.all([expectPlaying(bystander), expectPlaying(teammate)]);
    expect(teammate.hosted.runs.current?.simulation.violations()).toEqual([]);
    expect(server.logs).toEqual([]);
  });
});
