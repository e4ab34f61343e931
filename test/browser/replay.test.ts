import { truncate, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { MAX_UNPACKED_BYTES } from "../../src/replay/format/index.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";
import { greenPixels, PHONE, press, useBrowser } from "./browser.ts";
import { useServer } from "./server.ts";

const open = useBrowser();
const server = useServer();
const SQUARE = { viewport: { width: 560, height: 560 }, deviceScaleFactor: 1 };
const HUD = ".boss-bar, .party, .corner, .transport";
const MARKUP = "<img src=x onerror=a()>";

/** Green, which nothing else is. It downs the frailer of two ships, and dies in about twenty seconds. */
const boss = {
  id: "idol",
  name: MARKUP,
  bodies: { core: { health: 1200, radius: 120, speed: 0, at: { y: -100 }, meta: { shape: "hive", color: "#00ff00" } } },
  abilities: { quake: { name: "Quake", pattern: "zone", on: "self", radius: 4000, telegraph: 0.5, damage: 150 } },
  phases: {
    calm: { timeline: [{ wait: 60 }], until: [{ health: 0.6, next: "angry" }] },
    angry: { name: "Angry", timeline: [{ cast: "quake" }, { wait: 600 }] },
  },
};

let recording: Promise<{ bytes: Buffer }> | undefined;

async function replayBytes() {
  const options = { content: roomContent([{ boss }]), seed: "seed", mode: "boss", boss: "idol" };
  recording ??= recordRun(path.join(await scratchFolder(), "run.replay"), options, 2, 3000);
  return (await recording).bytes;
}

async function choose(page: Page, file: Buffer | string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Watch a replay")]);
  await chooser.setFiles(typeof file === "string" ? file : { name: "run.replay", mimeType: "", buffer: file });
}

async function drop(page: Page, file: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "run.replay"));
      return transfer;
    },
    [...file],
  );
  await page.locator(".screen").dispatchEvent("drop", { dataTransfer });
}

const time = (page: Page) => page.getByRole("timer").innerText();
const health = async (page: Page) =>
  Number(await page.locator(".boss-bar").getByRole("meter").getAttribute("aria-valuenow"));
const problem = (page: Page) => page.getByRole("alert").textContent();
const bossPixels = (page: Page) => greenPixels(page, HUD);
const picture = (page: Page) => page.screenshot({ mask: [page.locator(HUD)], animations: "disabled" });

describe("the replay viewer", () => {
  it("pauses, seeks both ways, follows a player and goes back to the menu", async () => {
    const page = await open(server.url, SQUARE);
    const requests: string[] = [];
    page.on("request", (request) => requests.push(`${request.method()} ${path.extname(request.url())}`));
    const violations = await page.evaluateHandle(() => {
      const seen: string[] = [];
      addEventListener("securitypolicyviolation", ({ blockedURI }) => seen.push(blockedURI));
      return seen;
    });
    await page.locator(".menu").waitFor();
    requests.length = 0;
    await choose(page, await replayBytes());
    await expect.poll(() => health(page)).toBeLessThan(100);
    await press(page, "Pause");
    await page.keyboard.press("Home");
    await expect.poll(() => health(page)).toBe(100);
    await expect.poll(() => bossPixels(page)).toBeGreaterThan(100);
    expect(await time(page)).toMatch(/^0:00 /);
    expect(await page.locator(".boss-bar strong").textContent()).toBe(MARKUP);
    expect(await page.locator("img").count()).toBe(0);

    await page.keyboard.press("End");
    await page.getByRole("button", { name: "Again" }).waitFor();
    await expect.poll(() => bossPixels(page)).toBe(0);
    expect(await page.locator(".boss-bar").getByRole("meter").count()).toBe(0);

    await page.getByRole("button", { name: /Phase: Angry, and 1 more$/ }).hover();
    await page.getByRole("button", { name: "Bot 1 is downed by Quake" }).click();
    await page.locator(".party .own").getByText("Bot 1").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.locator(".boss-bar").getByText("Angry").waitFor();
    const later = await health(page);
    expect(later).toBeLessThan(60);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(() => health(page)).toBeGreaterThan(later);
    await expect.poll(() => bossPixels(page)).toBeGreaterThan(100);

    const [pausedAt, ofParty] = [await time(page), await picture(page)];
    expect((await picture(page)).equals(ofParty)).toBe(true);
    await page.getByLabel("Follow").selectOption({ label: "Bot 2" });
    await page.locator(".party .own").getByText("Bot 2").waitFor();
    expect((await picture(page)).equals(ofParty)).toBe(false);
    expect(await time(page)).toBe(pausedAt);

    expect(new Set(requests)).toEqual(new Set(["GET .js"]));
    expect(await violations.jsonValue()).toEqual([]);
    await press(page, "Menu");
    await page.locator(".menu").waitFor();
  });

  it("plays a dropped file up to its cut, by touch, while the game's server is not answering", async () => {
    const page = await open(server.url, { ...PHONE, expected: /Failed to load resource/ });
    await page.route("**/catalogue", (route) => route.abort());
    await page.reload();
    await page.getByText("The server is not answering").waitFor();
    const bytes = await replayBytes();
    await drop(page, bytes.subarray(0, Math.floor(bytes.length * 0.7)));
    await page.getByText(/This replay was cut off at 0:\d\d/).waitFor();
    await page.getByRole("button", { name: "Pause" }).tap();
    await page.getByLabel("Seek").tap();
    await expect.poll(() => health(page)).toBeLessThan(90);
    await page.getByLabel("Speed").selectOption("4");
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await page.getByRole("button", { name: "Again" }).waitFor();
    expect(await health(page)).toBeGreaterThan(0);
  });

  it("refuses a foreign, oversized or damaged file in plain words, and still plays a good one", async () => {
    const page = await open(server.url, SQUARE);
    await choose(page, Buffer.from("A shopping list, and no replay."));
    await expect.poll(() => problem(page)).toBe("This is not a Bossroom replay.");

    const huge = path.join(await scratchFolder(), "huge.replay");
    await writeFile(huge, "");
    await truncate(huge, MAX_UNPACKED_BYTES + 1);
    await choose(page, huge);
    await expect.poll(() => problem(page)).toContain("too large");

    const bytes = await replayBytes();
    for (const [state, message] of [
      [{ ships: 7 }, /^This replay is corrupt: the frame of tick \d+ cannot be read\.$/],
      [{ ships: { 1: { kind: 99 } } }, /^This replay is corrupt: the picture at 0:0\d cannot be drawn\.$/],
    ] as const) {
      const damaged = await rewrite(bytes, (_header, _content, [first]) => {
        Object.assign(first?.frames[2] ?? {}, { state });
      });
      await choose(page, damaged);
      await expect.poll(() => problem(page)).toMatch(message);
    }
    await choose(page, bytes);
    await expect.poll(() => bossPixels(page)).toBeGreaterThan(100);
    await page.goBack();
    await page.locator(".menu").waitFor();
  });
});
