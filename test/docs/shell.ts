const WORD = /(?:'[^']*'|"[^"]*"|[^\s'"])+/g;
const VARIABLES = /^\s*(?:\w+=(?:\$\(.*?\)|\S*)\s+)*/;

/** The words of each command in a shell script, without comments, quotes and leading variables. Nothing is expanded. */
export function commandsIn(script: string): string[][] {
  return script
    .replaceAll("\\\n", " ")
    .replace(/(^|\s)#.*/g, "")
    .split(/\n|\s(?:&&?|\|)(?=\s|$)/)
    .map((command) => command.replace(VARIABLES, "").match(WORD) ?? [])
    .map((words) => words.map((word) => word.replace(/(['"])(.*?)\1/g, "$2")))
    .filter((words) => words.length > 0);
}
