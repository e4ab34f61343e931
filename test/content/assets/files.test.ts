import path from "node:path";
import { expect, it } from "vitest";
import { compileContent } from "../../../src/content/compile.ts";
import { loadContent } from "../../../src/content/index.ts";
import { readSources } from "../../../src/content/load.ts";
import { startBotRun } from "../../../src/run/bot-run.ts";
import { hashWorld } from "../../../src/sim/hash.ts";
import { type Content, loadPhysics } from "../../../src/sim/index.ts";
import { tinyData } from "../../check/packs.ts";
import { symlink } from "../../support/windows.ts";
import { tempPack } from "../files/temp-pack.ts";
import { png } from "../tiled/maps.ts";
import { bodyWith, framesNamed, load, manifestOf, problemsOf, wav } from "./packs.ts";

const FILES = { "art/a.png": png(8, 8), "sounds/a.wav": wav() };
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';

it("gives every kind of definition its assets, and holds no file that none names", async () => {
  const [sprite, sound] = [{ sprite: "a.png" }, { sound: "a.wav" }];
  const data = tinyData(
    {
      assets: { music: "a.wav" },
      bodies: { core: { health: 9, assets: sprite } },
      abilities: { blow: { pattern: "zone", assets: { impact: "a.png" } } },
      phases: { only: { assets: sound, timeline: [{ cast: "blow" }, { cue: "omen" }, { wait: 9 }] } },
    },
    {
      ships: { scout: { weapon: "gun", radius: 21, assets: sprite } },
      weapons: { gun: { cooldown: 1, assets: { icon: "a.png" }, bullet: { speed: 9, assets: sound } } },
      statuses: { dazed: { duration: 1, assets: sprite } },
      cues: { omen: { assets: sprite } },
      runs: { long: { assets: sound, levels: [{ kind: "normal" }, { kind: "boss", assets: { backdrop: "a.png" } }] } },
      game: { logo: "a.png", sounds: { hit: { file: ["a.wav", "a.wav"], vary: 0.1 } } },
    },
  );
  const content = await load({
    "all.yaml": JSON.stringify(data),
    ...FILES,
    "art/unused.png": png(3, 3),
    "notes.txt": "",
  });
  const { definitions, game, files } = manifestOf(content);
  expect(Object.keys(definitions).sort()).toEqual([
    ...["ability:dummy.blow", "boss:dummy", "bullet:0", "cue:omen", "enemy:dummy.core", "level:long.2"],
    ...["phase:dummy.only", "run:long", "ship:scout", "status:dazed", "weapon:gun"],
  ]);
  expect(definitions["ship:scout"]?.radius).toBe(21);
  expect(definitions["boss:dummy"]?.icon).toEqual(definitions["enemy:dummy.core"]?.sprite);
  expect(game.sounds?.hit).toEqual({ files: Array(2).fill(expect.stringMatching(/\.wav$/)), volume: 1, vary: 0.1 });
  expect(Object.values(files).sort()).toEqual(
    Object.values(FILES)
      .map(({ length }) => length)
      .sort(),
  );
  expect([...content.assets.keys()]).toEqual([...Object.keys(files), content.manifest]);
});

it("has no manifest without assets", async () => {
  expect(await load(bodyWith({}))).toMatchObject({ manifest: undefined, assets: new Map() });
});

it("finds a file beside the content, then in the pack, its usual folder and a pack beneath", async () => {
  const beneath = tempPack({ "base.yaml": "statuses: { x: { duration: 1 } }", "art/a.png": png(1, 1) });
  const places = ["bosses/a.png", "a.png", "art/a.png"];
  for (const [skipped, width] of [4, 3, 2, 1].entries()) {
    const images = Object.fromEntries(places.map((place, at) => [place, png(4 - at, 1)]).slice(skipped));
    const pack = tempPack({ "bosses/all.yaml": bodyWith({ sprite: "a.png" })["all.yaml"] ?? "", ...images });
    expect(manifestOf(await loadContent({ folders: [beneath, pack], builtIn: false })).sheets[0]?.[0]?.width).toBe(
      width,
    );
  }
});

