import { readFileSync } from "node:fs";
import path from "node:path";
import { sourceFilesIn } from "../source-files.ts";

// Both ports are formatted strictly, so a line's indent says what it belongs to.
const GODOT_MEMBER = /^(\t?)(?:@\w+ )?(?:static )?(class|func|var|const|signal) ([A-Za-z]\w*)/;
const GODOT_ENUM = /^enum (\w+) \{([^}]*)\}/gm;
const CSHARP_TYPE =
  /^ {4}public [\w ]*\b(class|struct|interface|enum) (\w+).*?(?:\{([^\n]*)\}$|^ {4}\{$(.*?)^ {4}\})/gms;
const CSHARP_MEMBER = /^ {8}(public |protected )?(?=\w)(?:[^=\n{;]*? )??(\w+)(?:<\w+>)?(?:[([;]| [{=]|$)/gm;

/** Each class of the Godot addon that has a `class_name`, with its members that do not start with `_`. */
export function readGodotNames(): string[] {
  return sourceFilesIn("clients/godot/addons/bossroom", ".gd").flatMap((file) => {
    const owner = /^class_name (\w+)/m.exec(readFileSync(file, "utf8"))?.[1];
    if (!owner) return [];
    const text = readWithBases(file);
    const enums = Array.from(text.matchAll(GODOT_ENUM), ([, name, body = ""]) =>
      enumMembers(body).map((member) => `${name} ${member}`),
    );
    return [owner, ...[...godotMembers(text), ...enums.flat()].map((member) => `${owner} ${member}`)];
  });
}

/** Each public type of the C# package, with its public members. */
export function readCsharpNames(): string[] {
  return sourceFilesIn("clients/csharp/Runtime", ".cs").flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(CSHARP_TYPE)].flatMap(([, kind, owner = "", oneLine, block]) => {
      const body = oneLine ?? block ?? "";
      const members = kind === "enum" ? enumMembers(body) : csharpMembers(body, kind === "interface");
      return [owner, ...members.map((member) => `${owner} ${member}`)];
    }),
  );
}

/** A script's text, and that of the scripts that it extends by path. */
function readWithBases(file: string): string {
  const text = readFileSync(file, "utf8");
  const base = /^extends "(.+)"/m.exec(text)?.[1];
  return base ? text + readWithBases(path.join(path.dirname(file), base)) : text;
}

function godotMembers(text: string): string[] {
  let innerClass: string | undefined;
  return text.split("\n").flatMap((line) => {
    const [, indent, kind, name = ""] = GODOT_MEMBER.exec(line) ?? [];
    if (/^\w/.test(line)) innerClass = kind === "class" ? name : undefined;
    // A preloaded script is an import.
    if (!kind || line.includes("preload(")) return [];
    if (!indent) return name;
    return innerClass ? `${innerClass} ${name}` : [];
  });
}

function csharpMembers(body: string, isInterface: boolean): string[] {
  return [...body.matchAll(CSHARP_MEMBER)].flatMap(([, access, name = ""]) => (access || isInterface ? name : []));
}

function enumMembers(body: string): string[] {
  return body.replace(/(#|\/\/).*/g, "").match(/(?<=(^|,)\s*)[A-Z]\w*/g) ?? [];
}
