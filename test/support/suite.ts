import path from "node:path";
import type { Plugin } from "vite";
import type { TestUserConfig, ViteUserConfig } from "vitest/config";
import { compiled, compileProduct, isProduct } from "./compiled.ts";

/** The cookbook's tests import these as a studio's do. */
const ENTRY_POINTS = {
  "bossroom/content": path.resolve("src/content/index.ts"),
  "bossroom/testing": path.resolve("src/testing/index.ts"),
};

let compiling: Promise<void> | undefined;

/** Gives tests the product as plain JavaScript. Node loads and runs that faster than vitest's own modules. */
const compiledProduct: Plugin = {
  name: "compiled-product",
  enforce: "pre",
  buildStart: () => (compiling ??= compileProduct()),
  async resolveId(id, importer) {
    const file = (await this.resolve(id, importer))?.id;
    return file && isProduct(file) ? compiled(file) : undefined;
  },
};

/** A vitest config with what all suites share. With `fromSource`, vitest loads the product's TypeScript, as `vi.mock` needs. */
export function suite(test: TestUserConfig, { fromSource = false } = {}): ViteUserConfig {
  return {
    plugins: fromSource ? [] : [compiledProduct],
    resolve: { alias: ENTRY_POINTS },
    test: {
      setupFiles: ["test/setup.ts"],
      server: { deps: { external: [/\/build\/tested\//] } },
      unstubEnvs: true,
      restoreMocks: true,
      testTimeout: 60_000,
      hookTimeout: 60_000,
      ...test,
    },
  };
}
