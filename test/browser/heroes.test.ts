import path from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type Point, sceneAt } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import type { Action } from "../../web/input/bindings.ts";
import { recordRun, scratchFolder } from "../support/replay.ts";
import { createParty, DESKTOP, fightStarted, PHONE, press, useBrowser, watchReplay } from "./support/browser.ts";
import { fingersOn, holdPad, middleOf, type Spot, slotOn, tapPad } from "./support/devices.ts";
import { packFolder } from "./support/packs.ts";
import { player, serve } from "./support/server.ts";

const PACK = packFolder("heroes");
const MARKUP = "<img src=x onerror=a()>";
const REST = [0, 0, 0, 0];
const { width, height } = DESKTOP.viewport;

const open = useBrowser();
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve(PACK);
});
afterAll(() => server.stop());

/** The page plays a paladin in seat 1. A friend in seat 2 sees what the server makes of that. */
async function startFight(options = {}) {
  const page = await open(server.url, options);
  const link = await createParty(page, "The Statue");
  const friend = await player(server.url, (client) => client.joinParty(link, { name: "Bob" }));
  await friend.ready();
  await press(page, "Ready");
  await fightStarted(page);
  const scene = () => sceneAt(friend.state, friend.state.tick);
  const ship = (seat = 1) => scene().ships.find(({ id }) => id === seat) ?? expect.unreachable();
  const fromShip = ({ x, y }: Point) => ({ x: x - ship().x, y: y - ship().y });
  return {
    ...{ page, link, ship },
    has: (status: string, seat = 1) => ship(seat).statuses.some(({ kind }) => kind.id === status),
    charge: () => ship().slots?.find(({ button }) => button === "fire")?.cast,
    arrows: () => [...friend.state.volleys.values()].map(({ angle }) => angle),
    craters: () => scene().zones.filter(({ mechanic }) => mechanic.id === "meteor"),
    pings: () => scene().pings ?? [],
    statue: () => scene().enemies[0] ?? expect.unreachable(),
    fromShip,
  };
}

const near = ({ x, y }: Point) => ({ x: expect.closeTo(x, -1.3), y: expect.closeTo(y, -1.3) });
const stateOf = (page: Page, action: Action) => slotOn(page, action).getAttribute("class");

