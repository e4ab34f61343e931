import path from "node:path";
import { describeOtherCase, describeOutside, type Pack, type PackFile } from "../../files/pack.ts";
import { quote } from "../../suggest.ts";
import { refuse, type Where } from "../refuse.ts";

/** The file that one of Tiled's files names, or why there is none. One outside the pack is refused. */
export function follow(pack: Pack, from: PackFile, written: string, what: string, where: Where): PackFile | string {
  const lookup = pack.find(path.posix.dirname(from.id), written);
  const subject = `The ${what} ${quote(written)}`;
  if (lookup.kind === "found") return lookup;
  if (lookup.kind === "outside") {
    const fix = lookup.by === "link" ? "in place of the link" : "and point Tiled at the copy";
    return refuse(where, `${subject} ${describeOutside(lookup.by)}. Copy the file into the pack, ${fix}.`);
  }
  if (lookup.kind === "other case") return `${subject} ${describeOtherCase(lookup.id)}`;
  return `${subject} is missing. Put it in the pack, at that path from this file.`;
}
