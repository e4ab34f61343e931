import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { BossroomClient } from "../../src/client/index.ts";
import { memoryStorage } from "../client/play.ts";
import { scratchFolder } from "../support/process.ts";
import { codeOf, createParty, fightStarted, NETWORK_FAILURE, PHONE, press, useBrowser } from "./support/browser.ts";
import { serve, TEST_PACK, watch } from "./support/server.ts";

const open = useBrowser();

/** A server that can be killed, and started again on the same folder and port. */
async function startRestartable() {
  const flags = ["--data", scratchFolder(), "--port", `${await freePort()}`];
  let server = await serve(TEST_PACK, ...flags);
  const kill = () => server.stop();
  onTestFinished(kill);
  const restart = async () => {
    server = await serve(TEST_PACK, ...flags);
  };
  return { url: server.url, kill, restart };
}

/** Each thing that the page says over the fight from now on, however briefly. */
async function recordNotices(page: Page) {
  const notices = await page.evaluateHandle(() => {
    const seen: string[] = [];
    new MutationObserver(() => {
      const text = [...document.querySelectorAll(".toast, .intro")].map(({ textContent }) => textContent).join("");
      if (text !== "" && text !== seen.at(-1)) seen.push(text);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  return () => notices.jsonValue();
}

it("after a crash the page says that it is reconnecting, waits for the others, counts down and flies on", async () => {
  const server = await startRestartable();
  const page = await open(server.url, { expected: NETWORK_FAILURE });
  const link = await createParty(page, "The Monolith");
  // A friend whose game does not come back by itself.
  const friend = new BossroomClient(server.url, { storage: memoryStorage(), reconnectSeconds: 0.001 });
  await (await friend.joinParty(await codeOf(page), { name: "Bo" })).ready();
  await press(page, "Ready");
  await fightStarted(page);
  const notices = await recordNotices(page);

  await server.kill();
  await page.getByText("Reconnecting").waitFor();
  await server.restart();
  await page.getByText("Waiting for Bo").waitFor();
  const bo = (await friend.resume()) ?? expect.unreachable();
  onTestFinished(() => bo.leave());
  await page.locator('.room[data-hold="none"]').waitFor();
  const said = (await notices()).join("|");
  expect(said).toMatch(
    /^Connection lost. Reconnecting…\|The fight is backWaiting for Bo…(\|The fight is back)?(\|2)?\|1$/,
  );

  const { ship } = await watch(link);
  await page.keyboard.down("d");
  await expect.poll(() => ship(1).vx).toBeGreaterThan(200);
});

it("a result screen comes back after a crash, also on a phone that reloads, and leads to the next fight", async () => {
  const server = await startRestartable();
  const page = await open(server.url, { ...PHONE, expected: NETWORK_FAILURE });
  await createParty(page, "The Reaper");
  await press(page, "Ready");
  const result = await page.locator(".result table").innerText();

  await server.kill();
  await page.getByText("Reconnecting").waitFor();
  await server.restart();
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  expect(await page.locator(".result table").innerText()).toBe(result);

  // As the server answers while it restores a long run.
  const json = { code: 503, error: "That room is being restored." };
  await page.route("**/matchmake/**", (route) => route.fulfill({ status: 503, json }));
  await page.reload();
  await page.getByText("Reconnecting to your room").waitFor();
  await page.unrouteAll();
  expect(await page.locator(".result table").innerText()).toBe(result);
  await press(page, "Play again");
  await page.locator('.room[data-screen="fight"] .party .own').waitFor();
});
