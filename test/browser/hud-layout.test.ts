import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { createParty, fightStarted, PHONE, press, useBrowser } from "./support/browser.ts";
import { findLayoutFaults } from "./support/layout-faults.ts";
import { packFolder } from "./support/packs.ts";
import { player, serve } from "./support/server.ts";

const [HEROES, CROWD] = ["heroes", "crowd"].map(packFolder);
const PHONES = [
  [390, 664],
  [360, 640],
  [320, 568],
  [844, 390],
  [667, 331],
  [568, 320],
  [640, 300],
] as const;
/** How far the camera's lean can take the ship from the middle, as a share of the screen. */
const LEAN = 0.16;

const open = useBrowser();

/** Pixels of the boss's own magenta in the picture: those under the party list, and all. */
function magentaPixels(page: Page) {
  return page.locator(".game-canvas").evaluate((canvas: HTMLCanvasElement) => {
    const brush = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
    brush?.drawImage(canvas, 0, 0, innerWidth, innerHeight);
    return [".party", ".game-canvas"].map((selector) => {
      const { x, y, width, height } = document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
      const bytes = brush?.getImageData(x, y, width, height).data ?? new Uint8ClampedArray();
      return new Uint32Array(bytes.buffer).filter((abgr) => (abgr & 0xc0c0c0) === 0xc000c0).length;
    });
  });
}

it("fits the largest kit and party on any phone, with the ship and the boss's arrow in sight", async () => {
  const server = await serve(HEROES, "--content", CROWD as string, "--max-players", "8");
  onTestFinished(() => server.stop());
  const page = await open(server.url, PHONE);
  await page.getByLabel("Siege").check();
  const link = await createParty(page, "The Statue");
  for (let seat = 2; seat <= 8; seat++) {
    const friend = await player(server.url, (client) => client.joinParty(link, { name: `Wilhelmina ${seat}` }));
    await friend.ready();
  }
  await press(page, "Ready");
  await fightStarted(page);
  for (const part of [".slot.use", ".cast.on", ".own .statuses span"]) await page.locator(part).waitFor();
  expect(await page.locator(".level-line, .goal, .immunity").allTextContents()).toEqual([
    "Level 1 of 2 · Mini-boss · The Vault",
    "Immune: Shielded Defeat Idol",
    "Topple the Colossus ",
  ]);
  expect(await page.locator(".party li").count()).toBe(8);
  expect(await page.locator(".own").getByRole("meter", { name: "Hull" }).getAttribute("title")).toMatch(
    /^Hull: \d+ of/,
  );

  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(findLayoutFaults), `${width} x ${height}`).toEqual({ discs: 11, faults: [] });
    // The ship is in the middle or, as at the start with a boss to its north, as far below as the camera leans.
    const card = (await page.locator(".help").boundingBox()) ?? expect.unreachable();
    const gap = Math.max(height / 2 - card.y - card.height, card.y - height * (0.5 + LEAN));
    if (Math.max(width, height) >= 640) expect.soft(gap, `${width} x ${height}`).toBeGreaterThan(16);
  }
  await expect.poll(async () => (await magentaPixels(page)).map(Math.sign)).toEqual([0, 1]);
  // The camera is still gliding from where it was at the last size.
  await expect.poll(() => page.locator(".help").getAttribute("class")).toBe("help");
});
