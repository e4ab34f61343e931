import { readFileSync } from "node:fs";
import path from "node:path";
import { createJiti, type Jiti, type JitiOptions, type ModuleCache } from "jiti";
import * as zod from "zod";
import * as sim from "../../../sim/index.ts";
import type { Compiler } from "./imports.ts";
import { MODULE_SYNTAX } from "./written-line.ts";

const OPTIONS: JitiOptions = { fsCache: false, moduleCache: false, tryNative: false };

/** Runs a studio's modules for one load, and remembers the text of what it compiled. */
export class ModuleRunner implements Compiler {
  /** Shared by this load alone, so a file that several modules import runs once and its exports keep their identity. */
  readonly cache: ModuleCache = {};
  readonly #plain: Jiti;
  readonly #jiti: Jiti;
  readonly #compiled = new Map<string, { text: string; code: string }>();

  constructor() {
    this.#plain = createJiti(import.meta.url, OPTIONS);
    this.#jiti = createJiti(import.meta.url, {
      ...OPTIONS,
      // Parameters are zod schemas, so a pack without `node_modules` needs zod as well.
      virtualModules: { "bossroom/sim": sim, zod },
      transform: (options) => {
        const code = this.#plain.transform(options);
        this.#compiled.set(options.filename ?? "", { text: options.source, code });
        return { code };
      },
    });
  }

  /** Synchronously, because `jiti.import` hands JavaScript modules to Node, which never reads one twice. */
  run(file: string, filename: string): unknown {
    const { cache } = this;
    if (!cache[filename]) {
      const ext = path.extname(file).toLowerCase();
      this.#jiti.evalModule(readFileSync(file, "utf8"), { filename, ext, cache, forceTranspile: true });
    }
    return cache[filename]?.exports;
  }

  textOf(file: string): string | undefined {
    return this.#compiled.get(file)?.text;
  }

  compile(filename: string, source: string): string {
    const ts = /\.[cm]?tsx?$/i.test(filename);
    const known = this.#compiled.get(filename)?.code;
    return known ?? (ts || MODULE_SYNTAX.test(source) ? this.#plain.transform({ filename, source, ts }) : source);
  }

  resolve(specifier: string, importer: string): string | undefined {
    try {
      const file = createJiti(importer, OPTIONS).resolve(specifier);
      return path.isAbsolute(file) ? file : undefined;
    } catch {
      // It is optional, or only looks like an import.
      return undefined;
    }
  }
}
