import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { ticketOfLength } from "../support/ticket.ts";
import { createParty, fightAlone, NETWORK_FAILURE, press, useBrowser } from "./support/browser.ts";
import { proxyTo, serve, TEST_PACK, useServer, watch } from "./support/server.ts";

const open = useBrowser();
const server = useServer();

describe("trouble", () => {
  it("a name that looks like markup stays text on every screen", async () => {
    const name = "<img src=x onerror=a()>";
    const page = await open(server.url);
    await createParty(page, "The Reaper", name);
    for (const screen of [".seats", ".party", ".result"]) {
      await expect.poll(() => page.locator(`${screen} bdi`).textContent()).toBe(name);
      expect(await page.locator("img").count()).toBe(0);
      if (screen === ".seats") await press(page, "Ready");
    }
  });

  it("a wrong code and a full room are explained, and the room can still be watched", async () => {
    const host = await open(server.url);
    await createParty(host, "The Monolith");
    const code = await host.locator(".lobby code").innerText();
    const second = await open(server.url, { expected: NETWORK_FAILURE });
    const tryCode = async (page: Page, typed: string) => {
      await page.getByLabel("Party code").fill(typed);
      await press(page, "Join");
    };
    await tryCode(second, [...code].map((letter) => (letter === "K" ? "M" : "K")).join(""));
    expect(await second.getByRole("alert").filter({ hasText: /./ }).innerText()).toContain("No party has that code");
    await tryCode(second, code.toLowerCase());
    await second.locator(".lobby").waitFor();

    const third = await open(server.url, { expected: NETWORK_FAILURE });
    await tryCode(third, code);
    expect(await third.getByRole("alert").filter({ hasText: /./ }).innerText()).toContain("That room is full");
    await press(third, "Watch");
    await host.getByText("1 watching").waitFor();
    for (const page of [host, second]) await press(page, "Ready");
    await third.getByText("Spectating").waitFor();
    expect(await third.locator(".party li").count()).toBe(2);
  });

  it("a dropped link says so, and comes back to the same ship", async () => {
    const proxy = await proxyTo(server.url);
    const page = await open(proxy.url, { expected: NETWORK_FAILURE });
    const { ship } = await watch((await fightAlone(page)).replace(proxy.url, server.url));
    proxy.cut();
    await page.getByText("Reconnecting").waitFor();
    proxy.mend();
    await page.getByText("Reconnecting").waitFor({ state: "hidden" });
    await page.keyboard.down("d");
    await expect.poll(() => ship(1).vx).toBeGreaterThan(200);
  });

  it("a page that was stopped for a while, as a hidden tab is, flies on", async () => {
    const page = await open(server.url);
    const { session, ship } = await watch(await fightAlone(page));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Debugger.enable");
    const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
    await devtools.send("Debugger.pause");
    await paused;
    const pausedTick = session.state.tick;
    await expect.poll(() => session.state.tick).toBeGreaterThan(pausedTick + 60);
    await devtools.send("Debugger.resume");
    await page.keyboard.down("a");
    await expect.poll(() => ship(1).vx).toBeLessThan(-200);
  });

  it("a server that is down says so, in a fight and at the menu", async () => {
    const doomed = await serve();
    onTestFinished(() => doomed.stop());
    const fighter = await open(doomed.url, { expected: NETWORK_FAILURE });
    const latecomer = await open(doomed.url, { expected: NETWORK_FAILURE });
    await fightAlone(fighter);
    await doomed.stop("SIGINT");
    await press(latecomer, "Play");
    await latecomer.getByRole("alert").getByText("The server is not answering").waitFor();
    await fighter
      .getByRole("alert")
      .getByText(/server/)
      .waitFor();
  });
});

it("with tickets on, the game turns a guest away, and takes a ticket out of its address", async () => {
  const secret = "a ticket secret for this test alone";
  const guarded = await serve(TEST_PACK, "--ticket-secret", secret);
  onTestFinished(() => guarded.stop());
  const guest = await open(guarded.url, { expected: NETWORK_FAILURE });
  await press(guest, "Play");
  await guest
    .getByRole("alert")
    .getByText(/ticket/)
    .waitFor();

  const ticket = await mintTicket({ userId: "ada", name: "Ada" }, { secret, expiresInSeconds: 300 });
  const page = await open(`${guarded.url}/#ticket=${ticket}`);
  await page.getByLabel("Party code").waitFor();
  expect(page.url()).toBe(`${guarded.url}/`);
  await page.reload();
  await createParty(page, "The Monolith");
  expect(await page.locator(".seats bdi").textContent()).toBe("Ada");

  const refused = await open(`${guarded.url}/#ticket=${await ticketOfLength(17_000, secret)}`, {
    expected: NETWORK_FAILURE,
  });
  await press(refused, "Play");
  await refused.getByRole("alert").getByText("Your ticket is too long").waitFor();
});

it("the dev panel shows what is wrong with a saved pack, and the page says when it waits for a good one", async () => {
  const pack = await mkdtemp(path.join(tmpdir(), "bossroom-browser-"));
  await cp(TEST_PACK, pack, { recursive: true });
  const dev = await serve(pack, "--dev");
  onTestFinished(async () => {
    await dev.stop();
    await rm(pack, { recursive: true });
  });
  const page = await open(dev.url);
  await fightAlone(page);
  await writeFile(path.join(pack, "typo.yaml"), "enemeis: {}\n");
  expect(await page.locator(".dev-panel .problems pre").first().innerText()).toMatch(/typo\.yaml.*enemeis/s);

  const loading = page.getByText("Loading…");
  const shown = loading.waitFor();
  await page.route("**/catalogue/whole-*", (route) => shown.then(() => route.continue()));
  await writeFile(path.join(pack, "typo.yaml"), "boss: { id: newcomer, bodies: { core: { health: 9 } } }\n");
  await shown;
  await page.locator(".dev-panel option[value=newcomer]").waitFor({ state: "attached" });
  await loading.waitFor({ state: "hidden" });
});
