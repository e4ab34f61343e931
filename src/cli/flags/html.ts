import { access, constants, stat } from "node:fs/promises";
import path from "node:path";
import type { Command } from "commander";
import { plainText } from "../../report/text.ts";

/** Ends the command if the file of `--html` could not be written: now, and not after an hour of fights. */
export async function checkHtmlFile(file: string | undefined, command: Command): Promise<void> {
  if (file === undefined) return;
  const existing = await stat(file).catch(() => undefined);
  if (file === "" || existing?.isDirectory()) command.error("error: --html: it must name a file, such as report.html.");
  await access(existing ? file : path.dirname(file) + path.sep, constants.W_OK).catch(({ message }: Error) =>
    command.error(plainText(`error: --html: ${file} cannot be written: ${message}`)),
  );
}
