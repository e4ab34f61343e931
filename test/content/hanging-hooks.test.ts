import { Script } from "node:vm";
import { expect, it, vi } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { tempPack } from "./files/temp-pack.ts";

const HANG = "{ Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }";

const packWith = (code: string) =>
  tempPack({
    "mechanics/stuck.js": `import { defineAbility } from "bossroom/sim";\n${code}`,
    "abilities.yaml": "abilities: { one: { pattern: stuck }, two: { pattern: stuck } }",
  });

it.each(["params", "check", "preview", "needsProtocol2"])("a pack whose %s never returns is refused", async (hook) => {
  const folder = packWith(`export default defineAbility({ id: "stuck", ${hook}() ${HANG} });`);
  await expect(loadContent({ folders: [folder] })).rejects.toMatchObject({
    problems: [
      {
        file: expect.stringMatching(/stuck\.js$/),
        message: `${hook} of the pattern "stuck" had not returned after 2 s.`,
      },
    ],
  });
});

it("so is one whose module never finishes", async () => {
  const { runInContext } = Script.prototype;
  // The real wait is twenty seconds.
  vi.spyOn(Script.prototype, "runInContext").mockImplementation(function (this: Script, context, options) {
    return runInContext.call(this, context, { ...options, timeout: options?.timeout && 2000 });
  });
  await expect(loadContent({ folders: [packWith(HANG)] })).rejects.toThrow(
    /stuck\.js Loading this module failed: It had not finished after 20 s/,
  );
});
