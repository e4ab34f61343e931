import { describe, expect, it } from "vitest";
import {
  createParty,
  DESKTOP,
  fightAlone,
  fightStarted,
  inviteLinkOf,
  PHONE,
  press,
  useBrowser,
} from "./support/browser.ts";
import { greenPixels } from "./support/pixels.ts";
import { useServer, watch } from "./support/server.ts";

const open = useBrowser();
const server = useServer();
const { width, height } = DESKTOP.viewport;

describe("a fight", () => {
  it("is won by two pages that meet by invite link, though one reloads", async () => {
    const ada = await open(server.url);
    const link = await createParty(ada, "The Dummy");
    const bob = await open(link);
    await bob.getByLabel("Name").fill("Bob");
    await press(bob, "Join");
    await bob.locator(".lobby").getByLabel("Brick").check();
    await press(bob, "Ready");
    await expect
      .poll(() => ada.locator(".seats li").allInnerTexts())
      .toEqual([expect.stringMatching(/Ada.*Dart.*Not ready/s), expect.stringMatching(/Bob.*Brick.*✓ Ready/s)]);
    await press(ada, "Ready");
    const { session, ship, shotAngles } = await watch(link);

    for (const [index, page] of [ada, bob].entries()) {
      const seat = index + 1;
      await fightStarted(page);
      const startY = ship(seat).y;
      await page.keyboard.down("s");
      await expect.poll(() => ship(seat).y).toBeGreaterThan(startY + 100);
      await page.keyboard.up("s");
      await expect.poll(() => ship(seat).vy).toBe(0);
      // Away from the boss, which has to outlive the reload.
      await page.mouse.click(width - 10, height - 100);
      await expect.poll(() => shotAngles(seat).map(Math.cos)).toEqual([expect.closeTo(1, 0)]);
    }

    const { x, y, kind } = ship(2);
    await bob.reload();
    await fightStarted(bob);
    expect(await bob.locator(".party .own .name").innerText()).toBe("Bob");
    expect([session.state.ships.size, ship(2).x, ship(2).y, ship(2).kind]).toEqual([2, x, y, kind]);

    for (const page of [bob, ada]) {
      const health = () => page.locator(".boss-bar").getByRole("meter").getAttribute("aria-valuenow").then(Number);
      const before = await health();
      await page.mouse.click(width / 2, 90);
      await expect.poll(health).toBeLessThan(before);
    }
    await ada.mouse.down();
    for (const page of [ada, bob]) {
      await page.locator('.room[data-phase="victory"][data-arena="none"]').waitFor();
      expect(await page.locator(".headline").textContent()).toBe("The Dummy fallsThe walls are down");
    }
    for (const page of [ada, bob]) {
      await page.getByRole("heading", { name: "Victory" }).waitFor();
      expect(await page.locator("tbody th").allInnerTexts()).toEqual(["Ada", "Bob"]);
      const damage = (await page.locator("td.damage").allInnerTexts()).map(Number);
      expect(damage.reduce((sum, each) => sum + each)).toBe(400);
    }
  });

  it("is one click away, beside a bot whose seat a friend can take", async () => {
    const page = await open(server.url);
    await page.getByLabel("The Monolith").check();
    await press(page, "Play");
    await fightStarted(page);
    expect(await page.locator(".party .name").allInnerTexts()).toEqual([
      expect.any(String),
      expect.stringContaining("bot"),
    ]);
    expect(await page.getByLabel("Controls").innerText()).toContain("W A S D");
    await page.keyboard.press("n");
    await expect
      .poll(() => page.getByLabel("Network").innerText())
      .toMatch(/Ping \d+ ms\nDown (?!0\.0)[\d.]+ kB\/s\nPrediction error \d/);

    await press(page, "Invite");
    const friend = await open(await inviteLinkOf(page));
    await friend.getByLabel("Name").fill("Cy");
    await press(friend, "Join");
    await expect.poll(() => page.locator(".party .name").allInnerTexts()).toEqual([expect.any(String), "Cy"]);
    await fightStarted(friend);
    await press(friend, "Leave");
    await press(friend, "Leave the fight");
    await friend.getByRole("button", { name: "Play", exact: true }).waitFor();
  });

  it("names what downed each player, and can be played again", async () => {
    const page = await open(server.url);
    const link = await createParty(page, "The Reaper");
    await press(page, "Add a bot");
    await press(page, "Remove");
    await press(page, "Add a bot");
    await press(page, "Ready");
    await page.getByRole("heading", { name: "Defeat" }).waitFor();
    expect(await page.locator("td.downs").allInnerTexts()).toEqual(["Last Harvest", "Last Harvest"]);
    const { session } = await watch(link);
    await press(page, "Play again");
    await expect.poll(() => session.state.run).toBe(2);
    await page.locator(".result").waitFor({ state: "detached" });
  });

  it.each([
    ["WebGL", "#webgl", "webgl2"],
    ["whatever suits this machine", "", undefined],
  ])("is drawn with %s", async (_, hash, context) => {
    const page = await open(server.url + hash, { viewport: { width: 500, height: 500 }, deviceScaleFactor: 1 });
    await createParty(page, "The Monolith");
    expect(await greenPixels(page)).toBe(0);
    await press(page, "Ready");
    await expect.poll(() => greenPixels(page)).toBeGreaterThan(300);
    if (!context) return;
    expect(
      await page.locator(".game-canvas").evaluate((canvas: HTMLCanvasElement, id) => !!canvas.getContext(id), context),
    ).toBe(true);
  });
});

