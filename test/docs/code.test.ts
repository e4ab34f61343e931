import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import type { Scene } from "../../src/client/index.ts";

import { tempPack } from "../content/files/temp-pack.ts";
import { TICKET_SECRET } from "../support/process.ts";
import { roomContent, startTestServer, until } from "../support/server.ts";
import { ENTRY_POINTS } from "./entry-points.ts";
import { blocksOf, blockWith, MANUAL, readPage } from "./pages.ts";
import { followPage, placeOf } from "./project.ts";

// A test that a page shows is run as it is written, in the pack that the page has built by then.
for (const page of MANUAL) {
  for (const block of blocksOf(page)) {
    const file = placeOf(block)?.file;
    if (!file?.endsWith(".test.ts")) continue;
    describe(`${page.file}:${block.line}`, async () => {
      const root = realpathSync.native(mkdtempSync(path.join(tmpdir(), "bossroom-docs-")));
      afterAll(() => rmSync(root, { recursive: true }));
      const pack = followPage(root, page, block);
      beforeEach(() => {
        const before = process.cwd();
        process.chdir(pack);
        return () => process.chdir(before);
      });
      await import(path.join(root, file));
    });
  }
}

/** Runs a page's program against the server at `url`, and gives the constant of that name in it. */
async function runProgram(file: string, name: string, url: string) {
  const code = blockWith(readPage(file), `const ${name} =`)
    .code.replace(/(?<=from ")[^"]+/g, (entryPoint) => ENTRY_POINTS.get(entryPoint) ?? entryPoint)
    .replace("http://127.0.0.1:2567", url);
  const folder = tempPack({ "program.js": `${code}export default ${name};` });
  return (await import(path.join(folder, "program.js"))).default;
}

test("the client's first example joins a fight beside bots, and flies east", async () => {
  const server = await startTestServer();
  let onFrame = (_nowMs: number) => {};
  let scene: Scene | undefined;
  vi.stubGlobal("sessionStorage", { getItem: () => null, setItem() {}, removeItem() {} });
  vi.stubGlobal("requestAnimationFrame", (callback: typeof onFrame) => (onFrame = callback));
  vi.stubGlobal("draw", (drawn: Scene) => (scene = drawn));
  onTestFinished(() => void vi.unstubAllGlobals());
  const session = await runProgram("docs/client.md", "session", server.url);
  onTestFinished(() => session.leave());
  await until(() => {
    onFrame(performance.now());
    return scene?.ships.some(({ id, vx }) => id === session.seat && vx > 0);
  });
  expect(scene?.ships).toHaveLength(4);
});

test("the backend's ticket admits Ada", async () => {
  const content = roomContent([{ ships: { lancer: { weapon: "gun" } } }]);
  const server = await startTestServer({ ticketSecret: TICKET_SECRET, content });
  vi.stubEnv("BOSSROOM_TICKET_SECRET", TICKET_SECRET);
  const { room } = await server.play({}, await runProgram("docs/backend.md", "ticket", server.url));
  await until(() => room.state.seats.size > 0);
  expect(Array.from(room.state.seats.values(), ({ name }) => name)).toEqual(["Ada"]);
});
