import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { tempPack } from "../content/files/temp-pack.ts";

const [shell, ...script]: [string, ...string[]] = JSON.parse(
  /^ENTRYPOINT (.*)/m.exec(readFileSync("Dockerfile", "utf8"))?.[1] ?? "",
);
const URL = "postgres://db.example/game";
const PRINT = "console.log(JSON.stringify([process.pid, process.argv.slice(2), process.env.BOSSROOM_DATA ?? null]))";

it.each([
  [["serve"], {}, "/data"],
  [["serve", "--content", "my game"], { BOSSROOM_DATABASE: "" }, "/data"],
  [["serve"], { BOSSROOM_DATABASE: URL }, null],
  [["serve", "--database", URL], {}, null],
  [["serve", `--database=${URL}`], {}, null],
  // The server refuses the two together, which is better than to ignore either.
  [["serve"], { BOSSROOM_DATABASE: URL, BOSSROOM_DATA: "/mine" }, "/mine"],
  [["copy-data"], { BOSSROOM_DATABASE: URL }, "/data"],
])("the image's entry point becomes Node, and with %j and %j gives it the folder %s", (args, given, data) => {
  const cwd = tempPack({ "dist/src/cli/main.js": PRINT });
  const PATH = [path.dirname(process.execPath), process.env.PATH].join(path.delimiter);
  const { pid, stdout } = spawnSync(shell, [...script, ...args], {
    cwd,
    env: { PATH, BOSSROOM_DATA: "/data", ...given },
  });
  expect(JSON.parse(String(stdout))).toEqual([pid, args, data]);
});
