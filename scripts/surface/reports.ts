import path from "node:path";
import ts from "typescript";
import { readCommandFiles } from "./program.ts";
import { TypeSpeller } from "./types.ts";

/** Every key of every `--json` report, with its type. A report is what a command prints through `JSON.stringify`. */
export function readReports(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const speller = new TypeSpeller(checker);
  return readCommandFiles().flatMap((file) =>
    callsIn(program.getSourceFile(file) as ts.SourceFile, "console.log")
      .flatMap((log) => callsIn(log, "JSON.stringify"))
      .flatMap(({ arguments: [report] }) =>
        speller.spell(`${commandOf(file)} report`, checker.getTypeAtLocation(report as ts.Expression)),
      ),
  );
}

function callsIn(node: ts.Node, name: string): ts.CallExpression[] {
  if (ts.isCallExpression(node) && node.expression.getText() === name) return [node];
  return node.getChildren().flatMap((child) => callsIn(child, name));
}

/** A command is a file or a folder of `src/cli/commands`. */
function commandOf(file: string): string {
  return path.posix.basename(file.split("/")[3] ?? "", ".ts");
}
