import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import path from "node:path";
import express from "express";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { Picture } from "../../scripts/art/picture.ts";
import { assetsCommand } from "../../src/cli/commands/assets.ts";
import { assetName } from "../../src/content/assets/files.ts";
import { wav } from "../content/assets/packs.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { runCommand } from "../content/run-command.ts";
import { fightAlone, menuShown, NETWORK_FAILURE, press, useBrowser } from "./support/browser.ts";
import { coloursAt } from "./support/pixels.ts";
import { serve } from "./support/server.ts";

const SHARP = { viewport: { width: 720, height: 480 }, deviceScaleFactor: 1 };
const [RED, GREEN, BLUE, YELLOW, CYAN, FLOOR] = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#00ffff", "#400040"];
/** It leans from the ship towards the boss. */
const CAMERA = { x: 0, y: -105 };
const BOSS = { x: 0, y: -300 };
/** The hero's frame is 16 by 8 pixels of 10 units. Its picture is the lower half. */
const [WEST, EAST] = [-60, 60].map((x) => ({ x, y: 20 })) as [typeof BOSS, typeof BOSS];
const TITLE = "<b>Ember</b> & Ash";

const GAME = `
game:
  title: "${TITLE}"
  pixelArt: true
  colors: { accent: "#00c0ff" }
  words: { ship: hero, hull: health, pilot: wanderer }
  music: hum.wav
ships:
  knight: { weapon: gun, speed: 1, assets: { sprite: { file: knight.json, scale: 10 } } }
  squire: { weapon: gun }
weapons:
  gun: { cooldown: 0.2, bullet: { speed: 900, damage: 1, assets: { sound: pew.wav } } }
boss:
  id: monolith
  name: The Monolith
  assets: { backdrop: floor.png }
  bodies:
    core: { health: 1000000, at: { y: -300 }, assets: { sprite: boss.png } }
`;

const open = useBrowser();

function colour(hex: string) {
  return Number.parseInt(hex.slice(1), 16);
}

function plain(side: number, hex: string) {
  return new Picture(side, side).box(0, 0, side, side, colour(hex));
}

function gamePack() {
  const trimmed = { spriteSourceSize: { x: 0, y: 4, w: 16, h: 4 }, sourceSize: { w: 16, h: 8 } };
  const frames = {
    "idle_0.png": { frame: { x: 0, y: 0, w: 16, h: 4 }, rotated: true, ...trimmed },
    "move_0.png": { frame: { x: 6, y: 0, w: 16, h: 4 }, ...trimmed },
  };
  const sounds = { "sounds/hum.wav": wav(8000), "sounds/pew.wav": wav(400) };
  const pack = tempPack({ "game.yaml": GAME, "art/knight.json": JSON.stringify({ frames }), ...sounds });
  // Turned clockwise, the red west end is at the top.
  const idle = new Picture(22, 16).box(0, 0, 4, 8, colour(RED)).box(0, 8, 4, 8, colour(GREEN));
  idle.box(6, 0, 16, 4, colour(CYAN)).save(path.join(pack, "art/knight.png"));
  plain(8, BLUE).save(path.join(pack, "art/boss.png"));
  plain(64, FLOOR).save(path.join(pack, "art/floor.png"));
  return pack;
}

async function served(pack: string, ...flags: string[]) {
  const server = await serve(pack, ...flags);
  onTestFinished(() => server.stop());
  return server.url;
}

function shows(page: Page, ...points: (typeof BOSS)[]) {
  return expect.poll(() => coloursAt(page, CAMERA, points));
}

it.each([
  ["a plain canvas", ""],
  ["WebGL", "#webgl"],
])("draws a pack's sprites on %s, turned as its bodies are, and anew when one is saved", async (_backend, hash) => {
  const pack = gamePack();
  const page = await open((await served(pack, "--dev")) + hash, { ...SHARP, reducedMotion: "reduce" });
  await fightAlone(page);
  await page.mouse.move(700, 280);
  await shows(page, WEST, EAST, BOSS, { x: 60, y: -30 }, { x: -430, y: 130 }).toEqual([RED, GREEN, BLUE, FLOOR, FLOOR]);
  await page.mouse.move(20, 280);
  await shows(page, WEST, EAST).toEqual([GREEN, RED]);

  plain(8, YELLOW).save(path.join(pack, "art/boss.png"));
  await shows(page, BOSS).toEqual([YELLOW]);
  const portrait = () =>
    page
      .locator(".boss-bar .icon")
      .evaluate((icon: HTMLCanvasElement) => [...(icon.getContext("2d")?.getImageData(4, 4, 1, 1).data ?? [])]);
  await expect.poll(portrait).toEqual([255, 255, 0, 255]);
  writeFileSync(path.join(pack, "game.yaml"), GAME.replace("The Monolith", "The Obelisk"));
  await page.locator(".boss-bar").getByText("The Obelisk").waitFor();
  await page.locator(".party .own .icon").waitFor();
  await expect.poll(portrait).toEqual([255, 255, 0, 255]);
});

