import { expect, it } from "vitest";
import { bodyWith } from "../content/assets/packs.ts";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { commandArguments } from "../support/compiled.ts";
import { startProcess } from "../support/process.ts";
import { skipOnWindows } from "../support/windows.ts";

const AFFIX = `
  import { defineAffix } from "bossroom/sim";
  import { NAME } from "../lib/name.ts";
  export default defineAffix({ id: "named", name: NAME, priority: 1 });`;

it("bossroom serve reloads on SIGHUP, even on one during its start, and refuses a bad pack", async () => {
  skipOnWindows("One process cannot signal another.");
  const folder = tempPack({
    ...bodyWith({}),
    "mechanics/named.ts": AFFIX,
    "lib/name.ts": 'globalThis.hasHungUp ??= process.kill(process.pid, "SIGHUP");\nexport const NAME = "First";',
  });
  const args = commandArguments("serve", "--no-built-in", "--content", folder, "--port", "0");
  const { output, signal, waitFor } = startProcess(process.execPath, args);
  const logged = (msg: string) =>
    (output.stderr.match(/^\{.*\n/gm) ?? []).map((line) => JSON.parse(line)).filter((line) => line.msg === msg);
  const url = await waitFor(() => /http:\S+/.exec(output.stdout)?.[0]);
  const catalogue = async () => (await fetch(`${url}/catalogue`)).text();
  const { contentHash } = await waitFor(() => logged("content reloaded")[0]);
  expect(await catalogue()).toContain('"First"');

  writeFiles(folder, { "lib/name.ts": "\nexport const NAME = ;" });
  signal("SIGHUP");
  expect(await waitFor(() => logged("content refused")[0])).toMatchObject({
    contentHash,
    problems: [{ file: expect.stringMatching(/name\.ts$/), line: 2 }],
  });
  expect(await catalogue()).toContain('"First"');

  writeFiles(folder, { "lib/name.ts": 'export const NAME = "Second";' });
  signal("SIGHUP");
  const reloaded = await waitFor(() => logged("content reloaded")[1]);
  expect(reloaded).toMatchObject({ cause: "signal", previousHash: contentHash });
  expect(JSON.parse(await catalogue()).hash).toBe(reloaded.contentHash);
  expect(await catalogue()).toContain('"Second"');
});
