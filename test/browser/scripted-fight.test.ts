import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import type { RunResult } from "../../src/schema/index.ts";
import { scratchFolder } from "../support/replay.ts";
import { startTestServer, until } from "../support/server.ts";
import { fightAlone, press, useBrowser, watchReplay } from "./support/browser.ts";
import { packFolder } from "./support/packs.ts";

const open = useBrowser();
const VIEW = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 };

/** The pixels of each thing's colour below the minimap, and how far right the red zone reaches. */
async function measure(page: Page) {
  return page.evaluate(
    async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const { width, height } = image;
      const brush = new OffscreenCanvas(width, height).getContext("2d");
      brush?.drawImage(image, 0, 0);
      const bytes = brush?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
      const found = { ally: 0, solid: 0, tether: 0, arrow: 0, zoneEdge: 0 };
      for (const [at, abgr] of new Uint32Array(bytes.buffer).entries()) {
        const [r, g, b] = [abgr & 255, (abgr >> 8) & 255, (abgr >> 16) & 255];
        const [x, y] = [at % width, at / width];
        if (y < height / 3) continue;
        if (g > 150 && r < 60 && b < 60) found.ally++;
        if (r > 150 && b > 150 && g < 60) found.solid++;
        if (b > 150 && r < 60 && g < 60) found.tether++;
        if (x > 0.6 * width && y > 0.75 * height && r < 130 && g > 200 && b > 160) found.arrow++;
        if (x > 0.7 * width && r > 170 && g < 120 && b < 120) found.zoneEdge = Math.max(found.zoneEdge, x);
      }
      return found;
    },
    (await page.screenshot()).toString("base64"),
  );
}

async function expectScript(page: Page, passTime: () => Promise<unknown>) {
  await expect.poll(() => page.locator(".advice span").allInnerTexts()).toEqual(["Reach the altar", "<b>Pull</b> it"]);
  expect(await page.locator(".boss-bar .meters [role=meter] > span").allInnerTexts()).toEqual(["Tide", "Poise"]);
  const missing = async () => Object.entries(await measure(page)).filter(([, pixels]) => pixels < 20);
  await expect.poll(missing).toEqual([]);
  const { zoneEdge } = await measure(page);
  await passTime();
  await expect.poll(async () => (await measure(page)).zoneEdge).toBeGreaterThan(zoneEdge + 10);
}

it("a scripted fight is shown as it is played, in its result and in its replay", async () => {
  const content = await loadContent({ folders: [packFolder("shrine")], builtIn: false });
  const [data, results] = [await scratchFolder(), [] as RunResult[]];
  const server = await startTestServer({ content, data, dev: true, onResult: (result) => void results.push(result) });
  const page = await open(server.url, VIEW);
  await fightAlone(page, "Idol");
  const [room] = server.service.rooms;
  await expectScript(page, () => until(() => (room?.state.tick ?? 0) > 210));
  expect(await page.locator(".own-meters [role=meter] > span").allInnerTexts()).toEqual(["Faith"]);

  await page.locator(".use.ready").waitFor();
  await page.keyboard.press("f");
  await page.getByRole("heading", { name: "Victory" }).waitFor();
  expect(await page.locator(".facts li").allInnerTexts()).toEqual([
    expect.stringMatching(/^Idol fell in \d:\d\d$/),
    "Idols toppled ×2",
  ]);
  expect(await page.locator(".result .own .award").innerText()).toBe("Pulled the lever");
  await page.getByText("Trace", { exact: true }).click();
  expect(await page.locator(".dev-panel .trace pre").innerText()).toMatch(/shrine\.yaml:\d+ +spawn idol\.lever/);
  await page.close();

  const file = path.join(data, "replays", results[0]?.replay ?? "");
  await until(async () => existsSync(file) && !(await openReplay(await readFile(file))).isCut);
  const viewer = await open(server.url, VIEW);
  await watchReplay(viewer, file);
  await press(viewer, "Pause");
  const seek = (tick: number) => viewer.getByLabel("Seek").fill(String(tick));
  await seek(90);
  await expectScript(viewer, () => seek(200));
});