it("shows the pack's title, words and colours as text, and plays its sounds at the player's volume", async () => {
  const page = await open(await served(gamePack()));
  await page.addInitScript(tapAudio);
  await page.reload();
  await menuShown(page);
  expect([await page.title(), await page.locator("h1").textContent()]).toEqual([TITLE, TITLE]);
  expect(await page.locator(".of-ship").textContent()).toMatch(/^Hero.*100 health/);
  expect(
    await page.locator(".of-ship .card").evaluateAll((all) => all.map((card) => !!card.querySelector(".icon"))),
  ).toEqual([true, false]);
  expect(await page.locator("button.primary").evaluate((play) => getComputedStyle(play).backgroundImage)).toContain(
    "rgb(0, 192, 255)",
  );

  const peak = () => expect.poll(() => page.evaluate("peak()"));
  await page.getByLabel("Volume").fill("1");
  await page.getByLabel("Name").click();
  await peak().toBeGreaterThan(0.4);
  await page.getByLabel("Volume").fill("0.3");
  await peak().toSatisfy((level: number) => level > 0.02 && level < 0.2);
  await press(page, "Mute");
  await peak().toBe(0);
  await page.reload();
  expect(await page.getByRole("button", { name: "Mute" }).getAttribute("aria-pressed")).toBe("true");
  expect(await page.getByLabel("Volume").inputValue()).toBe("0.3");

  await press(page, "Create party");
  await press(page, "Ready");
  await page.locator(".party .own").getByText("Wanderer 1").waitFor();
  await page.keyboard.press("KeyM");
  await peak().toBe(0);
  await page.mouse.move(480, 150);
  await page.mouse.down();
  await peak().toBeGreaterThan(0.02);
});

it("loads from a CDN behind a progress bar, and draws as a shape what does not come", async () => {
  const [pack, folder] = [gamePack(), tempPack()];
  await runCommand(assetsCommand(), folder, "--content", pack, "--no-built-in");
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  writeFileSync(path.join(folder, assetName(readFileSync(path.join(pack, "art/boss.png")), ".png")), "not an image");
  const cdn = express()
    .use(async ({ path: name }, response, next) => {
      if (name.endsWith(".wav")) await held;
      response.set("access-control-allow-origin", "*");
      next();
    })
    .use(express.static(folder))
    .listen(0, "127.0.0.1");
  await once(cdn, "listening");
  onTestFinished(() => cdn.close().closeAllConnections());
  const otherHost = `127.0.0.1:${(cdn.address() as AddressInfo).port}`;

  const url = await served(pack, "--asset-url", `http://${otherHost}`);
  const page = await open(url, { ...SHARP, otherHost, reducedMotion: "reduce", expected: NETWORK_FAILURE });
  const bar = page.getByRole("progressbar", { name: "Loading" });
  await expect.poll(() => bar.evaluate(({ position }: HTMLProgressElement) => position > 0 && position < 1)).toBe(true);
  await press(page, "Go on without waiting");
  await fightAlone(page);
  release();
  await page.mouse.move(700, 280);
  await shows(page, WEST, EAST).toEqual([RED, GREEN]);
  expect(await coloursAt(page, CAMERA, [BOSS])).toEqual([expect.not.stringMatching(`${BLUE}|${FLOOR}`)]);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((name) => /\/assets\/[\da-f]{16}\./.test(name))).toEqual([]);
});

it("asks again for a manifest that did not come", async () => {
  const page = await open(await served(gamePack()), { ...SHARP, reducedMotion: "reduce", expected: NETWORK_FAILURE });
  await menuShown(page);
  await page.route("**/assets/*.json", (route) => route.abort());
  await page.reload();
  await menuShown(page);
  expect(await page.locator(".icon").count()).toBe(0);
  await page.unrouteAll();
  await fightAlone(page);
  await shows(page, BOSS).toEqual([BLUE]);
});

/** Gives the page `peak()`: the loudest sample that it has sent to the speakers in the last tenth of a second or so. */
function tapAudio() {
  const { connect } = AudioNode.prototype;
  let analyser: AnalyserNode | undefined;
  AudioNode.prototype.connect = function (this: AudioNode, to: AudioNode, ...rest: number[]) {
    if (to instanceof AudioDestinationNode && this instanceof DynamicsCompressorNode) {
      analyser = new AnalyserNode(this.context, { fftSize: 8192 });
      Reflect.apply(connect, this, [analyser]);
    }
    return Reflect.apply(connect, this, [to, ...rest]);
  } as typeof connect;
  Object.assign(window, {
    peak() {
      const samples = new Float32Array(8192);
      analyser?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    },
  });
}
