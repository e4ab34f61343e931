import * as csharp from "./csharp.ts";
import * as godot from "./godot.ts";

/** The text of each generated file, by its path from the repository's root. */
export function generatedFiles(): Record<string, string> {
  return { ...godot.generate(), ...csharp.generate() };
}
