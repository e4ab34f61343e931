import type { Page, Route } from "playwright-core";
import { describe, expect, it } from "vitest";
import {
  alertOf,
  createParty,
  fightAlone,
  fightStarted,
  menuShown,
  NETWORK_FAILURE,
  PHONE,
  press,
  useBrowser,
} from "./support/browser.ts";
import { proxyTo, useServer, watch } from "./support/server.ts";

const open = useBrowser();
const server = useServer();

const question = (page: Page) => page.getByRole("dialog", { name: "Leave the fight?" });
const back = (page: Page) => page.evaluate(() => history.back());

/** The page's place among the game's own history entries, and how many those are. */
function placeInHistory(page: Page) {
  return page.evaluate<string>("(navigation.currentEntry.index + 1) + ' of ' + navigation.entries().length");
}

describe("Back", () => {
  it("leads from the lobby to the menu, also after a reload, and entries do not pile up", async () => {
    const page = await open(server.url);
    await createParty(page, "The Monolith");
    await press(page, "Leave");
    await expect.poll(() => placeInHistory(page)).toBe("1 of 2");

    await createParty(page, "The Monolith");
    await page.reload();
    await page.locator(".lobby").waitFor();
    expect(await placeInHistory(page)).toBe("2 of 2");
    await back(page);
    await menuShown(page);
    await page.reload();
    await menuShown(page);
    expect(await placeInHistory(page)).toBe("1 of 2");
  });

  it("asks first in a fight, as often as it is pressed, and the keyboard answers", async () => {
    const page = await open(server.url);
    const { session, ship } = await watch(await fightAlone(page));
    for (const key of ["Escape", "Enter"]) {
      await back(page);
      await question(page).waitFor();
      await page.keyboard.press(key);
      await question(page).waitFor({ state: "hidden" });
      await expect.poll(() => placeInHistory(page)).toBe("2 of 2");
    }
    await page.keyboard.down("d");
    await expect.poll(() => ship(1).vx).toBeGreaterThan(200);

    await back(page);
    await question(page).waitFor();
    await expect.poll(() => ship(1).vx).toBe(0);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await menuShown(page);
    await expect.poll(() => placeInHistory(page)).toBe("1 of 2");
    await expect.poll(() => session.status === "closed" || session.state.seats.size === 0).toBe(true);
  });

  it("does not cost the key that is pressed in the frame of the answer", async () => {
    const page = await open(server.url);
    const { ship } = await watch(await fightAlone(page));
    await back(page);
    await page.getByRole("button", { name: "Keep fighting" }).evaluate((answer: HTMLElement) => {
      answer.click();
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyD", bubbles: true }));
    });
    await expect.poll(() => ship(1).vx).toBeGreaterThan(200);
  });
});

describe("a dead link", () => {
  it("says so before any click, and leaves the address", async () => {
    const page = await open(server.url, { expected: NETWORK_FAILURE });
    const mangled = ["party=%3Cb%3E%00", `party=${"A".repeat(3000)}`, "room=..%2F..%2Fx", `room=${"x".repeat(3000)}`];
    for (const query of ["party=KM7Q2X", "room=abcdefghi", ...mangled]) {
      await page.goto(`${server.url}/?${query}`);
      expect(await alertOf(page), query).toMatch(/^That link no longer leads to a party\./);
      expect(page.url()).toBe(`${server.url}/`);
      await menuShown(page);
    }
  });
});

describe("Leave", () => {
  it("asks first in a fight, and a finger answers", async () => {
    const page = await open(server.url, PHONE);
    await fightAlone(page);
    const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
    await tap("More");
    await tap("Leave");
    await tap("Keep fighting");
    await fightStarted(page);
    await tap("More");
    await tap("Leave");
    await tap("Leave the fight");
    await menuShown(page);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  it("shows the menu at once while the server hangs", async () => {
    const proxy = await proxyTo(server.url);
    const page = await open(proxy.url, { expected: NETWORK_FAILURE });
    await createParty(page, "The Monolith");
    // A page that was reloaded into its room has never shown the menu.
    await page.reload();
    await page.locator(".lobby").waitFor();
    proxy.stall();
    await press(page, "Leave");
    expect(await page.getByLabel("Party code").isVisible()).toBe(true);
  });

  it("shows the menu at once from a room with newer content, and that content when it has come", async () => {
    const page = await open(server.url);
    const whole = "whole-0000000000000000";
    const served = await (await fetch(`${server.url}/catalogue`)).text();
    const older = { ...JSON.parse(served.replaceAll("The Monolith", "The Menhir")), name: whole, hash: "older" };
    await page.route("**/catalogue/current", (route) => route.fulfill({ json: { whole } }));
    await page.route(`**/catalogue/${whole}`, (route) => route.fulfill({ json: older }));
    await page.reload();
    await createParty(page, "The Menhir");
    const asked = new Promise<Route>((resolve) => void page.route("**/catalogue/current", resolve));
    await press(page, "Leave");
    await page.locator(".menu").getByText("The Menhir").first().waitFor();
    await (await asked).continue();
    await page.locator(".menu").getByText("The Monolith").first().waitFor();
    expect(await page.getByText("The Menhir").count()).toBe(0);
  });
});
