import { build, type Rolldown } from "vite";
import { expect, it } from "vitest";
import { serve } from "../server/results/rig.ts";
import { ticketOfLength } from "../support/ticket.ts";
import { NETWORK_FAILURE, useBrowser } from "./support/browser.ts";
import { useServer } from "./support/server.ts";

const secret = "a ticket secret for this test alone";
const open = useBrowser();
const server = useServer("--ticket-secret", secret);

it("a page of another origin joins with the longest ticket, and is told of one that is too long", async () => {
  const [bundle] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: "src/client/index.ts", formats: ["iife"], name: "bossroom" } },
  })) as Rolldown.RolldownOutput[];
  const site = await serve((_request, response) => response.setHeader("content-type", "text/html").end());
  const expected = new RegExp(`${NETWORK_FAILURE.source}|CORS`);
  const page = await open(site, { expected, otherHost: new URL(server.url).host });
  await page.addScriptTag({ content: bundle?.output[0].code ?? "" });
  const join = async (length: number) => {
    const options = JSON.stringify({ ticket: await ticketOfLength(length, secret) });
    return page.evaluate(`new bossroom.BossroomClient("${server.url}", ${options}).quickPlay()
      .then(({ seat }) => "seat " + seat, ({ reason, message }) => reason + ": " + message)`);
  };

  const socket = page.waitForEvent("websocket");
  expect(await join(16_384)).toBe("seat 1");
  expect((await socket).url()).not.toContain("eyJ");
  expect(await join(17_000)).toMatch(/^badTicket: .*too long\. The limit is 16384/);
  // Node refuses this one itself, with a 431 that the browser hides.
  expect(await join(100_000)).toMatch(/^badTicket: .*too long for the server or a proxy/);
});
