import ts from "typescript";
import { hasTag, isOptional, isOwnAndPublic, isStateClass, readEntryPoints } from "./program.ts";
import { TypeSpeller } from "./types.ts";

export interface Export {
  /** Such as `bossroom/sim`. */
  entry: string;
  name: string;
  isDocumented: boolean;
  /** Its public members, with `?` after an optional one. */
  members: string[];
  /** The type of each member, argument and result. Empty if an earlier entry point exports it too. */
  types: string[];
}

/** Every value and type that the package's entry points export. */
export function readExports(program: ts.Program): Export[] {
  const checker = program.getTypeChecker();
  const exports = readEntryPoints().flatMap(({ name: entry, file }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue = !exported.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
      return { entry, name: exported.name, symbol, isValue };
    });
  });
  const speller = new TypeSpeller(checker, new Set(exports.map(({ symbol }) => symbol)));
  return exports.map(({ entry, name, symbol, isValue }, index) => {
    const isFirst = exports.findIndex((other) => other.symbol === symbol) === index;
    return {
      entry,
      name,
      isDocumented: symbol.getDocumentationComment(checker).length > 0,
      members: hasPublicInside(symbol) ? membersOf(checker, symbol) : [],
      types: isFirst && hasPublicInside(symbol) ? typesOf(checker, speller, symbol, isValue) : [],
    };
  });
}

/** A state class is left to the wire's own list, which keeps the order too. */
function hasPublicInside(symbol: ts.Symbol): boolean {
  return !isStateClass(symbol) && !hasTag(symbol, "opaque");
}

function membersOf(checker: ts.TypeChecker, symbol: ts.Symbol): string[] {
  if (!(symbol.flags & ts.SymbolFlags.Type)) return [];
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  return (type.isUnion() ? type.types : [type]).flatMap((part) => {
    if (part.isStringLiteral()) return `"${part.value}"`;
    const properties = checker.getPropertiesOfType(part).filter(isOwnAndPublic);
    return properties.map((member) => member.name + (isOptional(member) ? "?" : ""));
  });
}

function typesOf(checker: ts.TypeChecker, speller: TypeSpeller, symbol: ts.Symbol, isValue: boolean): string[] {
  const { name, flags } = symbol;
  if (!(flags & ts.SymbolFlags.Type))
    return speller.spell(name, checker.getBaseTypeOfLiteralType(checker.getTypeOfSymbol(symbol)));
  const constructors =
    isValue && flags & ts.SymbolFlags.Class ? checker.getTypeOfSymbol(symbol).getConstructSignatures() : [];
  return [
    ...constructors.flatMap((signature) => speller.spellCall(`new ${name}`, signature)),
    ...speller.spellOut(name, checker.getDeclaredTypeOfSymbol(symbol)),
  ];
}
