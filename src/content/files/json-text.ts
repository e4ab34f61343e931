const STRING_OR_FILLER = /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|(\/\/[^\n]*|#[^\n]*|\/\*[\s\S]*?\*\/|\t)|\/\*[\s\S]*/g;

/** Blanks JSON's comments and tabs, which YAML would read otherwise. Every other character keeps its place. */
export function jsonAsYaml(text: string): string {
  return text.replace(STRING_OR_FILLER, (match: string, filler?: string) => filler?.replace(/[^\n]/g, " ") ?? match);
}
