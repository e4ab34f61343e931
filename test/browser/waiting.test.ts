import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import {
  acceptInvite,
  alertOf,
  createParty,
  fightStarted,
  menuShown,
  NETWORK_FAILURE,
  press,
  useBrowser,
} from "./support/browser.ts";
import { packFolder } from "./support/packs.ts";
import { linkTo, player, useServer } from "./support/server.ts";

const open = useBrowser();

const timer = (page: Page) => page.getByRole("timer").innerText();

describe("the countdown", () => {
  const server = useServer("--countdown-seconds", "4");

  it("starts the run without someone, who watches, picks a ship and joins", async () => {
    const ada = await player(server.url, (client) => client.quickPlay({ name: "Ada", boss: "monolith" }));
    const page = await open(linkTo(server.url, ada));
    await acceptInvite(page, "Bob");
    await ada.ready();
    expect(await timer(page)).toMatch(/^Starts in 0:0[1-4]$/);

    await page.getByText("You are sitting this run out").waitFor();
    await page.getByRole("meter", { name: "The Monolith" }).waitFor();
    expect(await page.locator(".party bdi").allInnerTexts()).toEqual(["Ada"]);
    await page.getByLabel("Brick").check();
    await press(page, "Join the fight");
    await fightStarted(page);
    await expect.poll(() => ada.kinds.ships[ada.state.ships.get("2")?.kind ?? -1]?.id).toBe("brick");
    expect(await page.getByText("You are sitting this run out").count()).toBe(0);
    await page.keyboard.down("d");
    await expect.poll(() => ada.state.ships.get("2")?.vx).toBeGreaterThan(200);
  });

  it("runs on the result screen too", async () => {
    const ada = await player(server.url, (client) => client.quickPlay({ name: "Ada", boss: "reaper" }));
    const page = await open(linkTo(server.url, ada));
    await acceptInvite(page, "Bob");
    await press(page, "Ready");
    await ada.ready();
    await page.getByRole("heading", { name: "Defeat" }).waitFor();
    await ada.ready();
    expect(await page.locator(".result").getByRole("timer").innerText()).toMatch(/^Starts in 0:0[1-4]$/);
    await page.getByText("You are sitting this run out").waitFor();

    await page.getByRole("heading", { name: "Defeat" }).waitFor();
    expect(await page.locator("tbody bdi").allInnerTexts()).toEqual(["Ada"]);
    expect(await page.locator("tbody .own").count()).toBe(0);
  });
});

describe("an idle lobby", () => {
  const server = useServer("--idle-seconds", "8");

  it("warns, stays open when asked, and says why it closed", async () => {
    const page = await open(server.url);
    await createParty(page, "The Monolith");
    const warning = page.getByText("Still there?");
    expect(await warning.isVisible()).toBe(false);
    await warning.waitFor();
    await press(page, "Stay");
    await warning.waitFor({ state: "hidden" });
    await warning.waitFor();
    await menuShown(page);
    expect(await alertOf(page)).toBe("The room was closed, since nobody was playing.");
  });
});

describe("an order", () => {
  const key = "an-admin-key-for-this-test-alone";
  const server = useServer("--admin-key", key, "--max-players", "3");

  it("says how many it waits for and for how long, and then that it is cancelled", async () => {
    const page = await open(server.url);
    const body = JSON.stringify({ boss: "monolith", waitFor: { players: 3, seconds: 10, otherwise: "cancel" } });
    const answer = await fetch(`${server.url}/api/rooms`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
      body,
    });
    const { roomId } = (await answer.json()) as { roomId: string };
    await page.goto(`${server.url}/?room=${roomId}`);
    await acceptInvite(page, "Ada");
    await page.getByText("Waiting for 2 more players to arrive").waitFor();
    expect(await timer(page)).toMatch(/^0:(10|0\d)$/);
    await player(server.url, (client) => client.joinRoom(roomId));
    await page.getByText("Waiting for 1 more player to arrive").waitFor();
    await menuShown(page);
    expect(await alertOf(page)).toMatch(/cancelled/);
  });
});

describe("a busy server", () => {
  const server = useServer("--content", packFolder("expensive"), "--max-load", "5");

  it("turns a new party away, tells one that it had let in to wait, and starts it when a fight ends", async () => {
    const page = await open(server.url);
    await createParty(page, "The Monolith");
    const other = await player(server.url, (client) => client.createParty({ boss: "expensive" }));
    await other.ready();
    await expect.poll(() => other.state.tick).toBeGreaterThan(30);
    const late = await open(server.url, { expected: NETWORK_FAILURE });
    await press(late, "Create party");
    expect(await alertOf(late)).toBe("The server is too busy for another room.");

    await press(page, "Ready");
    await page.getByText("The server is busy.").waitFor();
    await other.leave();
    await fightStarted(page);
  });
});
