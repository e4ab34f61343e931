import ts from "typescript";
import { hasTag, isOptional, isOwn, isOwnAndPublic, isStateClass } from "./program.ts";

const MAX_DEPTH = 20;
/** A content's definitions are private, unless an entry point exports their type. */
const DEFINITIONS = /\/?src\/(sim\/definitions\/|map\/geometry\.ts)/;

/**
 * Spells a type out as lines of `path: type`, one for each member, argument and choice of a union. So a compatible change,
 * such as a new optional argument or a wider union, only adds lines, and any other change removes one.
 *
 * In a path, `(1)` is the first argument and `()` the result, `[]` an array's item, `.*` any key, `<1>` the first type
 * argument, and `?` marks what is optional.
 */
export class TypeSpeller {
  readonly #checker: ts.TypeChecker;
  readonly #exported: ReadonlySet<ts.Symbol> | undefined;
  /** A state class's type is a library's, and has lost its name. */
  readonly #stateClasses = new Map<ts.Type, string>();
  /** The types that are being spelt out, from the outermost, since one may contain itself. */
  readonly #open: ts.Type[] = [];

  /**
   * An exported type is given by its name, and has lines of its own. Any other name is private, and may change. JSON has
   * no names and hides nothing, so for a report leave `exported` out.
   */
  constructor(checker: ts.TypeChecker, exported?: ReadonlySet<ts.Symbol>) {
    this.#checker = checker;
    this.#exported = exported;
    for (const symbol of exported ?? [])
      if (isStateClass(symbol)) this.#stateClasses.set(checker.getDeclaredTypeOfSymbol(symbol), symbol.name);
  }

  spell(path: string, type: ts.Type): string[] {
    const checker = this.#checker;
    if (checker.isArrayType(type)) return this.#spellEach(this.#argumentsOf(type), () => `${path}[]`);
    if (checker.isTupleType(type)) return this.#spellEach(this.#argumentsOf(type), (place) => `${path}[${place}]`);
    if (this.#stateClasses.has(type)) return [`${path}: ${this.#stateClasses.get(type)}`];
    const symbols = [type.aliasSymbol ?? [], type.getSymbol() ?? []].flat();
    const named = symbols.find((symbol) => this.#goesByName(symbol, type));
    if (named) {
      const given = type.aliasTypeArguments ?? (isOwn(named) || isStandard(named) ? this.#argumentsOf(type) : []);
      return [`${path}: ${named.name}`, ...this.#spellEach(given, (place) => `${path}<${place}>`)];
    }
    return this.#exported && symbols.some(isOpaque) ? [`${path}: opaque`] : this.spellOut(path, type);
  }

  /** As `spell`, but looks inside the type even if it is exported. */
  spellOut(path: string, type: ts.Type): string[] {
    if (this.#open.includes(type)) return [`${path}: recursive`];
    if (this.#open.length > MAX_DEPTH) throw new Error(`${path} has no end. Export its type, or mark it @opaque.`);
    this.#open.push(type);
    const lines = this.#spellInside(path, type);
    this.#open.pop();
    return lines;
  }

  #spellInside(path: string, type: ts.Type): string[] {
    if (type.isUnion()) return this.#spellUnion(path, type);
    if (type.isIntersection()) return type.types.flatMap((part) => this.spell(path, part));
    if (type.flags & (ts.TypeFlags.Conditional | ts.TypeFlags.IndexedAccess | ts.TypeFlags.TypeParameter))
      return [`${path}: generic`];
    if (!(type.flags & ts.TypeFlags.Object)) return [`${path}: ${this.#checker.typeToString(type)}`];
    const checker = this.#checker;
    return [
      ...type.getCallSignatures().flatMap((signature) => this.spellCall(path, signature)),
      ...checker.getIndexInfosOfType(type).flatMap((index) => this.spell(`${path}.*`, index.type)),
      ...type
        .getProperties()
        .filter(isOwnAndPublic)
        .flatMap((member) =>
          this.spell(`${path}.${member.name}${isOptional(member) ? "?" : ""}`, checker.getTypeOfSymbol(member)),
        ),
    ];
  }

  /** The compiler takes named unions apart, so `boolean` is put together again, and `undefined` is left to the `?`. */
  #spellUnion(path: string, { types }: ts.UnionType): string[] {
    const isBoolean = (part: ts.Type): boolean => (part.flags & ts.TypeFlags.BooleanLiteral) !== 0;
    const hasBoth = types.filter(isBoolean).length === 2;
    return types.flatMap((part) => {
      if (hasBoth && isBoolean(part)) return `${path}: boolean`;
      return part.flags & ts.TypeFlags.Undefined && /\?\)?$/.test(path) ? [] : this.spell(path, part);
    });
  }

  spellCall(path: string, signature: ts.Signature): string[] {
    const parameters = signature.parameters.map((symbol) => {
      const node = symbol.valueDeclaration as ts.ParameterDeclaration;
      return { symbol, mayBeLeftOut: this.#checker.isOptionalParameter(node) || node.dotDotDotToken !== undefined };
    });
    return [
      `${path} needs ${parameters.filter(({ mayBeLeftOut }) => !mayBeLeftOut).length}`,
      ...parameters.flatMap(({ symbol, mayBeLeftOut }, index) =>
        this.spell(`${path}(${index + 1}${mayBeLeftOut ? "?" : ""})`, this.#checker.getTypeOfSymbol(symbol)),
      ),
      ...this.spell(`${path}()`, signature.getReturnType()),
    ];
  }

  #goesByName(symbol: ts.Symbol, type: ts.Type): boolean {
    if (this.#exported?.has(symbol)) return !(symbol.flags & ts.SymbolFlags.Function);
    const isClassOrInterface = type.getSymbol() === symbol && symbol.flags & ts.SymbolFlags.Type;
    return !isOwn(symbol) && Boolean(isClassOrInterface) && !symbol.name.startsWith("__");
  }

  #argumentsOf(type: ts.Type): readonly ts.Type[] {
    return this.#checker.getTypeArguments(type as ts.TypeReference);
  }

  #spellEach(types: readonly ts.Type[], pathOf: (place: number) => string): string[] {
    return types.flatMap((type, index) => this.spell(pathOf(index + 1), type));
  }
}

/** Such as `Promise` or `Map`. Another library's type arguments change with its version. */
function isStandard(symbol: ts.Symbol): boolean {
  return symbol.declarations?.some((node) => node.getSourceFile().fileName.includes("typescript/lib/")) ?? false;
}

function isOpaque(symbol: ts.Symbol): boolean {
  const isDefinition = symbol.declarations?.some((node) => DEFINITIONS.test(node.getSourceFile().fileName));
  return (
    hasTag(symbol, "opaque") ||
    Boolean(isDefinition && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias))
  );
}
