import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { assetsCommand } from "../../src/cli/commands/assets.ts";
import { BossroomClient } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import { parseSettings } from "../../src/server/settings/index.ts";
import { bodyWith, load, manifestOf, wav } from "../content/assets/packs.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { runCommand } from "../content/run-command.ts";
import { png } from "../content/tiled/maps.ts";
import { startTestServer } from "../support/server.ts";

const PACK = {
  ...bodyWith({ sprite: "a.png", sound: "a.wav" }),
  "a.png": png(4, 4),
  "a.wav": wav(),
  "b.png": png(5, 5),
};

it("serves what content names, for any page to cache and for none to run, and nothing else", async () => {
  const content = await load(PACK);
  const { url } = await startTestServer({ content });
  const { assetUrl, manifest } = await new BossroomClient(url).catalogue();
  expect(await (await fetch(`${assetUrl}${manifest}`)).json()).toEqual(manifestOf(content));

  const types = [];
  for (const [name, bytes] of content.assets) {
    const response = await fetch(`${assetUrl}${name}`, { headers: { origin: "https://game.example" } });
    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "cache-control": "public, max-age=31536000, immutable",
      "access-control-allow-origin": "*",
      "content-security-policy": "default-src 'none'; sandbox",
      "x-content-type-options": "nosniff",
    });
    types.push(response.headers.get("content-type")?.split(";")[0]);
  }
  expect(types).toEqual(["image/png", "audio/wav", "application/json"]);
  for (const name of ["a.png", "b.png", "all.yaml", "..%2Fall.yaml", "__proto__"])
    expect((await fetch(`${assetUrl}${name}`)).status).toBe(404);
});

it("gives a changed file a new name, and the content no new hash", async () => {
  const [before, after] = [await load(PACK), await load({ ...PACK, "a.png": png(4, 5) })];
  expect([...after.assets.keys()].map((name) => before.assets.has(name))).toEqual([false, true, false]);
  expect(after.hash).toBe(before.hash);
});

it("points clients at a CDN", async () => {
  const { url } = await startTestServer({ content: await load(PACK), assetUrl: "https://cdn.example/game" });
  expect((await new BossroomClient(url).catalogue()).assetUrl).toBe("https://cdn.example/game/");
  for (const assetUrl of ["cdn.example", "javascript:alert(1)", "https://cdn.example/?key=1"])
    expect(() => parseSettings({ assetUrl })).toThrow("--asset-url");
});

it("writes the same files out for one, but not into the pack", async () => {
  const [pack, out] = [tempPack(PACK), path.join(tempPack(), "new")];
  const write = (folder: string) => runCommand(assetsCommand(), folder, "--content", pack, "--no-built-in");
  expect(await write(out)).toMatchObject({ code: 0, out: expect.stringContaining("Wrote 3 files") });
  const written = readdirSync(out).map((name) => [name, readFileSync(path.join(out, name))] as const);
  expect(new Map(written)).toEqual((await loadContent({ folders: [pack], builtIn: false })).assets);
  expect(await write(path.join(pack, "cdn"))).toMatchObject({
    code: 1,
    err: expect.stringContaining("inside the pack"),
  });
});
