import { readFile, stat } from "node:fs/promises";
import { z } from "zod";
import type { CheckSettings } from "../../check/fight.ts";
import { CheckError } from "../../check/options.ts";
import { decodeText } from "../../content/files/decode-text.ts";
import { quote } from "../../content/suggest.ts";
import { checkKit, identitySchema } from "../../rooms/joining/identity.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { MAX_SHIPS } from "../../sim/limits.ts";

const MAX_FILE_BYTES = 64 * 1024;

/** The `ship` and `loadout` of a ticket. */
const seatSchema = z
  .strictObject({ ship: z.unknown().optional(), loadout: z.unknown().optional() })
  .transform((seat): unknown => ({ ...seat, userId: "bot" }))
  .pipe(identitySchema)
  .transform(({ ship, loadout }) => ({ ship, loadout }));

/** Reads `--loadouts`, which is JSON or the name of a file that holds it: one seat, or a list of them. */
export async function readLoadouts(given: string, content: Content): Promise<CheckSettings["loadouts"]> {
  const written = parseJson(/^\s*[[{]/.test(given) ? given : await readSmallFile(given));
  const parsed = z.array(seatSchema).min(1).max(MAX_SHIPS).safeParse([written].flat());
  if (!parsed.success) {
    const [seat, ...field] = parsed.error.issues[0]?.path ?? [];
    const place = seat === undefined ? "the list" : [`seat ${Number(seat) + 1}`, field.join(".")].join(" ").trim();
    const example = '[{"ship":"lancer","loadout":{"modifiers":{"damage":1.5}}}]';
    throw new CheckError(`--loadouts: ${place}: ${parsed.error.issues[0]?.message}. It looks like ${example}.`);
  }
  try {
    for (const seat of parsed.data) checkKit(content, seat);
  } catch (error) {
    throw new CheckError(`--loadouts: ${(error as Error).message}`);
  }
  return parsed.data;
}

async function readSmallFile(file: string): Promise<string> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new CheckError(`--loadouts: ${quote(file)} is neither JSON nor a file.`);
  if (stats.size > MAX_FILE_BYTES) throw new CheckError(`--loadouts: ${quote(file)} is over the limit of 64 KB.`);
  const decoded = decodeText(await readFile(file));
  if ("problem" in decoded) throw new CheckError(`--loadouts: ${quote(file)}: ${decoded.problem.message}`);
  return decoded.text.trim();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new CheckError(`--loadouts: It is not valid JSON: ${(error as Error).message}`);
  }
}
