import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, it } from "vitest";
import { splitChunks } from "../../src/replay/format/container.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { KEY } from "../server/admin/api.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent, startTestServer } from "../support/server.ts";
import { bossroom } from "./command.ts";

/** With where each of its chunks begins: the header, the content and three segments. */
async function record(ticks = 150) {
  const options = { content: roomContent(), seed: "seed", mode: "boss", boss: "busy" };
  const { bytes } = await recordRun(path.join(await scratchFolder(), "run.replay"), options, 1, ticks);
  return { bytes, starts: splitChunks(bytes).map(({ packed }) => packed.byteOffset - bytes.byteOffset - 8) };
}

const verify = async (file: Uint8Array) => verifyReplay(await openReplay(file));
const convert = (bytes: Buffer, edit: (text: string) => string) =>
  Buffer.from(edit(bytes.toString("latin1")), "latin1");

it("a file with no whole tick is not verified, unless its run had none", async () => {
  const { bytes, starts } = await record();
  const opening = bytes.subarray(0, starts[2]);
  const emptied = await rewrite(bytes, (_header, _content, segments) => {
    segments.splice(0, 3, { firstTick: 1, commands: [], hashes: [], frames: [], moments: [], isLast: true });
  });
  const padded = Buffer.concat([opening, Buffer.alloc(4096)]);
  for (const file of [opening, bytes.subarray(0, opening.length + 100), padded, emptied])
    await expect(verify(file)).rejects.toThrow("nothing to verify");
  expect(await verify((await record(0)).bytes)).toMatchObject({ status: "verified" });
});

it("damage to a chunk's size is not taken for a cut", async () => {
  const { bytes, starts } = await record();
  for (const start of starts.slice(2)) {
    for (const [offset, more] of [
      [0, bytes.length],
      [0, 2 ** 24],
      [1, bytes.length],
    ] as const) {
      const damaged = Buffer.from(bytes);
      for (let field = 0; field <= offset; field++)
        damaged.writeUInt32LE(damaged.readUInt32LE(start + 4 * field) + more, start + 4 * field);
      // With both sizes of the last chunk gone, nothing is left to tell it by.
      if (offset === 0 || start !== starts.at(-1)) await expect(openReplay(damaged)).rejects.toThrow("corrupt");
    }
  }
  const lostAByte = Buffer.concat([bytes.subarray(0, -100), bytes.subarray(-99)]);
  await expect(openReplay(lostAByte)).rejects.toThrow("corrupt");
});

it("a cut at any byte is never taken for damage", async () => {
  const { bytes, starts } = await record();
  for (let length = starts[0] ?? 0; length < bytes.length; length++) {
    const whole = starts.filter((start) => start <= length).length - 1;
    if (splitChunks(bytes.subarray(0, length)).length !== whole) expect.unreachable(`cut at ${length}`);
  }
});

it("a replay that was treated as text is called corrupt, with the likely cause", async () => {
  const { bytes } = await record();
  const mangled = [
    convert(bytes, (text) => text.replaceAll("\n", "\r\n")),
    convert(bytes, (text) => text.replaceAll("\r", "")),
    Buffer.from(bytes.toString()),
  ];
  for (const file of mangled) await expect(openReplay(file)).rejects.toThrow(/corrupt.*as text/);
});

it.each([
  ["BOSSROOM notes", /^This is not a Bossroom replay\.$/],
  ["BOSSROOM\r\n\r\nTo do", /^This is not a Bossroom replay\.$/],
  ["BOSSROOM_PORT=2567\n", /^This is not a Bossroom replay\.$/],
  ["BOSSROOM\0\0\0\0\0\0", /^This is not a Bossroom replay\.$/],
  ["", /the file is empty/],
  ["\ufeff\n<!DOCTYPE html><h1>502 Bad Gateway</h1>", /a download may have saved/i],
  ['{"code":404,"error":"No replay was found."}', /a download may have saved/i],
])("%j is no replay", async (text, message) => {
  await expect(openReplay(Buffer.from(text))).rejects.toThrow(message);
});

it("the command exits 3 with one line for a file with no tick, for notes and for a folder", async () => {
  const [{ bytes, starts }, folder] = [await record(), await scratchFolder()];
  await writeFile(path.join(folder, "cut"), bytes.subarray(0, starts[2]));
  await writeFile(path.join(folder, "notes"), "BOSSROOM notes\n");
  const runs = ["cut", "notes", "."].map((name) => bossroom("replay", path.join(folder, name), "--verify"));
  expect(await Promise.all(runs)).toEqual(
    [/nothing to verify\.\n$/, /not a Bossroom replay\.\n$/, /is a folder.*\n$/].map((line) => ({
      code: 3,
      output: expect.stringMatching(line),
    })),
  );
});

it("the admin API serves no replay that lacks its header or its content", async () => {
  const [{ bytes, starts }, data] = [await record(), await scratchFolder()];
  const files = {
    ...{ empty: "", magic: bytes.subarray(0, 12), header: bytes.subarray(0, starts[1]), zeros: Buffer.alloc(9000) },
    ...{ content: bytes.subarray(0, (starts[2] ?? 0) - 1), cut: bytes.subarray(0, -1), whole: bytes },
  };
  await mkdir(path.join(data, "replays"));
  const { url } = await startTestServer({ data, adminKey: KEY });
  const served: string[] = [];
  for (const [id, file] of Object.entries(files)) {
    await writeFile(path.join(data, "replays", `${id}.replay`), file);
    const response = await fetch(`${url}/api/results/${id}/replay`, { headers: { authorization: `Bearer ${KEY}` } });
    const body = await response.text();
    if (response.ok) served.push(id);
    else expect([response.status, body]).toEqual([404, expect.stringContaining("is empty or lacks its header")]);
  }
  expect(served).toEqual(["cut", "whole"]);
});
