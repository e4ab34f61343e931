import { readFileSync } from "node:fs";
import ts from "typescript";
import { sourceFilesIn } from "../source-files.ts";

export interface EntryPoint {
  /** Such as `bossroom/sim`. */
  name: string;
  file: string;
}

/** The package's entry points, each with its source file. */
export function readEntryPoints(): EntryPoint[] {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
    exports: Record<string, { types?: string }>;
  };
  return Object.entries(exports).flatMap(([subpath, { types }]) =>
    types ? { name: subpath.replace(".", "bossroom"), file: types.replace("dist/", "").replace(".d.ts", ".ts") } : [],
  );
}

/** The source files of the `bossroom` command. */
export function readCommandFiles(): string[] {
  return sourceFilesIn("src/cli/commands", ".ts");
}

/** The entry points and the command, as the compiler sees them. */
export function createProgram(): ts.Program {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  return ts.createProgram([...readEntryPoints().map(({ file }) => file), ...readCommandFiles()], options);
}

/** Whether this package declares it, and not a library. */
export function isOwn(symbol: ts.Symbol): boolean {
  return !symbol.declarations?.some((node) => node.getSourceFile().fileName.includes("node_modules"));
}

export function isOwnAndPublic(member: ts.Symbol): boolean {
  return isOwn(member) && !member.name.startsWith("#") && !hasTag(member, "internal");
}

export function isOptional(member: ts.Symbol): boolean {
  return (member.flags & ts.SymbolFlags.Optional) !== 0;
}

export function hasTag(symbol: ts.Symbol, tag: string): boolean {
  return symbol.getJsDocTags().some(({ name }) => name === tag);
}

/** A schema, which is exported as a value and a type of the same name. */
export function isStateClass({ flags }: ts.Symbol): boolean {
  return (flags & ts.SymbolFlags.Variable) !== 0 && (flags & ts.SymbolFlags.TypeAlias) !== 0;
}
