import { isMap, isScalar, isSeq, type ParsedNode, type Scalar } from "yaml";
import { excerpt } from "../../excerpt.ts";
import { commaAdvice, numberAround } from "./number-commas.ts";
import { unquotedColourMessage } from "./typing-slips.ts";

const COLOUR_COMMENT = /^[ \t]*(#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4}))(?![\w-])/i;
const JSON_WORD = /^(?:true|false|null|[-+]?[\d.].*)$/;

/** A tag is fine only where it says what the value is anyway, or makes it text. */
export function checkTag(node: ParsedNode): string | undefined {
  if (!node.tag) return undefined;
  const tag = node.tag.replace("tag:yaml.org,2002:", "!!");
  if (tagsFitting(node).includes(tag)) return undefined;
  return `The tag ${excerpt(tag)} is unknown or does not fit this value. Remove it, or quote text that starts with !.`;
}

function tagsFitting(node: ParsedNode): string[] {
  if (isMap(node)) return ["!!map"];
  if (isSeq(node)) return ["!!seq"];
  const value = isScalar(node) ? node.value : null;
  if (typeof value === "string") return ["!!str"];
  if (typeof value === "number") return ["!!int", "!!float"];
  return typeof value === "boolean" ? ["!!bool"] : ["!!null"];
}

/** Why an unquoted value may not mean what it is read as. */
export function checkScalar(node: Scalar.Parsed, text: string, json: boolean): string | undefined {
  const { type, value, source, range } = node;
  if (type !== "PLAIN") return undefined;
  if (json && (typeof value === "string" || !JSON_WORD.test(source))) {
    if (source === "") return "A value is missing here. Write one, or delete the key.";
    return `${excerpt(source)} is not a JSON value. Put text in double quotes, and commas between values.`;
  }
  if (typeof value === "number") return checkNumber(value, source);
  const colour = source === "" ? COLOUR_COMMENT.exec(text.slice(range[0], range[0] + 120))?.[1] : undefined;
  return colour && unquotedColourMessage(colour);
}

function checkNumber(value: number, source: string): string | undefined {
  const shown = excerpt(source);
  if (source.startsWith("0o")) return `${shown} is an octal number. Write it in decimal (${value}), or quote it.`;
  if (/^[-+]?0\d/.test(source)) {
    return `${shown} has a leading zero, which some tools read as octal. Write ${value}, or quote it if it is text.`;
  }
  if (/^[-+]?\d+$/.test(source) && !Number.isSafeInteger(value)) {
    return `${shown} has too many digits to be kept exactly. Use a smaller number, or quote it if it is text.`;
  }
  return undefined;
}

/** For a key with no colon after it, which YAML would give a null. */
export function bareKeyMessage({ range }: ParsedNode, text: string): string {
  const source = text.slice(range[0], range[1]);
  const shown = excerpt(source);
  if (/^\d[\d.]*$/.test(source)) {
    const number = numberAround(text, text.lastIndexOf(",", range[0]));
    return `${shown} stands alone, with no key. ${number ? commaAdvice(number) : "Give it one, or delete it."}`;
  }
  if (source.includes(":")) return `${shown} is read as one key with no value. Put a space after the colon.`;
  return `${shown} is read as a key with no value. Give it one, or put text that holds a comma in quotes.`;
}