it.each([
  [
    { sprite: "b.png" },
    {},
    /core\.assets\.sprite: The sprite "b.png" is not beside this file.* The nearest is "art\/a.png"/,
  ],
  [
    { dieSound: "b.wav" },
    {},
    /The sound "b.wav" is not beside this file.* sounds folder. The nearest is "sounds\/a.wav"/,
  ],
  [{ sprite: "A.PNG" }, {}, /differs in upper and lower case from the file "art\/a.png"/],
  [{ sprite: "../a.png" }, {}, /leaves the pack/],
  [{ sprite: "/etc/hostname" }, {}, /leaves the pack/],
  [{ sound: "https://example.com/a.wav" }, {}, /leaves the pack/],
  [{ sprite: "b.svg" }, { "b.svg": SVG }, /"b.svg" is of a type that is not supported. Save it as PNG/],
  [{ sprite: "b.png" }, { "b.png": SVG }, /"b.png" is damaged/],
  [{ sprite: "b.png" }, { "b.png": png(8, 8).subarray(0, 40) }, /"b.png" is damaged/],
  [
    { sprite: "b.jpg" },
    { "b.jpg": Buffer.from("ffd8ffc0000b080008000801011100ffda0002aa", "hex") },
    /stops short of its end/,
  ],
  [{ sound: "b.wav" }, { "b.wav": wav().subarray(0, 400) }, /stops short of its end/],
  [{ sprite: "b.aseprite" }, { "b.aseprite": "" }, /an editor's own file. Export a sheet/],
  [{ sprite: "b.png" }, { "b.png": png(8193, 1) }, /limit of 8,192 pixels a side/],
  [{ sprite: "all.yaml" }, {}, /of a type that is not supported/],
  [{ sprite: "art" }, {}, /of a type that is not supported/],
  [{ sound: "b.mid" }, { "b.mid": "MThd" }, /of a type that is not supported. Save it as Ogg/],
  [{ sound: "b.ogg" }, { "b.ogg": "version https://git-lfs.github.com/spec/v1" }, /only a Git LFS pointer/],
  [{ sound: "b.ogg" }, { "b.ogg": "" }, /is damaged/],
  [{ sprit: "a.png" }, {}, /Did you mean "sprite"/],
  [{ music: "a.wav" }, {}, /Unknown key "music"/],
  [{ sprite: { file: "a.png", glow: null } }, {}, /Write a colour in quotes/],
  [{ sprite: { file: "a.png", scale: 0 } }, {}, /scale/],
])("refuses %j, and says why", async (assets, files, message) => {
  expect(await problemsOf({ ...bodyWith(assets), ...FILES, ...files })).toEqual([expect.stringMatching(message)]);
});

it("takes an empty `assets`, and says where a `sprite` outside it belongs", async () => {
  const withBody = (keys: object) => ({
    "all.yaml": JSON.stringify(tinyData({ bodies: { core: { health: 9, ...keys } } })),
  });
  expect(await problemsOf(withBody({ assets: null }))).toEqual([]);
  expect(await problemsOf(withBody({ sprite: "a.png" }))).toEqual([expect.stringContaining("Put it under `assets`")]);
});

it("refuses a link out of the pack", async () => {
  const pack = tempPack(bodyWith({ sprite: "a.png" }));
  symlink(path.join(tempPack(FILES), "art/a.png"), path.join(pack, "a.png"));
  expect(await problemsOf(pack)).toEqual([expect.stringContaining("leaves the pack by a symbolic link")]);
});

it.each([
  ["a.ogg", "OggS\0"],
  ["a.mp3", "ID3\x04"],
  ["b.MP3", "\xff\xfb\x90"],
  ["a.flac", "fLaC\0"],
  ["a.m4a", "\0\0\0\x20ftypM4A "],
  ["a.webm", "\x1aE\xdf\xa3"],
])("takes the sound %s", async (name, header) => {
  expect(await problemsOf({ ...bodyWith({ sound: name }), [name]: Buffer.from(header, "latin1") })).toEqual([]);
});

it("refuses an animation that its caster's sheet lacks, and only warns where a still picture stands in", async () => {
  const files = {
    ...FILES,
    "ogre.json": JSON.stringify({ frames: framesNamed("idle", "slam") }),
    "ogre.png": png(20, 10),
  };
  const casting = (sprite: string, animation: string) => ({
    ...files,
    ...bodyWith({ sprite }, { abilities: { blow: { pattern: "zone", assets: { animation } } } }),
  });
  expect((await load(casting("ogre.json", "Slam"))).warnings).toEqual([]);
  expect(await problemsOf(casting("ogre.json", "salm"))).toEqual([
    expect.stringContaining(
      'assets.animation: The sprite of "dummy.core" has no animation "salm". Did you mean "slam"?',
    ),
  ]);
  expect((await load(casting("a.png", "slam"))).warnings).toMatchObject([
    { message: expect.stringContaining("none is played") },
  ]);
});

it("plays the dungeon tick for tick the same, under the same hash, with no asset read", async () => {
  await loadPhysics();
  const { folders: _folders, ...withoutFiles } = await readSources({ folders: ["templates/dungeon"] });
  const hashes = (content: Content) => {
    const run = startBotRun(
      { content, seed: "art", mode: "boss", boss: "queen" },
      Array(4).fill({ skill: "competent" }),
    );
    for (let tick = 0; tick < 300; tick++) run.advance();
    const hash = hashWorld(run.simulation.world);
    run.dispose();
    return [content.hash, hash];
  };
  const [whole, bare] = [await loadContent({ folders: ["templates/dungeon"] }), compileContent(withoutFiles)];
  expect([whole, bare].map((content) => manifestOf(content).sheets.length > 0)).toEqual([true, false]);
  expect(hashes(bare)).toEqual(hashes(whole));
});
