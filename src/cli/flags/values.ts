import { InvalidArgumentError } from "commander";

/** Turns a flag's text into its value, or throws what Commander prints after the flag's name. */
export type Parser<T> = (text: string) => T;

export function whole(min: number, max: number): Parser<number> {
  return numberIn(/^\d+$/, "a whole number", min, max);
}

export function decimal(min: number, max: number): Parser<number> {
  return numberIn(/^\d+(\.\d+)?$/, "a number", min, max);
}

export function textOf(what: string, maxLength: number): Parser<string> {
  return (text) =>
    text.length >= 1 && text.length <= maxLength ? text : refuse(`${what}, of 1 to ${maxLength} characters`);
}

export function oneOf<T extends string>(choices: readonly T[]): Parser<T> {
  return (text) => choices.find((choice) => choice === text) ?? refuse(`one of ${choices.join(", ")}`);
}

export function listOf<T>(parseItem: Parser<T>): Parser<T[]> {
  return (text) => {
    try {
      return text.split(/\s*,\s*/).map(parseItem);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message.replace(/\.$/, ", or several with commas between them."));
    }
  };
}

/** For a flag that may be given several times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function numberIn(form: RegExp, what: string, min: number, max: number): Parser<number> {
  return (text) =>
    form.test(text) && Number(text) >= min && Number(text) <= max
      ? Number(text)
      : refuse(`${what} from ${min} to ${max}`);
}

function refuse(expected: string): never {
  throw new InvalidArgumentError(`It must be ${expected}.`);
}