describe("controls", () => {
  it("keys dash and cast, and are let go when the window loses the focus", async () => {
    const page = await open(server.url);
    const { ship } = await watch(await fightAlone(page));
    for (const key of ["q", "e", "Space"]) await page.keyboard.press(key);
    await expect.poll(() => page.locator(".statuses span").allInnerTexts()).toEqual(["▲ Focused", "▼ Braced"]);
    await expect.poll(() => ship(1).dashReadyTick).toBeGreaterThan(0);
    await page.keyboard.down("ArrowLeft");
    await expect.poll(() => ship(1).vx).toBeLessThan(-200);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expect.poll(() => ship(1).vx).toBe(0);
    // The wall would have stopped it too.
    expect(ship(1).x).toBeGreaterThan(-1300);
  });

  it("two thumbs fly and fire on a phone, and a third finger casts", async () => {
    const page = await open(server.url, PHONE);
    expect(await page.locator(".menu").evaluate((menu) => menu.scrollWidth)).toBe(PHONE.viewport.width);
    const { ship, shotAngles } = await watch(await fightAlone(page));
    expect(await page.getByLabel("Controls").innerText()).toContain("Left thumb");
    const devtools = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: [number, number][]) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });

    await touch("touchStart", [80, 500], [300, 450]);
    await touch("touchMove", [140, 500], [300, 510]);
    await expect.poll(() => ship(1).vx).toBeGreaterThan(200);
    await expect.poll(() => shotAngles(1).at(-1)).toBeCloseTo(Math.PI / 2);
    const { x = 0, y = 0 } = (await page.locator(".slot", { hasText: "Focus" }).boundingBox()) ?? {};
    await touch("touchStart", [140, 500], [300, 510], [x + 29, y + 29]);
    await expect.poll(() => ship(1).statuses.length).toBe(1);
    await touch("touchEnd");
    await expect.poll(() => shotAngles(1)).toEqual([]);
  });

  it("a gamepad readies up, flies, fires and casts", async () => {
    const page = await open(server.url);
    const { ship, shotAngles } = await watch(await createParty(page, "The Monolith"));
    const hold = (axes: number[], ...held: number[]) =>
      page.evaluate(
        (pad) => Object.defineProperty(navigator, "getGamepads", { value: () => [null, pad], configurable: true }) && 0,
        {
          mapping: "standard",
          axes,
          buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) })),
        },
      );
    const [start, leftBumper] = [9, 4];

    await hold([0, 0, 0, 0], start);
    await fightStarted(page);
    await hold([0, 1, -1, 0], leftBumper);
    await expect.poll(() => ship(1).vy).toBeGreaterThan(200);
    await expect.poll(() => shotAngles(1).map(Math.cos).at(-1)).toBeCloseTo(-1);
    await expect.poll(() => ship(1).statuses.length).toBe(1);
    expect(await page.locator(".slot kbd").allInnerTexts()).toEqual(["LT", "LB", "RB"]);
  });
});
