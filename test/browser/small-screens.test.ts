import type { Locator } from "playwright-core";
import { describe, expect, it } from "vitest";
import { alertOf, NETWORK_FAILURE, PHONE, useBrowser } from "./browser.ts";
import { useServer } from "./server.ts";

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
});
