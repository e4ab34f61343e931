import path from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chunkBytes, filePrefix } from "../../src/replay/format/container.ts";
import { openReplay, Playback, ReplayError } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";

async function record(ticks: number) {
  const pictures = new Map<number, unknown>();
  const options = { content: roomContent(), seed: "seed", mode: "boss", boss: "busy" };
  const file = path.join(await scratchFolder(), "run.replay");
  const { bytes } = await recordRun(file, options, 2, ticks, (state) => pictures.set(state.tick, state.toJSON()));
  return { bytes, pictures };
}

describe("playback", () => {
  it("shows what the room's state held, played through or sought in any order, whatever the rules version", async () => {
    const { bytes, pictures } = await record(700);
    const replay = await openReplay(await rewrite(bytes, (header) => Object.assign(header, { rulesVersion: 99 })));
    expect(replay.keyframeTicks.filter((tick) => tick !== undefined)).toEqual([1, 301, 601]);
    const playback = new Playback(replay);
    for (const tick of [...pictures.keys(), 5, 655, 299, 301, 300, 1, 699]) {
      await playback.seek(tick);
      expect(playback.state.toJSON()).toEqual(pictures.get(tick % 2 === 0 ? tick - 1 : tick));
    }
    await playback.seek(0);
    expect(playback.state.tick).toBe(1);
    await playback.seek(1e9);
    expect(playback.state.tick).toBe(699);
  });

  it("sets nothing but the state's own fields", async () => {
    const hostile = JSON.parse('{ "__proto__": { "polluted": 1 }, "toJSON": 1, "arena": { "constructor": 1 } }');
    const file = await rewrite((await record(10)).bytes, (_header, _content, [segment]) => {
      segment?.frames.push({ tick: 10, state: hostile }, { tick: 11, state: { ships: 7 } });
    });
    const playback = new Playback(await openReplay(file));
    await playback.seek(10);
    expect(playback.state.toJSON().arena.state).toBe("locked");
    expect(Reflect.get(playback.state, "polluted")).toBeUndefined();
    await expect(playback.seek(11)).rejects.toThrow(/corrupt: the frame of tick 11/);
  });
});

it("a file cut off by a crash plays and verifies up to the cut", async () => {
  const { bytes, pictures } = await record(200);
  const cut = bytes.subarray(0, bytes.length - 20);
  const padded = Buffer.concat([
    await rewrite(bytes, (_header, _content, segments) => void segments.pop()),
    Buffer.alloc(4096),
  ]);
  for (const file of [cut, padded]) {
    const replay = await openReplay(file);
    expect(replay).toMatchObject({ isCut: true, lastTick: 180, verdict: undefined });
    const playback = new Playback(replay);
    await playback.seek(200);
    expect(playback.state.toJSON()).toEqual(pictures.get(179));
    expect(await verifyReplay(replay)).toMatchObject({
      status: "verified",
      message: expect.stringContaining("none to confirm"),
    });
  }
});

describe("refusals", () => {
  const withChunks = (...chunks: Uint8Array[]) => Buffer.concat([filePrefix(), ...chunks]);
  const zeros = gzipSync(Buffer.alloc(20_000_000));

  it.each([
    ["an empty file", Buffer.alloc(0), "not a Bossroom replay"],
    ["a foreign file", Buffer.from("PK\u0003\u0004 and so on and so on"), "not a Bossroom replay"],
    ["a newer format", Buffer.from("BOSSROOM\u0002\0\0\0"), "format version 2"],
    ["a file with no run in it", withChunks(), "cut off before the run began"],
    [
      "too much in all",
      withChunks(...Array(9).fill(chunkBytes({ packed: zeros, unpackedBytes: 60e6 }))),
      "the limit is 512 MB",
    ],
    [
      "a chunk that lies about its size",
      withChunks(...Array(2).fill(chunkBytes({ packed: zeros, unpackedBytes: 9 }))),
      "corrupt",
    ],
  ])("%s", async (_name, file, text) => {
    await expect(openReplay(file)).rejects.toMatchObject({
      name: "ReplayError",
      message: expect.stringContaining(text),
    });
  });

  it("a missing segment", async () => {
    const file = await rewrite((await record(200)).bytes, (_header, _content, segments) => void segments.splice(1, 1));
    await expect(openReplay(file)).rejects.toThrow("does not follow on from tick 60");
  });

  it("any one changed byte is refused, read as a cut, or in a part of gzip that carries nothing", async () => {
    const { bytes } = await record(70);
    const whole = JSON.stringify(await openReplay(bytes));
    const damage = fc.asyncProperty(
      fc.nat(bytes.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (offset, flip) => {
        const damaged = Buffer.from(bytes);
        damaged[offset] = (damaged[offset] ?? 0) ^ flip;
        const opened = await openReplay(damaged).catch((error: unknown) => error);
        expect(
          opened instanceof ReplayError || Reflect.get(Object(opened), "isCut") || JSON.stringify(opened) === whole,
        ).toBe(true);
      },
    );
    await fc.assert(damage, { numRuns: 40 });
  });
});
