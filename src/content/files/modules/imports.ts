import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";

/** What the loader lends, so that an import means here what it meant when it ran. */
export interface Compiler {
  /** The text of a file that it has just run. */
  textOf(file: string): string | undefined;
  /** As CommonJS, with no imports of types. */
  compile(file: string, text: string): string;
  resolve(specifier: string, importer: string): string | undefined;
}

interface CodeFile {
  digest: string;
  imports: readonly string[];
}

const IMPORT = /\b(?:_*require|jitiImport)\(\s*(["'`])([^"'`\n]+)\1\s*\)/g;
/** The server supplies these, and the rules version stands for them. */
const SUPPLIED = /^(?:bossroom|zod)(?:\/|$)/;

const nativeCache = createRequire(import.meta.url).cache;
/** Node reads an installed package once. Its digest must stay that of the code in use, whatever is on the disk now. */
const keptByNode = new WeakMap<object, CodeFile>();

/** Which files import which, for one load. Use it as soon as they have run. */
export class Imports {
  readonly #compiler: Compiler;
  readonly #files = new Map<string, CodeFile>();

  constructor(compiler: Compiler) {
    this.#compiler = compiler;
  }

  /** These files and all that they import, however indirectly. */
  reachedFrom(roots: readonly string[]): Set<string> {
    const reached = new Set(roots);
    for (const file of reached) for (const imported of this.#read(file).imports) reached.add(imported);
    return reached;
  }

  /** Of the same files' text alone, so it is the same in any folder and with any line ends. */
  digestOf(roots: readonly string[]): string {
    const each = roots.map((root) => Array.from(this.reachedFrom([root]), (file) => this.#read(file).digest).join());
    return sha256(each.sort().join("\n"));
  }

  #read(file: string): CodeFile {
    const kept = nativeCache[path.normalize(file)];
    const read = this.#files.get(file) ?? (kept && keptByNode.get(kept)) ?? this.#scan(file);
    this.#files.set(file, read);
    if (kept) keptByNode.set(kept, read);
    return read;
  }

  #scan(file: string): CodeFile {
    const compiler = this.#compiler;
    const text = compiler.textOf(file) ?? readFileSync(file, "utf8");
    const code = /\.[cm]?[jt]sx?$/i.test(file) ? compiler.compile(file, text) : "";
    const specifiers = Array.from(code.matchAll(IMPORT), ([, , specifier = ""]) => specifier);
    return {
      digest: sha256(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")),
      imports: [...new Set(specifiers)]
        .filter((specifier) => !isBuiltin(specifier) && !SUPPLIED.test(specifier))
        .flatMap((specifier) => compiler.resolve(specifier, file) ?? []),
    };
  }
}

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
