import { cp, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import type { Point } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import { recordRun, scratchFolder } from "../support/replay.ts";
import { createParty, menuShown, NETWORK_FAILURE, PHONE, press, useBrowser, watchReplay } from "./support/browser.ts";
import { packFolder } from "./support/packs.ts";
import { coloursAt, minimapColoursAt } from "./support/pixels.ts";
import { serve, watch } from "./support/server.ts";

const PACK = packFolder("cell");
const SHARP = { viewport: { width: 720, height: 480 }, deviceScaleFactor: 1 };
const ART = { floor: "#0000a0", wall: "#00c800", gate: "#ffffff" };
const PLAIN = { floor: "#161c2f", wall: "#39446a", pit: "#020309", gate: "#63462b" };
const MINIMAP = { floor: "#2b3144", wall: "#070a16", pit: "#0f1522", gate: "#e0ad52", doorway: "#5d5650" };

/** The middle of a tile. Both maps are 16 by 12 tiles of 64 units, and start at the origin. */
const cell = (column: number, row: number): Point => ({ x: (column - 7.5) * 64, y: (row - 5.5) * 64 });
const START = { x: 0, y: 0 };
const WALL_X = 192;
const SHIP_RADIUS = 18;
const [FLOOR, GATE, PIT] = [cell(5, 4), cell(11, 9), cell(3, 8)];
const WALL = { x: WALL_X + 12, y: -160 };

const open = useBrowser();
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve(PACK);
});
afterAll(() => server.stop());

async function enter(page: Page, mode: "Tiled" | "Bare") {
  await page.getByLabel(mode).check();
  const link = await createParty(page, "The Statue");
  await press(page, "Ready");
  await page.locator('.room[data-phase="playing"] .party .own').waitFor();
  // The dots that show the aim then lie due west, where no colour is read.
  await page.mouse.move(1, (page.viewportSize()?.height ?? 0) / 2);
  const spectator = await watch(link);
  await expect.poll(() => spectator.session.state.ships.size).toBe(1);
  const shows = (...points: Point[]) => expect.poll(() => coloursAt(page, spectator.ship(1), points));
  return { ...spectator, shows };
}

async function flyEastUntil(page: Page, ship: () => Point, wallX: number) {
  await page.keyboard.down("KeyD");
  await expect.poll(() => ship().x).toBeCloseTo(wallX - SHIP_RADIUS, 0);
  await page.keyboard.up("KeyD");
}

it.each([
  ["a plain canvas", ""],
  ["WebGL", "#webgl"],
])("draws tiles on %s, where their walls stop the ship", async (_backend, hash) => {
  const page = await open(server.url + hash, SHARP);
  const { ship, shows } = await enter(page, "Tiled");
  await shows(FLOOR, WALL, GATE).toEqual([ART.floor, ART.wall, ART.gate]);

  // The tile is red at the top left and yellow at the top right. Row 2 has it with each of the eight flips.
  const corners = { NW: [-16, -16], NE: [16, -16], SW: [-16, 16], SE: [16, 16] } as const;
  const flips = ["NW NE", "NW SW", "SW SE", "SW NW", "NE NW", "NE SE", "SE SW", "SE NE"];
  const marks = flips.flatMap((pair, flip) =>
    pair.split(" ").map((name) => {
      const [dx, dy] = corners[name as keyof typeof corners];
      return { x: cell(2 + flip, 2).x + dx, y: cell(2 + flip, 2).y + dy };
    }),
  );
  await shows(...marks).toEqual(flips.flatMap(() => ["#ff0000", "#ffff00"]));

  // White, tinted red and half see-through; the tileset's transparent colour; and both frames of an animation.
  await shows(cell(3, 4), cell(4, 4)).toEqual([expect.stringMatching(/^#(7f|80)00(4f|50)$/), ART.floor]);
  await shows(cell(2, 4)).toEqual(["#c800c8"]);
  await shows(cell(2, 4)).toEqual(["#ffffff"]);

  const acrossTilesAndChunks = Array.from({ length: 330 }, (_, step) => ({ x: 2 * step - 500, y: 200 }));
  expect(new Set(await coloursAt(page, START, acrossTilesAndChunks))).toEqual(new Set([ART.floor]));

  await flyEastUntil(page, () => ship(1), WALL_X);
  await shows({ x: WALL_X - 4, y: -160 }, { x: WALL_X + 4, y: -160 }).toEqual([ART.floor, ART.wall]);
  await shows(GATE).toEqual([expect.stringMatching(/^#1.1.9.$/)]);
});

it("draws a map without images plainly on a phone, and a door that opens, also on the minimap", async () => {
  const page = await open(server.url, { ...PHONE, deviceScaleFactor: 1 });
  const { ship, shows } = await enter(page, "Bare");
  const minimap = (...points: Point[]) => expect.poll(() => minimapColoursAt(page, 512, points));
  await shows(FLOOR, WALL, PIT, GATE).toEqual([PLAIN.floor, PLAIN.wall, PLAIN.pit, PLAIN.gate]);
  await minimap(FLOOR, WALL, PIT, GATE).toEqual([MINIMAP.floor, MINIMAP.wall, MINIMAP.pit, MINIMAP.gate]);
  expect(await page.locator(".hud").textContent()).not.toMatch(/survive/i);

  await flyEastUntil(page, () => ship(1), WALL_X);
  await shows(WALL, GATE).toEqual([PLAIN.wall, expect.stringMatching(/^#2.2.3.$/)]);
  await minimap(GATE).toEqual([MINIMAP.doorway]);
});

it("plays a replay with its map's art, and with plain walls when that is missing or malformed", async () => {
  const content = await loadContent({ folders: [PACK], builtIn: false });
  const options = { content, seed: "seed", mode: "boss", boss: "statue" };
  const { bytes } = await recordRun(path.join(await scratchFolder(), "run.replay"), options, 1, 20);
  const page = await open(server.url, { ...SHARP, expected: NETWORK_FAILURE });
  await menuShown(page);
  for (const [answer, looks] of [
    [{ status: 404 }, PLAIN],
    [{ json: { layers: 7 } }, PLAIN],
    [undefined, ART],
  ] as const) {
    await page.route("**/assets/*.json", (route) => (answer ? route.fulfill(answer) : route.continue()), { times: 1 });
    const answered = page.waitForResponse("**/assets/*.json");
    await watchReplay(page, bytes);
    await answered;
    await page.getByRole("button", { name: "Again" }).waitFor();
    await page.keyboard.press("Home");
    await expect.poll(() => coloursAt(page, START, [FLOOR, WALL, GATE])).toEqual([looks.floor, looks.wall, looks.gate]);
    await press(page, "Menu");
  }
});

it("restarts a --dev fight with the new walls when its map is saved", async () => {
  const pack = await scratchFolder();
  await cp(PACK, pack, { recursive: true });
  const dev = await serve(pack, "--dev");
  onTestFinished(() => dev.stop());
  const page = await open(dev.url, SHARP);
  const { session, ship, shows } = await enter(page, "Tiled");
  await shows(cell(10, 3), cell(11, 3)).toEqual([ART.floor, ART.wall]);

  const { run } = session.state;
  const file = path.join(pack, "tiled.tmx");
  await writeFile(file, (await readFile(file, "utf8")).replaceAll("1,2,1,1,1,1", "2,1,1,1,1,1"));
  await expect.poll(() => session.state.run).not.toBe(run);
  await shows(cell(10, 3), cell(11, 3)).toEqual([ART.wall, ART.floor]);
  await flyEastUntil(page, () => ship(1), WALL_X - 64);
});
