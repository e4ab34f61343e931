import { type Command, Option } from "commander";
import { z } from "zod";
import { flagOf, SETTINGS, type SettingName, variableOf } from "../../server/settings/index.ts";
import { SettingsError } from "../../server/settings/settings-error.ts";
import { findPortVariable, readSwitch, readVariable } from "./environment.ts";

const NAMES = Object.keys(SETTINGS) as SettingName[];

export function addSettingFlags(command: Command): Command {
  for (const name of NAMES) {
    const { description, unwrapped, fallback } = describe(name);
    const choices = unwrapped instanceof z.ZodEnum ? `: ${unwrapped.options.join(", ")}` : "";
    const usual =
      fallback === undefined || typeof fallback === "boolean" || Array.isArray(fallback)
        ? ""
        : ` (default: ${fallback})`;
    if (!(unwrapped instanceof z.ZodBoolean))
      command.option(`${flagOf(name)} <${placeholderOf(unwrapped)}>`, description + choices + usual);
    else if (!fallback) command.option(flagOf(name), description);
    else
      command
        .addOption(new Option(flagOf(name)).hideHelp())
        .option(flagOf(name).replace("--", "--no-"), `do not ${description}`);
  }
  return command.addHelpText(
    "after",
    "\nEvery flag is also a variable: --max-rooms is BOSSROOM_MAX_ROOMS. PORT works too.",
  );
}

/** Flags, then variables. Text becomes the setting's type where it can; the server's own check reports the rest. */
export function settingsFrom(
  flags: Partial<Record<SettingName, string | boolean>>,
): Partial<Record<SettingName, unknown>> {
  const entries = NAMES.map((name) => {
    const { unwrapped } = describe(name);
    if (unwrapped instanceof z.ZodBoolean) return [name, flags[name] ?? readSwitch(variableOf(name))];
    const written = flags[name] ?? (name === "port" ? readPort() : readVariable(variableOf(name)));
    if (typeof written !== "string") return [name, written];
    if (unwrapped instanceof z.ZodArray)
      return [
        name,
        written
          .trim()
          .replace(/,$/, "")
          .split(/\s*,\s*/),
      ];
    return [name, unwrapped instanceof z.ZodNumber ? numberOrText(written) : written];
  });
  return Object.fromEntries(entries);
}

/** `PORT` is checked here, since the server's own list of faults would name `BOSSROOM_PORT` for it. */
function readPort(): string | undefined {
  const variable = findPortVariable();
  const fault = variable?.name === "PORT" && SETTINGS.port.safeParse(numberOrText(variable.value)).error?.issues[0];
  if (fault) throw new SettingsError(`--port (PORT): ${fault.message}`);
  return variable?.value;
}

function numberOrText(written: string): number | string {
  return /^\d+$/.test(written) ? Number(written) : written;
}

function describe(name: SettingName): { description: string; unwrapped: unknown; fallback: unknown } {
  const schema = SETTINGS[name];
  return { description: schema.description ?? "", unwrapped: schema.unwrap(), fallback: schema.parse(undefined) };
}

function placeholderOf(schema: unknown): string {
  if (schema instanceof z.ZodArray) return "a,b";
  if (schema instanceof z.ZodURL) return "url";
  return schema instanceof z.ZodNumber ? "n" : "value";
}
