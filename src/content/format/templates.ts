import type { Param } from "../../sim/mechanics/params.ts";
import { Live } from "../../sim/script/live.ts";
import type { Scope } from "../../sim/script/scope.ts";
import { compileExpression, toFormula } from "../expressions/compile.ts";
import { ExpressionError } from "../expressions/syntax.ts";
import { convert } from "../expressions/types.ts";
import { quote } from "../suggest.ts";
import { basicParams, MAX_TEXT_LENGTH, orElse } from "./basic-params.ts";
import type { Linker } from "./linker.ts";

/** Splitting by it puts the placeholders at the odd places. */
const PLACEHOLDER = /(\$\{[^{}]*\})/;

/** Text for players, in which `${expression}` stands for a number or an id. */
export function templateSchema(linker: Linker, fallback?: string): Param<string> {
  const template = basicParams.text().transform((text) => {
    if (!PLACEHOLDER.test(text)) return text;
    const uses = new Set<string>();
    const parts = text
      .split(PLACEHOLDER)
      .map((part, index) => (index % 2 === 0 ? () => part : fill(linker, part, uses)));
    const run = (scope: Scope): string =>
      [...parts.map((part) => part(scope)).join("")].slice(0, MAX_TEXT_LENGTH).join("");
    return new Live(toFormula({ text, run }, uses)) as unknown as string;
  });
  return orElse(template, fallback);
}

/** A mistake is only a warning, since a released pack may have such text for its own client to fill in. */
function fill(linker: Linker, placeholder: string, uses: Set<string>): (scope: Scope) => string {
  try {
    const typed = compileExpression(linker, placeholder.slice(2, -1), uses);
    if (typed.type === "text") return typed.run as (scope: Scope) => string;
    const { run } = convert(typed, "number");
    return (scope) => String(Math.round(100 * (run(scope) as number)) / 100);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    linker.warn(`${quote(placeholder)} is shown as it is written. ${error.message}`);
    return () => placeholder;
  }
}
