import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { openReplay } from "../../src/replay/format/index.ts";
import { createParty, DESKTOP, fightStarted, PHONE, press, useBrowser } from "./support/browser.ts";
import { player, useServer, watch } from "./support/server.ts";

const open = useBrowser();
const server = useServer("--intro-seconds", "2", "--dev");

const SIZES = [
  [390, 664],
  [667, 331],
  [640, 300],
  [960, 540],
] as const;

/** Those of the HUD's parts that an element lies over. */
function coveredBy(page: Page, selector: string) {
  return page.locator(selector).evaluate((cover) => {
    const own = cover.getBoundingClientRect();
    const parts = document.querySelectorAll(".boss-bar, .party li, .minimap, .tools > button, .help, [data-button]");
    return [...parts].flatMap((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return left < own.right && right > own.left && top < own.bottom && bottom > own.top ? part.className : [];
    });
  });
}

const shown = (page: Page, selector: string) => page.locator(selector).waitFor();

it("lets a newcomer read before the count, and watch the run afterwards without losing the party", async () => {
  const page = await open(server.url, { ...PHONE, ...DESKTOP });
  const link = await createParty(page, "The Reaper");
  const { session } = await watch(link);
  await press(page, "Ready");
  await shown(page, ".intro .wait");
  await page.reload();
  await shown(page, ".intro .wait");
  expect(await page.getByLabel("Controls").isVisible()).toBe(true);
  expect(session.state.toJSON()).toMatchObject({ tick: 1, lobby: { hold: "waiting" } });
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const part of [".intro .wait", ".dev-panel"])
      expect.soft(await coveredBy(page, part), `${part} at ${width} x ${height}`).toEqual([]);
  }
  await page.keyboard.press("Enter");
  await shown(page, ".intro .count");

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  expect((await openReplay(await readFile(await download.path()))).header.pictureOnly).toBe(true);
  await press(page, "Watch");
  await shown(page, ".replay .party li");
  expect(await page.locator(".replay .party bdi").innerText()).toBe("Ada");
  await page.goBack();
  await page.getByRole("heading", { name: "Defeat" }).waitFor();
  await page.waitForFunction(() => history.state !== null);
  expect(session.state.toJSON()).toMatchObject({ lobby: { leader: 1 }, seats: { 1: { connected: true } } });

  // Someone who is ready is called back for the next run and, having begun once, is asked nothing.
  const friend = await player(server.url, (client) => client.joinParty(session.state.lobby.code, { intro: true }));
  await press(page, "Watch");
  await press(page, "Back");
  await press(page, "Play again");
  await press(page, "Watch");
  await page.getByText("The next fight starts in").waitFor();
  await friend.ready();
  await page.getByText("Waiting for someone who is new here").waitFor();
  await friend.begin();
  await shown(page, ".intro .count");
});

it("the dev panel restarts at a phase, shows its settings after a reload, pauses, and gives the keys back", async () => {
  const page = await open(server.url);
  await page.evaluate(() => {
    for (const name of ["controlsSeen", "hasBegun"]) localStorage.setItem(`bossroom.${name}`, "yes");
  });
  const { session, ship } = await watch(await createParty(page, "The Monolith"));
  const field = (name: string) => page.getByLabel("Dev panel").getByLabel(name, { exact: true });
  await field("Phase").selectOption("awake");
  await field("Invulnerable").check();
  await field("Seed").fill("wasd");
  await page.keyboard.press("Enter");
  await fightStarted(page);
  await expect.poll(() => page.locator(".boss-bar .phase").textContent()).toBe("Awake");

  const fliesOn = async (key: string, direction: number) => {
    await page.keyboard.down(key);
    await expect.poll(() => direction * ship(1).vx).toBeGreaterThan(50);
    await page.keyboard.up(key);
  };
  await fliesOn("d", 1);
  expect(await coveredBy(page, ".dev-panel")).toEqual([]);
  await page.reload();
  await fightStarted(page);
  const values = await Promise.all(["Boss", "Level", "Phase", "Seed"].map((name) => field(name).inputValue()));
  expect(values).toEqual(["monolith", "1", "awake", "wasd"]);
  expect([await field("Invulnerable").isChecked(), await page.locator(".dev-panel code").innerText()]).toEqual([
    true,
    "wasd",
  ]);

  // A is also the first letter of an option.
  await field("Boss").dispatchEvent("pointerdown");
  await field("Boss").focus();
  await fliesOn("a", -1);
  expect(await field("Boss").inputValue()).toBe("monolith");

  await press(page, "Pause");
  await expect.poll(() => session.state.lobby.hold).toBe("paused");
  const { tick } = session.state;
  await page.keyboard.press(".");
  await press(page, "Step");
  await page.getByText(`Tick ${tick + 2}`).waitFor();
  await page.keyboard.press("p");
  await expect.poll(() => session.state.tick).toBeGreaterThan(tick + 4);
});
