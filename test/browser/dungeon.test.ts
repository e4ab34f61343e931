import { readdirSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { inviteLinkOf, PHONE, press, useBrowser } from "./support/browser.ts";
import { fingersOn } from "./support/devices.ts";
import { serve, watch } from "./support/server.ts";

const open = useBrowser();

it.each([
  ["a desktop, with WebGL", "#webgl", { viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.5 }],
  ["a phone", "", { ...PHONE, viewport: { width: 667, height: 331 } }],
])("plays the dungeon's first room on %s, with all of its art and sound", async (_screen, hash, screen) => {
  const server = await serve("templates/dungeon", "--max-players", "4");
  onTestFinished(() => server.stop());
  const page = await open(server.url + hash, screen);
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.reload();
  await page.getByRole("img", { name: "Emberdeep" }).waitFor();
  await press(page, "Play");
  await page.locator(".party .own .icon").waitFor();
  expect(await page.locator(".hud").textContent()).toMatch(/Room 1 of 5.*Gatehouse/i);
  expect(await page.locator("body").textContent()).not.toMatch(/\b(ship|hull|fly|flying|pilot|level)\b/i);

  const { session, ship } = await watch(await inviteLinkOf(page));
  await expect.poll(() => session.state.ships.size).toBe(4);
  const { y } = ship(1);
  if (hash) await page.keyboard.down("KeyW");
  else {
    const touch = await fingersOn(page);
    await touch("touchStart", [110, 260]);
    await touch("touchMove", [110, 190]);
  }
  await expect.poll(() => ship(1).y).toBeLessThan(y - 200);
  await new Promise((resolve) => session.on("death", resolve));
  expect(warnings.filter((text) => /left out|without/.test(text))).toEqual([]);
});

it("has no line in the browser game that knows of the dungeon", () => {
  const files = readdirSync("web", { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(ts|css|html)$/.test(name),
  );
  const names = /emberdeep|templates|gaoler|cindermaw|hollow queen|knight|ranger|\bmage\b|cleric|delve/i;
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((name) => names.test(readFileSync(`web/${name}`, "utf8")))).toEqual([]);
});