describe("a hero", () => {
  it("is played with mouse and keys", async () => {
    const { page, ship, has, charge, arrows, craters, pings, statue, fromShip } = await startFight();
    await page.keyboard.down("q");
    await expect.poll(() => has("blocking")).toBe(true);
    expect([await stateOf(page, "ability1"), await stateOf(page, "fire")]).toEqual(["slot active", "slot blocked"]);
    expect(await page.locator(".party .own .statuses").innerText()).toBe("");
    await page.keyboard.press("c");
    await expect.poll(() => has("veiled")).toBe(true);
    expect(has("blocking")).toBe(true);
    await page.keyboard.up("q");
    await expect.poll(() => [has("blocking"), has("veiled")]).toEqual([false, true]);
    await page.keyboard.press("c");
    await expect.poll(() => has("veiled")).toBe(false);

    await page.mouse.move(width - 200, height / 2 + 60);
    await page.mouse.down();
    await expect.poll(charge).toMatchObject({ charging: true, progress: 1 });
    expect(arrows()).toEqual([]);
    await page.mouse.up();
    await expect.poll(() => arrows().map(Math.cos)).toEqual([expect.closeTo(1, 0)]);

    await page.keyboard.press("z");
    await slotOn(page, "ability6").locator(".title").getByText("Hook").waitFor();
    await page.locator(".party li", { hasText: "Bob" }).click();
    await page.keyboard.press("r");
    await expect.poll(() => [has("mended", 1), has("mended", 2)]).toEqual([false, true]);

    // The camera glides at the start, and has come to rest once two pings at one pointer agree.
    await page.mouse.move(width / 2 + 160, height / 2);
    const drift = async () => {
      await page.keyboard.press("g");
      const [last, before] = pings().toReversed();
      return last && before ? Math.hypot(last.x - before.x, last.y - before.y) : Number.NaN;
    };
    await expect.poll(drift, { interval: 500 }).toBeLessThan(2);
    const pointed = pings().at(-1) ?? expect.unreachable();
    expect(pointed).toMatchObject({ seat: 1, kind: "look" });
    expect(Math.hypot(fromShip(pointed).x, fromShip(pointed).y)).toBeLessThan(550);
    await page.keyboard.press("e");
    await expect.poll(craters).toMatchObject([near(pointed)]);
    await expect.poll(() => stateOf(page, "ability2")).toBe("slot ready");
    await page.keyboard.press("e");
    await expect.poll(() => stateOf(page, "ability2")).toBe("slot unaffordable");
    expect(await page.locator(".own-meters b").innerText()).toBe("20");

    // Half a pixel a unit, at this size.
    await page.mouse.move(width / 2 + 160 + (statue().x - pointed.x) / 2, height / 2 + (statue().y - pointed.y) / 2);
    const pingAgain = async () => {
      await page.mouse.down({ button: "middle" });
      await page.mouse.up({ button: "middle" });
      return pings().at(-1);
    };
    await expect.poll(pingAgain, { interval: 500 }).toMatchObject({ kind: "attack", on: statue().id });
    expect(await page.locator(".toast").innerText()).toBe("");

    const { y } = ship();
    await page.keyboard.press("x");
    await expect.poll(() => ship().y).toBeLessThan(y - 150);
    expect(await slotOn(page, "ability5").locator(".charges").innerText()).toBe("●○");
    await slotOn(page, "ability1").hover();
    expect(await page.getByRole("tooltip").innerText()).toContain(MARKUP);
  });

  it("is played with a gamepad", async () => {
    const { page, link, ship, has, charge, arrows, craters, pings, statue, fromShip } = await startFight();
    const spectator = await open(link, { viewport: { width: 400, height: 300 } });
    await press(spectator, "Watch");
    await spectator.getByText("Spectating").waitFor();
    await holdPad(page, REST, "LB");
    await expect.poll(() => has("blocking")).toBe(true);
    // With its gun disabled by the block, the stick only aims. Tilted to 0.6, it is half way past its dead zone.
    await holdPad(page, [0, 0, -0.6, 0], "LB", "RB");
    await expect.poll(() => craters().map(fromShip).at(0)).toEqual(near({ x: -300, y: 0 }));
    const bob = fromShip(ship(2));
    await holdPad(page, [0, 0, bob.x, bob.y], "LB", "↑");
    await expect.poll(() => [has("mended", 1), has("mended", 2)]).toEqual([false, true]);
    await holdPad(page, REST);
    await expect.poll(() => has("blocking")).toBe(false);

    await holdPad(page, [0, 0.5, 1, 0]);
    await expect.poll(charge).toMatchObject({ charging: true, progress: 1 });
    await holdPad(page, [0, 0.5, 0, 0]);
    await expect.poll(arrows).toEqual([expect.closeTo(0)]);

    await tapPad(page, REST, "→");
    await expect.poll(() => has("veiled")).toBe(true);
    await tapPad(page, REST, "R3");
    await expect.poll(pings).toMatchObject([{ kind: "attack", on: statue().id }]);
    expect(await page.locator(".slot > kbd").allInnerTexts()).toEqual("RT LT LB RB ↑ → ↓ ← B".split(" "));
    await tapPad(page, REST, "Back");
    expect(await page.getByLabel("Kit").innerText()).toMatch(/RB\s+Meteor.*Falls where you point.*Never flinches/s);
  });

  it("is played by touch", async () => {
    const { page, has, charge, arrows, craters, pings, statue, fromShip } = await startFight(PHONE);
    const touch = await fingersOn(page);
    await touch("touchStart", await middleOf(page, "ability1"));
    await expect.poll(() => has("blocking")).toBe(true);
    await touch("touchEnd");
    await expect.poll(() => has("blocking")).toBe(false);

    const [x, y] = await middleOf(page, "ability2");
    await touch("touchStart", [x, y]);
    await touch("touchMove", [x - 42, y]);
    expect(await stateOf(page, "ability2")).toBe("slot ready");
    await touch("touchEnd");
    await expect.poll(() => craters().map(fromShip)).toEqual([near({ x: -300, y: 0 })]);
    await expect.poll(() => stateOf(page, "ability2")).toBe("slot ready");
    await slotOn(page, "ability2").tap();
    await expect.poll(() => craters()[1]).toMatchObject(near(statue()));

    await page.locator(".party li", { hasText: "Bob" }).tap();
    await slotOn(page, "ability3").tap();
    await expect.poll(() => [has("mended", 1), has("mended", 2)]).toEqual([false, true]);
    await slotOn(page, "ability4").tap();
    await expect.poll(() => has("veiled")).toBe(true);
    await slotOn(page, "ping").tap();
    await expect.poll(pings).toMatchObject([{ kind: "attack", on: statue().id }]);

    const [flying, aiming]: Spot[] = [
      [80, 530],
      [350, 400],
    ];
    await touch("touchStart", [80, 500], [300, 400]);
    await touch("touchMove", flying, aiming);
    await expect.poll(charge).toMatchObject({ charging: true, progress: 1 });
    await touch("touchEnd", undefined, aiming);
    await expect.poll(arrows).toEqual([expect.closeTo(0)]);
    await touch("touchEnd");
    await page.getByRole("button", { name: "Help" }).tap();
    await page.getByLabel("Kit").getByText(MARKUP).waitFor();
    expect(await page.locator(".room").getAttribute("data-device")).toBe("touch");
  });
});

