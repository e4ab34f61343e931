import { describe, expect, it } from "vitest";
import { png } from "../tiled/maps.ts";
import { bodyWith, framesNamed, load, problemsOf, spriteOf } from "./packs.ts";

const image = { "art/ogre.png": png(100, 20) };
const sheet = (data: object) => ({ ...image, "art/ogre.json": JSON.stringify(data, null, 1) });
const asArray = (hash: object) => Object.entries(hash).map(([filename, frame]) => ({ filename, ...frame }));
const tag = (name: string, from: number, to: number, direction = "forward") => ({ name, from, to, direction });
const TEN = framesNamed(...Array.from({ length: 10 }, (_, at) => `ogre ${at}.aseprite`));
const ASEPRITE = { frames: TEN, meta: { image: "ogre.png", frameTags: [tag("Idle", 0, 1), tag("walk", 2, 5)] } };

describe("Aseprite", () => {
  it.each([
    ["a hash", TEN],
    ["an array", asArray(TEN)],
  ])("plays tags in each direction, from %s", async (_form, frames) => {
    const frameTags = [
      tag("Idle", 0, 1),
      tag("move", 2, 5, "pingpong"),
      tag("hurt", 6, 7, "reverse"),
      tag("die", 6, 9, "pingpong_reverse"),
      tag("idle", 8, 9),
    ];
    const { animations } = await spriteOf("ogre.json", sheet({ frames, meta: { image: "ogre.png", frameTags } }));
    expect(animations).toEqual({ idle: [0, 1], move: [2, 3, 4, 5, 4, 3], hurt: [7, 6], die: [9, 8, 7, 6, 7, 8] });
  });

  it("keeps each frame's duration and trim", async () => {
    const trimmed = { spriteSourceSize: { x: 3, y: 4, w: 10, h: 8 }, sourceSize: { w: 32, h: 24 }, duration: 250 };
    const frames = [{ frame: { x: 20, y: 1, w: 10, h: 8 }, ...trimmed }];
    expect((await spriteOf("ogre.json", sheet({ frames }))).frames).toMatchObject([
      { x: 20, y: 1, width: 10, height: 8, source: { x: 3, y: 4, width: 32, height: 24 }, durationMs: 250 },
    ]);
  });

  it("finds a tag's frames by their numbers, in a hash whose keys were put in another order", async () => {
    const frames = Object.fromEntries(Object.entries(TEN).reverse());
    const sprite = await spriteOf("ogre.json", sheet({ ...ASEPRITE, frames }));
    expect(sprite.animations?.walk?.map((index) => sprite.frames?.[index]?.x)).toEqual([20, 30, 40, 50]);
  });

  it("warns of tags with no `idle` among them", async () => {
    const files = sheet({ frames: TEN, meta: { frameTags: [tag("Stand", 0, 1), tag("Walk", 2, 3)] } });
    const warningsOf = async (sprite: unknown) => (await load({ ...bodyWith({ sprite }), ...files })).warnings;
    expect(await warningsOf("ogre.json")).toMatchObject([{ message: expect.stringContaining("{ idle: stand, move") }]);
    expect(await warningsOf({ file: "ogre.json", animations: { idle: "stand" } })).toEqual([]);
  });

  it("plays all of a sheet that has no tags", async () => {
    const { animations } = await spriteOf("ogre.json", sheet({ frames: TEN, meta: { frameTags: [] } }));
    expect(animations?.idle).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it.each(["C:\\Users\\kim\\Desktop\\ogre.png", "/home/kim/ogre.png", "../../exports/ogre.png", undefined])(
    "finds the image beside the sheet when it is named as %s",
    async (written) => {
      expect((await spriteOf("ogre.json", sheet({ frames: TEN, meta: { image: written } }))).frames).toHaveLength(10);
    },
  );

  it.each([
    ["a BOM and CRLF", (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["sorted keys", () => JSON.stringify({ meta: ASEPRITE.meta, frames: TEN })],
  ])("reads a sheet that was saved with %s", async (_how, save) => {
    const saved = { ...image, "art/ogre.json": save(JSON.stringify(ASEPRITE, null, 1)) };
    expect(await spriteOf("ogre.json", saved)).toEqual(await spriteOf("ogre.json", sheet(ASEPRITE)));
  });
});

describe("TexturePacker", () => {
  it("takes frames that differ in a final number for an animation, in the order of the number", async () => {
    const frames = framesNamed("move_10.png", "move_2.png", "Idle/1.png", "Idle/0.png", "die.png", "cast (1).png");
    const { animations } = await spriteOf("ogre.json", sheet({ frames, meta: { image: "ogre.png" } }));
    expect(animations).toEqual({ move: [1, 0], idle: [3, 2], die: [4], cast: [5] });
  });

  it("takes the PixiJS form's own animations and anchors", async () => {
    const frames = { ...framesNamed("a.png", "b.png"), "c.png": { ...framesNamed("c").c, anchor: { x: 0.5, y: 1 } } };
    const sprite = await spriteOf("ogre.json", sheet({ frames, animations: { move: ["c.png", "a.png"] } }));
    expect([sprite.animations?.move, sprite.frames?.[2]?.pivot]).toEqual([[2, 0], { x: 0.5, y: 1 }]);
  });

  it("reads the Phaser form over several images, with a frame that fits only because it is rotated", async () => {
    const tall = { filename: "idle1", frame: { x: 0, y: 0, w: 10, h: 90 }, rotated: true };
    const textures = [
      { image: "ogre.png", frames: [tall] },
      { image: "more.png", frames: asArray(framesNamed("idle2")) },
    ];
    const { animations, frames = [] } = await spriteOf("ogre.json", {
      ...sheet({ textures }),
      "art/more.png": png(10, 10),
    });
    expect([animations, frames[0]?.rotated, new Set(frames.map(({ image }) => image)).size]).toEqual([
      { idle: [0, 1] },
      true,
      2,
    ]);
  });
});

it("takes one animation or one frame of a sheet, or gives its animations our names", async () => {
  const animationsOf = async (keys: object) =>
    (await spriteOf({ file: "ogre.json", ...keys }, sheet(ASEPRITE))).animations;
  expect(await animationsOf({ animation: "Walk" })).toEqual({ idle: [2, 3, 4, 5] });
  expect(await animationsOf({ animation: "ogre 7" })).toEqual({ idle: [7] });
  expect(await animationsOf({ animations: { move: "walk" } })).toMatchObject({ idle: [0, 1], move: [2, 3, 4, 5] });
});

it("takes no sheet for content, whether it is named or not, or cut short", async () => {
  const text = JSON.stringify(ASEPRITE);
  expect(await problemsOf({ ...bodyWith({}), "a.json": text, "b.json": text.slice(0, 90) })).toEqual([]);
});

it.each([
  [
    { file: "ogre.json", animation: "wakl" },
    ASEPRITE,
    /sprite\.animation: "ogre.json" has no animation "wakl". Did you mean "walk"/,
  ],
  [{ file: "ogre.json", animations: { move: "run" } }, ASEPRITE, /animations\.move: .* no animation "run"/],
  [{ file: "ogre.png", animation: "walk" }, ASEPRITE, /It is a single picture/],
  [{ file: "ogre.json", animation: "walk" }, { frames: TEN }, /export with Tags ticked/],
  ["ogre.json", { frames: TEN, meta: { image: "lost.png" } }, /Its image "lost.png" is missing/],
  ["ogre.json", { frames: TEN, meta: { image: "Ogre.png" } }, /differs in upper and lower case/],
  ["ogre.json", { frames: TEN, meta: { image: "../../secret.png" } }, /leaves the pack/],
  [
    "ogre.json",
    { frames: TEN, meta: { frameTags: [tag("die", 8, 11)] } },
    /tag "die" on frames that it lacks.*Ignore Empty/,
  ],
  [
    "ogre.json",
    { frames: { big: { frame: { x: 95, y: 0, w: 10, h: 10 } } } },
    /frame "big" outside its image of 100 by 20/,
  ],
  ["ogre.json", { frames: TEN, animations: { move: ["gone.png"] } }, /frame "gone.png", which it lacks/],
  ["ogre.json", { frames: [{ frame: { x: 0 } }] }, /is not one that can be read, at frames\[0\]\.frame/],
  ["ogre.json", { frames: [{ ...framesNamed("a").a, sourceSize: { w: 99_999, h: 9 } }] }, /sourceSize\.w/],
  [
    "ogre.json",
    { frames: Array(20).fill(framesNamed("a").a), meta: { frameTags: Array(501).fill(tag("a", 0, 19)) } },
    /limit of 10,000 frames/,
  ],
  ["ogre.json", { frames: [] }, /is not one that can be read/],
])("refuses the sprite %j, and says why (%#)", async (sprite, data, message) => {
  expect(await problemsOf({ ...bodyWith({ sprite }), ...sheet(data) })).toEqual([expect.stringMatching(message)]);
});

it.each([
  ["cut off", JSON.stringify(ASEPRITE).slice(0, 90), 1],
  ["left with a comma too many", '{\n"frames": [],\n}', 3],
  ["given a comment", `// The ogre\n${JSON.stringify(ASEPRITE)}`, 1],
])("says once, with the line, that a named sheet was %s", async (_name, text, line) => {
  expect(await problemsOf({ ...bodyWith({ sprite: "ogre.json" }), "ogre.json": text })).toEqual([
    expect.stringMatching(`all\\.yaml:\\d+.* The sheet "ogre.json" is not valid JSON, at line ${line}: `),
  ]);
});

it("refuses more frames in all sprites than a manifest should hold", async () => {
  const enemies = Object.fromEntries(
    Array.from({ length: 20 }, (_, at) => [`e${at}`, { health: 1, assets: { sprite: "ogre.json" } }]),
  );
  const files = { ...bodyWith({}, {}, { enemies }), ...sheet({ frames: Array(10_000).fill(framesNamed("a").a) }) };
  expect(await problemsOf(files)).toEqual([expect.stringMatching(/e19.* limit of 200,000 frames together/)]);
});
