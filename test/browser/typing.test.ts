import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { alertOf, codeOf, createParty, NETWORK_FAILURE, press, useBrowser } from "./support/browser.ts";
import { linkTo, player, useServer } from "./support/server.ts";

const open = useBrowser();
const server = useServer("--max-players", "4");

/** Unlike `fill`, it is held to the field's own limits. */
async function paste(page: Page, label: string, text: string) {
  await page.getByLabel(label).clear();
  await page.keyboard.insertText(text);
}

describe("the code field", () => {
  it("finds the party however its code is written", async () => {
    const ada = await player(server.url, (client) => client.createParty());
    const { code } = ada.state.lobby;
    const halves = [code.slice(0, 3).toLowerCase(), code.slice(3).toLowerCase()];
    const page = await open(server.url);
    for (const text of [
      halves.join(" "),
      halves.join("-"),
      `${linkTo(server.url, ada)}.`,
      `Are you coming? We have been stuck on the 2nd boss all evening, the code is ${code}, be quick!`,
    ]) {
      await paste(page, "Party code", text);
      await page.keyboard.press("Enter");
      expect(await codeOf(page), text).toBe(code);
      await press(page, "Leave");
    }
  });

  it("takes a public room's link out of a sentence", async () => {
    const ada = await player(server.url, (client) => client.quickPlay({ name: "Ada" }));
    const page = await open(server.url);
    await paste(page, "Party code", `Join us at ${linkTo(server.url, ada)}.`);
    await press(page, "Join");
    expect(await page.locator(".seats bdi").first().innerText()).toBe("Ada");
  });

  it("answers in plain words to what holds no code", async () => {
    const page = await open(server.url, { expected: NETWORK_FAILURE });
    for (const [text, answer] of [
      ["", /^Type the party's code first/],
      ["<b>?!", /^Type the party's code first/],
      ["see you there", /^No party has that code/],
      ["x".repeat(5000), /^Type the party's code first/],
    ] as const) {
      await paste(page, "Party code", text);
      await press(page, "Join");
      expect(await alertOf(page)).toMatch(answer);
    }
  });
});

describe("a name", () => {
  it.each([
    ["a tab and a direction mark", "\u200eAda\tLovelace", /^Ada Lovelace$/],
    ["nothing visible", "\u200e \u200f", /^\w+/],
  ])("with %s is taken", async (_, typed, shown) => {
    const page = await open(server.url);
    await paste(page, "Name", typed);
    await press(page, "Create party");
    expect(await page.locator(".seats bdi").textContent()).toMatch(shown);
  });

  it("does not make a person look like a bot, on any screen", async () => {
    const page = await open(server.url);
    await createParty(page, "The Reaper", "Birch (bot)");
    await press(page, "Add a bot");
    for (const [screen, own] of [
      [".seats", 'li:has-text("· You")'],
      [".party", ".own"],
      [".result", ".own"],
    ]) {
      await expect.poll(() => page.locator(`${screen} .badge.bot`).count()).toBe(1);
      expect(await page.locator(`${screen} ${own} .name`).textContent()).not.toContain("bot");
      if (screen === ".seats") await press(page, "Ready");
    }
  });
});

describe("what is out of date", () => {
  it("in the stored preferences is passed over", async () => {
    const page = await open(server.url);
    await page.evaluate(() => {
      for (const key of ["ship", "mode", "boss"]) localStorage.setItem(`bossroom.${key}`, "gone");
      localStorage.setItem("bossroom.name", "N".repeat(5000));
    });
    await page.reload();
    await press(page, "Create party");
    expect(await page.locator(".seats li").first().innerText()).toMatch(/^N{24}\n.*Dart/s);
  });

  it("in the menu is refused in words meant for a player", async () => {
    const page = await open(server.url, { expected: NETWORK_FAILURE });
    await page.route("**/catalogue/whole-*", async (route) => {
      const catalogue = await (await route.fetch()).text();
      await route.fulfill({ body: catalogue.replaceAll('"dart"', '"darts"') });
    });
    await page.reload();
    await press(page, "Create party");
    expect(await alertOf(page)).toBe("The game has changed since this page was loaded. Reload it, then try again.");
  });
});
