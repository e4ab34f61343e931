import { truncate, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { MAX_UNPACKED_BYTES } from "../../src/replay/format/index.ts";
import { timeAt } from "../../web/replay/playhead.ts";
import { recordDefeat } from "../support/defeat.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";
import { PHONE, press, useBrowser, watchReplay } from "./support/browser.ts";
import { findLayoutFaults } from "./support/layout-faults.ts";
import { greenPixels } from "./support/pixels.ts";
import { useServer } from "./support/server.ts";

const open = useBrowser();
const server = useServer();
const SQUARE = { viewport: { width: 560, height: 560 }, deviceScaleFactor: 1 };
const HUD = ".boss-bar, .party, .corner, .playback-controls";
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
const bossHealth = (page: Page) => page.locator(".boss-bar").getByRole("meter");
const health = async (page: Page) => Number(await bossHealth(page).getAttribute("aria-valuenow"));
const problem = (page: Page) => page.getByRole("alert").textContent();
const bossPixels = (page: Page) => greenPixels(page, HUD);
const picture = (page: Page) => page.screenshot({ mask: [page.locator(HUD)], animations: "disabled" });

const label = (page: Page) => page.locator(".mark-label > *").allTextContents();

/** Waits until the picture is of that tick too. */
async function seek(page: Page, tick: number) {
  await page.getByLabel("Seek").fill(String(tick));
  await page.evaluate(
    (shown) =>
      new Promise<void>((resolve) => {
        const look = () =>
          document.querySelector(".time")?.textContent?.startsWith(shown) ? resolve() : requestAnimationFrame(look);
        requestAnimationFrame(() => requestAnimationFrame(look));
      }),
    timeAt(tick),
  );
}

/** Eight players with long names, who go down forty times before the end. */
async function crowdedDefeat() {
  return rewrite(await recordDefeat(8), (_header, _content, segments) => {
    for (const moment of segments[0]?.moments ?? []) if (moment.kind === "joined") moment.detail = MARKUP;
    for (let down = 0; down < 40; down++)
      segments[2]?.moments.push({ tick: 130 + down * 4, kind: "downed", seat: 1 + (down % 8), detail: `x:${down}` });
  });
}

/** What is wrong with the HUD's layout, and the viewer's own controls that overlap anything or leave the screen. */
async function layoutFaults(page: Page) {
  const own = await page.evaluate(() => {
    const controls = ".playback-controls :is(.row > *, input, .mark, .cut), .tools > *";
    const hud = ".boss-bar, .party li, .statuses span, .advice li, .minimap";
    const nameOf = (part: Element) => part.ariaLabel ?? (part.className || part.textContent);
    const boxesOf = (selector: string) =>
      [...document.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility())
        .map((part) => ({ part, box: part.getBoundingClientRect() }));
    const faults: string[] = [];
    for (const { part, box } of boxesOf(`${controls}, .playback-controls`)) {
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        faults.push(`${nameOf(part)} leaves the screen`);
      for (const other of boxesOf(`${controls}, ${hud}`)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 0.5 && down > 0.5 && !part.contains(other.part))
          faults.push(`${nameOf(part)} overlaps ${nameOf(other.part)}`);
      }
    }
    return faults;
  });
  return [...own, ...(await page.evaluate(findLayoutFaults)).faults];
}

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
    await watchReplay(page, await replayBytes());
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
    expect(await bossHealth(page).count()).toBe(0);

    expect(await page.locator(".banner").textContent()).toBe("");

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

  it("announces nothing on a seek, and ends a defeat on its last moment by every way there", async () => {
    const page = await open(server.url, SQUARE);
    await watchReplay(page, await recordDefeat(2));
    await press(page, "Pause");
    const lastTick = Number(await page.getByLabel("Seek").getAttribute("max"));
    const banner = () => page.locator(".banner").textContent();
    // Over a level's end and the next one's start, and over the defeat: by a little and a lot, and back again.
    for (const tick of [85, 95, 125, 115, 85, 200, lastTick - 4, lastTick, lastTick - 4, 20, lastTick]) {
      await seek(page, tick);
      expect(await banner(), `at tick ${tick}`).toBe("");
    }
    expect(await bossPixels(page)).toBeGreaterThan(100);
    const soughtEnd = await page.locator(".boss-bar, .party").allInnerTexts();
    expect(soughtEnd.join()).toMatch(/Down.*Down.*Verdict/is);

    await seek(page, 1);
    await page.keyboard.press("End");
    await expect.poll(() => bossPixels(page)).toBeGreaterThan(100);

    await seek(page, lastTick - 10);
    await press(page, "Play");
    await expect.poll(banner).toContain("Party down");
    expect(await page.locator(".boss-bar, .party").allInnerTexts()).toEqual(soughtEnd);
    await expect.poll(() => bossPixels(page)).toBeGreaterThan(100);
    await page.keyboard.press("Home");
    await expect.poll(banner).toBe("");
  });

  it("lets Tab and a finger reach each of dozens of marks, and keeps its controls clear on small phones", async () => {
    const page = await open(server.url, { ...PHONE, viewport: { width: 390, height: 664 } });
    await watchReplay(page, await crowdedDefeat());
    await page.getByRole("button", { name: "Pause" }).tap();
    const marks = page.locator(".mark");
    await marks.first().waitFor();

    await page.getByLabel("Seek").focus();
    const reached: string[] = [];
    while (reached.length < 51) {
      await page.keyboard.press("Tab");
      // Either a line of a list, or a button whose label has just the one.
      reached.push(...(await page.locator(".mark-label > :focus, :focus + .mark-label > p").allInnerTexts()));
      expect(await page.locator(".marks:focus-within").count()).toBe(1);
    }
    expect(reached.slice(0, 3)).toEqual([
      "0:00 Level 1",
      "0:04 Level 2: The Court · The Judge",
      `0:04 ${MARKUP} is downed by 0`,
    ]);
    expect(new Set(reached.map((line) => line.slice(5))).size).toBe(44);
    await page.keyboard.press("Enter");
    await expect.poll(() => time(page)).toMatch(/^0:08 /);
    expect(await page.getByLabel("Follow").inputValue()).toBe("8");
    await page.keyboard.press("Escape");
    expect([await label(page), await page.locator(".mark:focus").count()]).toEqual([[], 1]);

    for (const viewport of [
      { width: 390, height: 664 },
      { width: 667, height: 331 },
      { width: 640, height: 300 },
    ]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => layoutFaults(page)).toEqual([]);
      const touched: string[] = [];
      for (const mark of await marks.all()) {
        await mark.tap();
        touched.push(...(await label(page)));
      }
      expect(touched).toEqual(reached);
      expect(await layoutFaults(page)).toEqual([]);
      await page.locator(".mark-label button").nth(-2).tap();
      await expect.poll(() => page.getByLabel("Follow").inputValue()).toBe("7");
      expect(await label(page)).toEqual([]);
    }
    expect(await page.locator(".replay img[src=x]").count()).toBe(0);
  });

  it("plays a dropped file up to its cut, by touch, while the game's server is not answering", async () => {
    const page = await open(server.url, { ...PHONE, expected: /Failed to load resource/ });
    await page.route("**/catalogue/**", (route) => route.abort());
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
    await watchReplay(page, Buffer.from("A shopping list, and no replay."));
    await expect.poll(() => problem(page)).toBe("This is not a Bossroom replay.");

    await watchReplay(page, Buffer.alloc(0));
    await expect.poll(() => problem(page)).toContain("the file is empty");
    await watchReplay(page, Buffer.from("BOSSROOM notes\n"));
    await expect.poll(() => problem(page)).toBe("This is not a Bossroom replay.");

    const huge = path.join(await scratchFolder(), "huge.replay");
    await writeFile(huge, "");
    await truncate(huge, MAX_UNPACKED_BYTES + 1);
    await watchReplay(page, huge);
    await expect.poll(() => problem(page)).toContain("too large");

    const bytes = await replayBytes();
    for (const [state, message] of [
      [{ ships: 7 }, /^This replay is corrupt: the frame of tick \d+ cannot be read\.$/],
      [{ ships: { 1: { kind: 99 } } }, /^This replay is corrupt: the picture at 0:0\d cannot be drawn\.$/],
    ] as const) {
      const damaged = await rewrite(bytes, (_header, _content, [first]) => {
        Object.assign(first?.frames[2] ?? {}, { state });
      });
      await watchReplay(page, damaged);
      await expect.poll(() => problem(page)).toMatch(message);
    }
    await watchReplay(page, bytes);
    await expect.poll(() => bossPixels(page)).toBeGreaterThan(100);
    await page.goBack();
    await page.locator(".menu").waitFor();
  });
});
