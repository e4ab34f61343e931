import { describe, expect, it, onTestFinished } from "vitest";
import {
  acceptInvite,
  alertOf,
  codeOf,
  createParty,
  DESKTOP,
  fightAlone,
  fightStarted,
  menuShown,
  NETWORK_FAILURE,
  press,
  useBrowser,
} from "./support/browser.ts";
import { linkTo, player, serve, useServer } from "./support/server.ts";

const open = useBrowser();
const server = useServer();

const host = (boss: string) => player(server.url, (client) => client.createParty({ name: "Ada", boss }));

describe("a spectator", () => {
  it("with no code is told that there is no public fight, then finds one and takes a seat in it", async () => {
    const page = await open(server.url, { expected: NETWORK_FAILURE });
    await page.getByLabel("Name").fill("Bob");
    await page.getByLabel("Brick").check();
    await press(page, "Watch");
    expect(await alertOf(page)).toContain("There is no public fight to watch");

    const ada = await player(server.url, (client) => client.quickPlay({ boss: "monolith", bots: "novice" }));
    await ada.ready();
    await expect.poll(() => ada.state.phase).toBe("playing");
    await press(page, "Watch");
    await page.getByText("Spectating").waitFor();
    await press(page, "Take a seat");
    await fightStarted(page);
    expect(await page.locator(".party .own bdi").innerText()).toBe("Bob");
    await page.keyboard.down("d");
    await expect.poll(() => ada.state.ships.get("2")?.vx).toBeGreaterThan(200);
    expect(ada.kinds.ships[ada.state.seats.get("2")?.ship ?? -1]?.id).toBe("brick");
  });

  it("is offered a seat in the lobby once one is free", async () => {
    const ada = await host("monolith");
    const bob = await player(server.url, (client) => client.joinParty(ada.state.lobby.code));
    const page = await open(linkTo(server.url, ada));
    await press(page, "Watch");
    await page.getByText("1 watching").waitFor();
    expect(await page.getByRole("button", { name: "Take a seat" }).count()).toBe(0);
    await bob.leave();
    await press(page, "Take a seat");
    await page.getByLabel("Brick").check();
    await press(page, "Ready");
    await expect.poll(() => page.locator(".seats li").last().innerText()).toMatch(/Brick · You.*✓ Ready/s);
  });
});

describe("one's own seat", () => {
  it("comes back with the invite link or a reload, in the lobby and in the fight", async () => {
    const ada = await host("monolith");
    const link = linkTo(server.url, ada);
    const page = await open(link);
    await acceptInvite(page, "Bob");
    for (const comeBack of [() => page.goto(link), () => page.reload(), () => page.goto(link)]) {
      await comeBack();
      expect(await page.locator(".seats li", { hasText: "· You" }).locator("bdi").innerText()).toBe("Bob");
      expect(page.url()).toBe(`${server.url}/`);
    }
    await ada.ready();
    await press(page, "Ready");
    await fightStarted(page);
    await page.goto(link);
    await fightStarted(page);
    expect(await page.locator(".party bdi").allInnerTexts()).toEqual(["Ada", "Bob"]);
  });

  it("does not stand in the way of a link to another party", async () => {
    const page = await open(server.url);
    await createParty(page, "The Monolith", "Bob");
    const ada = await host("monolith");
    await page.goto(linkTo(server.url, ada));
    await acceptInvite(page, "Bob");
    expect(await codeOf(page)).toBe(ada.state.lobby.code);
  });

  it("goes to a copy of the tab, and the first tab is told", async () => {
    const first = await open(server.url);
    await createParty(first, "The Monolith");
    // A window that a page opens starts with a copy of its sessionStorage, as a duplicated tab does.
    const [copy] = await Promise.all([first.waitForEvent("popup"), first.evaluate(() => void window.open("."))]);
    await menuShown(first);
    expect(await alertOf(first)).toContain("playing in another tab");
    await first.reload();
    await menuShown(first);
    await press(copy, "Ready");
    await fightStarted(copy);
    expect(await copy.locator(".party bdi").allInnerTexts()).toEqual(["Ada"]);
  });
});

describe("a newcomer", () => {
  it("is told of the damage that came with the seat", async () => {
    const ada = await host("thorn");
    const bob = await player(server.url, (client) => client.joinParty(ada.state.lobby.code));
    const page = await open(linkTo(server.url, ada));
    for (const each of [ada, bob]) await each.ready();
    const hullShare = () => (ada.state.ships.get("2")?.hull ?? 1) / (ada.state.ships.get("2")?.maxHull ?? 1);
    await expect.poll(hullShare).toBeLessThan(1);
    await bob.leave();
    await acceptInvite(page, "Cy");
    expect(await page.locator(".prompt:not(:empty)").innerText()).toBe(
      "You took over from a player who left, and your ship has their damage.",
    );
  });

  it("between runs sees the lobby, and after a run only their own row is marked", async () => {
    const ada = await host("reaper");
    const bob = await player(server.url, (client) => client.joinParty(ada.state.lobby.code, { name: "Bob" }));
    const page = await open(linkTo(server.url, ada));
    for (const each of [ada, bob]) await each.ready();
    await expect.poll(() => bob.result?.result.outcome).toBe("defeat");
    await bob.leave();
    await acceptInvite(page, "Cy");
    await page.locator(".lobby").waitFor();
    await ada.ready();
    await page.locator(".seats").getByText("✓ Ready").waitFor();
    expect(await page.locator(".result").count()).toBe(0);

    await press(page, "Ready");
    await page.getByRole("heading", { name: "Defeat" }).waitFor();
    expect(await page.locator("tbody .own bdi").allInnerTexts()).toEqual(["Cy"]);
    await page.reload();
    expect(await page.locator("tbody .own bdi").innerText()).toBe("Cy");
  });
});

it("a run that ends during a drain shows its result with the notice, until the player has read it", async () => {
  const draining = await serve();
  onTestFinished(() => draining.stop());
  const page = await open(draining.url, { expected: NETWORK_FAILURE });
  await fightAlone(page, "The Dummy");
  const stopped = draining.stop("SIGTERM");
  await page.mouse.move(DESKTOP.viewport.width / 2, 90);
  await page.mouse.down();
  await stopped;
  await page.mouse.up();
  expect(await page.locator(".result").getByRole("alert").innerText()).toMatch(/server/);
  expect(await page.locator(".result h2").textContent()).toBe("Victory");
  expect(await page.locator("tbody .own .damage").innerText()).toMatch(/^\d+$/);
  await press(page, "Main menu");
  await menuShown(page);
});
