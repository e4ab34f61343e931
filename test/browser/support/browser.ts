import { existsSync } from "node:fs";
import path from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

/** The headless shell comes first, since it builds no browser window for each page. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // WebGL on a machine with no GPU.
  "--enable-unsafe-swiftshader",
];

/** Every frame is drawn in software, mostly while a test only waits. */
const FRAMES_PER_SECOND = 20;

/** At half density, because every pixel is drawn in software. */
export const DESKTOP = { viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.5 };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 0.5, isMobile: true, hasTouch: true };

/** What Chromium logs of a refused join or a broken link. */
export const NETWORK_FAILURE = /Failed to load resource|WebSocket connection/;

/** `otherHost` is a second server of the test's own, such as a CDN. */
type PageOptions = BrowserContextOptions & { expected?: RegExp; otherHost?: string };

function findBrowser() {
  const stated = process.env.BOSSROOM_BROWSER;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = stated ? [stated] : NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = candidates.find((file) => existsSync(file));
  if (found) return found;
  const what = stated ? `BOSSROOM_BROWSER is ${stated}, which does not exist` : "There is no Chromium on PATH";
  throw new Error(
    `${what}. Install it (apt-get install chromium-headless-shell), or set BOSSROOM_BROWSER to its path.`,
  );
}

/** Runs in the page. All who ask for a frame within one period get the same one. */
function limitFrameRate(periodMs: number) {
  const nextFrame = requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  const run = (id: number, nowMs: number) => {
    const callback = waiting.get(id);
    waiting.delete(id);
    callback?.(nowMs);
  };
  setInterval(() => {
    for (const id of waiting.keys()) nextFrame((nowMs) => run(id, nowMs));
  }, periodMs);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

/** One Chromium for a file. A test fails if any of its pages logs an error or asks anything of another origin. */
export function useBrowser() {
  let browser: Browser;
  const complaints: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findBrowser(), args: FLAGS });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** Each page is a player of its own. `expected` matches what Chromium itself logs of a failure that a test causes. */
  return async (url: string, { expected, otherHost, ...options }: PageOptions = {}) => {
    const context = await browser.newContext({ ...DESKTOP, ...options });
    await context.addInitScript(limitFrameRate, 1000 / FRAMES_PER_SECOND);
    const page = await context.newPage();
    const checkHost = (asked: string) => {
      if (![new URL(url).host, otherHost].includes(new URL(asked).host)) complaints.push(`Outside request: ${asked}`);
    };
    page.on("request", (request) => checkHost(request.url()));
    page.on("websocket", (socket) => checkHost(socket.url()));
    page.on("pageerror", (error) => complaints.push(String(error.stack)));
    page.on("console", (message) => {
      if (message.type() === "error" && !expected?.test(message.text())) complaints.push(message.text());
    });
    await page.goto(url);
    return page;
  };
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).first().click();
}

export function menuShown(page: Page) {
  return page.getByLabel("Party code").waitFor();
}

export function alertOf(page: Page) {
  return page.getByRole("alert").innerText();
}

export function inviteLinkOf(page: Page) {
  return page.getByLabel("Invite link").first().inputValue();
}

export async function fightStarted(page: Page) {
  await page.locator('.room[data-phase="playing"][data-arena="locked"] .party .own').waitFor();
}

export async function createParty(page: Page, boss: string, name = "Ada") {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel(boss).check();
  await press(page, "Create party");
  return inviteLinkOf(page);
}

export async function fightAlone(page: Page, boss = "The Monolith") {
  const link = await createParty(page, boss);
  await press(page, "Ready");
  await fightStarted(page);
  return link;
}

/** From the menu that an invite link opens. */
export async function acceptInvite(page: Page, name: string) {
  await page.getByLabel("Name").fill(name);
  await press(page, "Join");
  await page.locator(".room").waitFor();
}

export async function watchReplay(page: Page, file: Buffer | string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Watch a replay")]);
  await chooser.setFiles(typeof file === "string" ? file : { name: "run.replay", mimeType: "", buffer: file });
}

export function codeOf(page: Page) {
  return page.locator(".lobby code").innerText();
}
