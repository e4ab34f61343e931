import type { Locator } from "playwright-core";
import { describe, expect, it } from "vitest";
import { alertOf, codeOf, createParty, NETWORK_FAILURE, PHONE, useBrowser } from "./support/browser.ts";
import { player, useServer } from "./support/server.ts";

const open = useBrowser();
const server = useServer();

/** Whether it is on the screen from edge to edge as the page is scrolled now, with nothing over it. */
function isInSight(locator: Locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      document.elementFromPoint(left + 2, y),
      document.elementFromPoint(right - 2, y),
      document.elementFromPoint(x, top + 2),
      document.elementFromPoint(x, bottom - 2),
    ];
    return edges.every((found) => element.contains(found));
  });
}

describe.each([
  { width: 390, height: 664 },
  { width: 320, height: 568 },
  { width: 844, height: 390 },
])("at $width x $height", (viewport) => {
  it("the code field is in sight, and so is its error", async () => {
    const page = await open(server.url, { ...PHONE, viewport, expected: NETWORK_FAILURE });
    const code = page.getByLabel("Party code");
    expect(await isInSight(code)).toBe(true);
    await code.fill("KM7Q2X");
    await code.press("Enter");
    expect(await alertOf(page)).toContain("No party has that code");
    expect(await page.locator(".menu").evaluate((menu) => [menu.scrollTop, menu.scrollWidth])).toEqual([
      0,
      viewport.width,
    ]);
    for (const part of [code, page.getByRole("alert"), page.getByRole("button", { name: "Play", exact: true })]) {
      expect(await isInSight(part)).toBe(true);
    }
  });

  it("a leader can reach every control of the lobby", async () => {
    const page = await open(server.url, { ...PHONE, viewport });
    const named = (name: string) => page.getByRole("button", { name, exact: true });
    await createParty(page, "The Monolith");
    const code = await codeOf(page);
    const name = "Wilhelmina Wolfeschlegel";
    const placeOfReady = async () => {
      await named("Ready").tap({ trial: true });
      return named("Ready").boundingBox();
    };
    const placeAlone = await placeOfReady();
    const friend = await player(server.url, (client) => client.joinParty(code, { name }));
    await named(`Manage ${name}`).waitFor();
    expect(await placeOfReady()).toEqual(placeAlone);
    await named("Ready").tap();
    await page.getByRole("timer").getByText("Starts in").waitFor();
    const isInOwnRow = (word: Element) => {
      const [own, row] = [word, word.closest("li") as Element].map((part) => part.getBoundingClientRect());
      return own && row && own.left >= row.left && own.top >= row.top && own.bottom <= row.bottom;
    };
    expect(await page.getByText("✓ Ready").evaluate(isInOwnRow)).toBe(true);
    for (const part of [page.getByRole("timer"), ...["Not ready", "Start now", "Leave"].map(named)]) {
      await expect.poll(() => isInSight(part)).toBe(true);
    }
    expect(await page.locator(".lobby").evaluate((lobby) => lobby.scrollWidth)).toBe(viewport.width);

    await named("Change").tap();
    await page.getByLabel("The Dummy").tap();
    await named("Choose").tap();
    await expect.poll(() => friend.state.lobby.boss).toBe("dummy");
    await named(`Manage ${name}`).tap();
    await named("Make leader").tap();
    await expect.poll(() => friend.isLeader).toBe(true);

    await friend.ready();
    await friend.start();
    await page.getByText("You are sitting this run out").waitFor();
    for (const part of [page.getByLabel("Brick"), named("Join the fight")]) expect(await isInSight(part)).toBe(true);
    expect(await page.locator(".sticks").isVisible()).toBe(false);
    await named("Join the fight").tap();
    await page.locator(".sticks").waitFor();
  });
});
