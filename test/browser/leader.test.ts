import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { acceptInvite, alertOf, codeOf, createParty, fightStarted, press, useBrowser } from "./support/browser.ts";
import { player, useServer } from "./support/server.ts";

const open = useBrowser();
const server = useServer("--max-players", "3");

const leaderIn = (page: Page) => page.locator(".seats .name:has(.leader) bdi").innerText();
const nextFight = (page: Page) => page.getByRole("region", { name: "Next fight" }).innerText();
const leadersControls = (page: Page) => page.getByRole("button", { name: /^(Change|Start now|Manage .*)$/ }).count();

async function chooseFight(page: Page, ...cards: string[]) {
  await press(page, "Change");
  for (const card of cards) await page.getByRole("dialog").getByLabel(card).check();
  await press(page, "Choose");
}

describe("a party's leader", () => {
  it("is shown to all, hands the lead over, and can then be removed", async () => {
    const ada = await open(server.url);
    const bob = await open(await createParty(ada, "The Monolith"));
    await acceptInvite(bob, "Bob");
    for (const page of [ada, bob]) expect(await leaderIn(page)).toBe("Ada");
    await expect.poll(() => leadersControls(ada)).toBe(3);
    expect(await leadersControls(bob)).toBe(0);

    await press(ada, "Manage Bob");
    await press(ada, "Make leader");
    for (const page of [ada, bob]) await expect.poll(() => leaderIn(page)).toBe("Bob");
    expect(await leadersControls(ada)).toBe(0);

    await press(bob, "Manage Ada");
    await press(bob, "Remove from party");
    expect(await alertOf(ada)).toMatch(/removed/);
    await expect.poll(() => bob.locator(".seats bdi").allInnerTexts()).toEqual(["Bob"]);
  });

  it("changes the fight in the lobby and after a run, under the same code", async () => {
    const ada = await open(server.url);
    await createParty(ada, "The Monolith");
    const code = await codeOf(ada);
    const bob = await player(server.url, (client) => client.joinParty(code, { name: "Bob" }));
    const { lobby } = bob.state;
    await chooseFight(ada, "Random", "Twice");
    await expect.poll(() => [lobby.mode, lobby.boss]).toEqual(["twice", ""]);
    await expect.poll(() => nextFight(ada)).toMatch(/Random boss\nTwice · You lead/);

    await chooseFight(ada, "The Reaper", "1 level");
    await expect.poll(() => [lobby.mode, lobby.boss]).toEqual(["boss", "reaper"]);
    await bob.ready();
    await press(ada, "Ready");
    await ada.getByRole("heading", { name: "Defeat" }).waitFor();
    await chooseFight(ada, "The Dummy");
    await expect.poll(() => nextFight(ada)).toContain("The Dummy");
    await bob.ready();
    await press(ada, "Play again");
    await ada.getByRole("meter", { name: "The Dummy" }).waitFor();
    expect(lobby.code).toBe(code);
  });

  it("starts without the unready, and can remove a player in the fight", async () => {
    const ada = await open(server.url);
    await createParty(ada, "The Monolith");
    const code = await codeOf(ada);
    const bob = await player(server.url, (client) => client.joinParty(code, { name: "Bob" }));
    await press(ada, "Start now");
    await fightStarted(ada);
    expect(await ada.locator(".party bdi").allInnerTexts()).toEqual(["Ada"]);
    expect(await ada.locator(".party .own").getByLabel("Leader").count()).toBe(1);

    await press(ada, "Invite");
    await ada.getByText("Sitting out").waitFor();
    const closure = new Promise((resolve) => bob.on("closed", resolve));
    await press(ada, "Manage Bob");
    await press(ada, "Remove from party");
    expect(await closure).toMatchObject({ reason: "kicked" });
  });
});
