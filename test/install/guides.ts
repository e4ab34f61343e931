import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { writeFiles } from "../content/files/temp-pack.ts";
import { blocksOf, blockWith, type Page, readPage } from "../docs/pages.ts";
import { saveBlock } from "../docs/project.ts";
import { startProcess } from "../support/process.ts";
import { run } from "./project.ts";

const LATER_GUIDES = ["scripting", "heroes", "maps", "assets", "mechanics", "testing"];
/** Other commands are for a checkout, or start another server. */
const READERS_COMMAND = /^(bossroom (?!serve)|cp |cd my-game )/;
const FEWER_FIGHTS = "--players 4 --skills competent --latencies 0";
const PATIENCE_TEST = `import { expect, test } from "vitest";
test("a busy machine has time for a fight", ({ task }) => expect(task.timeout).toBeGreaterThan(30_000));`;

/** Does what a newcomer does, in one folder of a project that has Bossroom installed. */
export async function followGuides(project: string) {
  const reader = new Reader(project);
  const tutorial = readPage("docs/first-boss.md");
  await reader.type("bossroom init my-game");
  const [serve] = /^bossroom serve.*/m.exec(tutorial.text) ?? [];
  const server = reader.start(`${serve} --port 0`);
  const url = await server.waitFor(() => /http:\S+/.exec(server.output.stdout)?.[0]);
  await reader.follow(tutorial, { after: blockWith(tutorial, "bossroom init").line });
  await server.waitFor(async () => (await catalogueAt(url)).includes('"buoy"'));
  expect(await server.stop("SIGINT")).toBe(0);
  await expectMistake(reader, tutorial);

  for (const name of LATER_GUIDES) await reader.follow(readPage(`docs/${name}.md`));
  expect(JSON.parse(await reader.type("bossroom validate my-game --json"))).toMatchObject({
    valid: true,
    warnings: [],
  });

  writeFiles(reader.folder, { "my-game/test/patience.test.ts": PATIENCE_TEST });
  const report = await reader.type("cd my-game && npm run typecheck && npm test -- --reporter=json");
  expect(report).toContain('"numPassedTests":4,"numFailedTests":0');

  reader.replace("server.mjs", "createServer({ content })", "createServer({ content, port: 0 })");
  const own = reader.start("node server.mjs");
  const ownUrl = await own.waitFor(() => /^http:\S+/m.exec(own.output.stdout)?.[0]);
  expect(await catalogueAt(ownUrl)).toContain("Brittle");
}

const catalogueAt = async (url: string) => (await fetch(`${url}/catalogue`)).text();

async function expectMistake(reader: Reader, tutorial: Page) {
  const boss = "my-game/bosses/tidecaller.yaml";
  reader.replace(boss, "cast: breaker", "cast: braker");
  await expect(reader.type("bossroom validate my-game")).rejects.toThrow(blockWith(tutorial, "braker").code);
  reader.replace(boss, "cast: braker", "cast: breaker");
}

/** Someone with a shell and an editor, in a folder of their own. */
class Reader {
  readonly folder: string;

  constructor(project: string) {
    this.folder = path.join(project, "reader");
    mkdirSync(this.folder);
    symlinkSync("../node_modules", path.join(this.folder, "node_modules"));
  }

  type(line: string) {
    return run(this.folder, "sh", ...shellArguments(line));
  }

  start(line: string) {
    return startProcess("sh", shellArguments(`exec ${line}`), { cwd: this.folder });
  }

  replace(file: string, text: string, replacement: string) {
    const before = readFileSync(path.join(this.folder, file), "utf8");
    expect(before).toContain(text);
    writeFiles(this.folder, { [file]: before.replace(text, replacement) });
  }

  /** Saves each file and types each command below that line.  */
  async follow(page: Page, { after = 0 } = {}) {
    for (const block of blocksOf(page).filter(({ line }) => line > after)) {
      saveBlock(this.folder, block);
      const lines = block.language === "sh" ? block.code.split("\n") : [];
      for (const line of lines)
        if (READERS_COMMAND.test(line)) await this.type(line.replace(/^bossroom check /, `$&${FEWER_FIGHTS} `));
    }
  }
}

function shellArguments(line: string) {
  return [
    "-c",
    `export PATH="$PWD/node_modules/.bin:$PATH" npm_config_prefer_offline=true npm_config_audit=false\n${line}`,
  ];
}
