import { readFileSync } from "node:fs";
import ts from "typescript";

export interface Export {
  /** Such as `bossroom/sim`. */
  entry: string;
  name: string;
  isDocumented: boolean;
  /** Its public members, with `?` after an optional one. */
  members: string[];
}

/** Every value and type that the package's entry points export, as the compiler sees them. */
export function readExports(): Export[] {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
    exports: Record<string, { types?: string }>;
  };
  const entries = Object.entries(exports).flatMap(([subpath, { types }]) =>
    types ? { entry: subpath.replace(".", "bossroom"), file: types.replace("dist/", "").replace(".d.ts", ".ts") } : [],
  );
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
    ts.sys,
    ".",
  );
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(({ entry, file }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).map((exported): Export => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isDocumented = symbol.getDocumentationComment(checker).length > 0;
      return { entry, name: exported.name, isDocumented, members: membersOf(checker, symbol) };
    });
  });
}

/** Only those that this package declares. A state class is left to the wire's own list, which keeps the order too. */
function membersOf(checker: ts.TypeChecker, symbol: ts.Symbol): string[] {
  const isStateClass = symbol.flags & ts.SymbolFlags.Variable && symbol.flags & ts.SymbolFlags.TypeAlias;
  if (isStateClass || hasTag(symbol, "opaque") || !(symbol.flags & ts.SymbolFlags.Type)) return [];
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  return (type.isUnion() ? type.types : [type]).flatMap((part) => {
    if (part.isStringLiteral()) return `"${part.value}"`;
    const properties = checker.getPropertiesOfType(part).filter(isOwnAndPublic);
    return properties.map(({ name, flags }) => name + (flags & ts.SymbolFlags.Optional ? "?" : ""));
  });
}

function isOwnAndPublic(member: ts.Symbol): boolean {
  const isOwn = !member.declarations?.some((node) => node.getSourceFile().fileName.includes("node_modules"));
  return isOwn && !member.name.startsWith("#") && !hasTag(member, "internal");
}

function hasTag(symbol: ts.Symbol, tag: string): boolean {
  return symbol.getJsDocTags().some(({ name }) => name === tag);
}
