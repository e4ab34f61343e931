import { builtinModules } from "node:module";
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { expect, it } from "vitest";

it("bundles for a browser with no Rapier, no server code and no Node built-in", async () => {
  const specifiers: string[] = [];
  const entry = fileURLToPath(new URL("../../src/client/index.ts", import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "list-imports", enforce: "pre", resolveId: (specifier) => void specifiers.push(specifier) }],
    build: { write: false, minify: false, lib: { entry, formats: ["es"] } },
  });
  const [chunk] = (built as Rolldown.RolldownOutput[])[0]?.output ?? expect.unreachable();
  expect(chunk.exports).toContain("BossroomClient");
  expect(specifiers).toContain("@colyseus/sdk");
  expect(specifiers.filter((name) => name.startsWith("node:") || builtinModules.includes(name))).toEqual([]);
  expect(chunk.moduleIds.filter((id) => /rapier|@colyseus\/core|\/src\/(sim|content|rooms|server)\//.test(id))).toEqual(
    [],
  );
  expect(chunk.imports).toEqual([]);
});