it("the picker describes a kit as text on a small phone, and a ship without a dash has no button for one", async () => {
  const page = await open(server.url, { ...PHONE, viewport: { width: 320, height: 568 } });
  const details = page.locator(".ship-details");
  await details.waitFor();
  expect(await details.locator("p").allInnerTexts()).toEqual([
    "<b>Does</b> it all. 100 hull · 50 shield",
    "Draw and loose.",
    MARKUP,
    "Falls where you point.",
    "Never flinches.",
  ]);
  expect(await page.locator(".menu").evaluate((menu) => menu.scrollWidth)).toBe(320);
  await createParty(page, "The Statue");
  await page.getByLabel("Walker").tap();
  await details.getByText("Has no dash.").waitFor();
  await press(page, "Ready");
  await fightStarted(page);
  expect(await page.locator(".slot .title").allInnerTexts()).toEqual(["Jab", "Use"]);
});

describe("an upgrade", () => {
  const chooseSecond: Record<string, (page: Page) => Promise<unknown>> = {
    keys: (page) => page.keyboard.press("2"),
    gamepad: async (page) => {
      for (const button of ["→", "→", "A"] as const) await tapPad(page, REST, button);
    },
    touch: (page) => page.locator(".upgrades button").last().tap(),
  };

  it.each(Object.entries(chooseSecond))("is chosen by %s, and is in the result", async (device, choose) => {
    const page = await open(server.url, device === "touch" ? PHONE : {});
    await createParty(page, "Trek");
    await press(page, "Ready");
    const offer = page.getByLabel("Upgrades");
    await offer.getByText("<i>Sharper</i>.").waitFor();
    expect(Number(await offer.getByRole("timer").innerText())).toBeGreaterThan(30);
    const second = await offer.locator("button strong").last().innerText();
    await choose(page);
    expect(await page.locator(".result .upgrades-taken").innerText()).toBe(second);
  });
});

describe("a replay is drawn to its end", () => {
  async function playLastSeconds(file: string) {
    const page = await open(server.url);
    await watchReplay(page, file);
    const slider = page.getByLabel("Seek");
    const lastTick = Number(await slider.getAttribute("max"));
    await slider.fill(String(lastTick - 90));
    await expect.poll(() => slider.inputValue()).toBe(String(lastTick));
  }

  it("with heroes in it", async () => {
    const content = await loadContent({ folders: [PACK], builtIn: false });
    const file = path.join(await scratchFolder(), "run.replay");
    await recordRun(file, { content, seed: "seed", mode: "boss", boss: "statue" }, 2, 120);
    await playLastSeconds(file);
  });

  it("from release 1, which had no slots", () => playLastSeconds("test/fixtures/rules-1.replay"));
});
