import { Command, type CommanderError } from "commander";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/commands/index.ts";
import { ALL_PAGES, blocksOf, type Page, pageWith, proseOf } from "./pages.ts";
import { commandsIn } from "./shell.ts";

const INVOCATION = /^(?:(?:npx (?:--no-install )?)?bossroom|npm run bossroom --) /;
/** A sentence may name a command or a flag without its arguments. */
const INCOMPLETE = /^commander\.(missingArgument|missingMandatoryOptionValue|optionMissingArgument)$/;

// The real commands, with their actions taken away.
const program = new Command("bossroom");
for (const { load } of Object.values(COMMANDS)) program.addCommand((await load()).action(() => {}));
for (const command of [program, ...program.commands])
  command.exitOverride().configureOutput({ writeOut() {}, writeErr() {} });

function refusalOf(args: string[]) {
  return program.parseAsync(args, { from: "user" }).then(
    () => undefined,
    (error: CommanderError) => (error.exitCode === 0 ? undefined : error),
  );
}

async function refusedCommands(page: Page) {
  const blocks = blocksOf(page).filter(({ language }) => language === "sh");
  const scripts = [
    ...blocks.map(({ code }) => ({ code, isWhole: true })),
    ...Array.from(proseOf(page).matchAll(/`([^`]+)`/g), ([, code = ""]) => ({
      code: code.replaceAll("\n", " "),
      isWhole: false,
    })),
  ];
  const refused: string[] = [];
  for (const { code, isWhole } of scripts) {
    for (const words of commandsIn(code)) {
      const invocation = INVOCATION.exec(words.join(" "))?.[0];
      const error = invocation && (await refusalOf(words.slice(invocation.trim().split(" ").length)));
      if (error && (isWhole || !INCOMPLETE.test(error.code))) refused.push(`${words.join(" ")}: ${error.code}`);
    }
  }
  return refused;
}

test.each(ALL_PAGES)("every bossroom command in $file parses", async (page) => {
  expect(await refusedCommands(page)).toEqual([]);
});

test("a wrong command, flag or value is found, wherever it is written", async () => {
  const script = [
    "bossroom serv",
    "KEY=$(openssl rand -hex 32) \\\n  bossroom serve --dve & # bossroom comment",
    "cd a && npx --no-install bossroom check --seeds none",
    "npm run bossroom -- init",
    `bossroom ticket --user ada --loadout '{"a": 1}'`,
  ];
  const page = pageWith(["sh", script.join("\n")]);
  expect(await refusedCommands({ ...page, text: `${page.text}\`bossroom init\`, \`bossroom check --bos a\`` })).toEqual(
    [
      "bossroom serv: commander.unknownCommand",
      "bossroom serve --dve: commander.unknownOption",
      "npx --no-install bossroom check --seeds none: commander.invalidArgument",
      "npm run bossroom -- init: commander.missingArgument",
      "bossroom check --bos a: commander.unknownOption",
    ],
  );
});
