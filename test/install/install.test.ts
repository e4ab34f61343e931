import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import ts from "typescript";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { png } from "../content/tiled/maps.ts";
import { startProcess } from "../support/process.ts";
import { followGuides } from "./guides.ts";
import { createProject, gitUrl, npmInstall, packTarball, run, sourceFiles } from "./project.ts";

const TINY_PACK = {
  "tiny/boss.yaml": "boss: { id: paper, bodies: { core: { health: 50 } } }",
  "tiny/runs.yaml": "runs: { boss: { levels: [{ kind: boss, boss: paper }] } }",
};
const SHIPPED_AS_IS = /^(clients|content|docs|examples|templates|src\/schema)\/|^(LICENSE|README.md|package.json)$/;
const LEFT_OUT = /^examples\/backend\/tsconfig.json$|^clients\/\w+\/.gitignore$/;
/** A quarter fewer than the 223 that 0.1.0 installed. */
const MAX_PACKAGES = 167;
/** What takes long to load, or only some servers use. */
const HEAVY = [
  ...["@colyseus/core", "@colyseus/sdk", "@dimforge/rapier2d-compat", "@xmldom/xmldom", "chokidar", "express", "fzstd"],
  ...["ioredis", "jiti", "jose", "kysely", "libsql", "pg", "yaml", "zod"],
];
const REPLAY = path.resolve("test/fixtures/rules-2.replay");
/** Library files are checked too, so that ours cannot name a missing package. These are in Colyseus's own. */
const COLYSEUS_TYPE_ERRORS = [
  /^node_modules\/@colyseus\/\S+ error TS7016: .* for module '(debug|express)'/,
  /^node_modules\/@colyseus\/sdk\/build\/HTTP\.d\.ts\S+ error TS2344:/,
];

function packagesAmong(files: string[]) {
  return [...new Set(files.flatMap((file) => /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []))].sort();
}

describe.each([
  ["a tarball", packTarball],
  ["a git URL", gitUrl],
])("installed from %s", (_name, makeSource) => {
  let project: string;
  const inProject = (name: string) => path.join(project, name);
  const command = () => inProject("node_modules/.bin/bossroom");

  beforeAll(async () => {
    const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "bossroom-install-")));
    project = path.join(scratch, "studio");
    await createProject(project, await makeSource(scratch));
  });
  afterAll(() => rmSync(path.dirname(project), { recursive: true, force: true }));

  test("it holds the build of every source, the clients, the content, the docs and the examples, and nothing else", async () => {
    const folder = inProject("node_modules/bossroom");
    const installed = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
      .filter((name) => !/^(dist\/web|node_modules)\/|^dist\/.*\.d\.ts$/.test(name));
    const sources = await sourceFiles();
    const built = sources
      .filter((name) => /^(src|loadtest)\/.*(?<!\.d)\.ts$/.test(name))
      .map((name) => `dist/${name.replace(/\.ts$/, ".js")}`);
    const copied = sources.filter((name) => SHIPPED_AS_IS.test(name) && !LEFT_OUT.test(name));
    expect(installed.sort()).toEqual([...built, ...copied, "deploy/nginx.conf"].sort());

    const tools = ["typescript", "tsx", "vite", "vitest", "pixi.js"];
    expect(tools.filter((name) => existsSync(inProject(`node_modules/${name}`)))).toEqual([]);
  });

  test(`it installs at most ${MAX_PACKAGES} packages`, () => {
    const { packages } = JSON.parse(readFileSync(inProject("node_modules/.package-lock.json"), "utf8"));
    expect(Object.keys(packages).length).toBeLessThanOrEqual(MAX_PACKAGES);
  });

  /** Of the heavy packages, those that any process loaded, by the coverage that V8 writes as it ends. */
  async function heavyPackagesOf(start: (env: NodeJS.ProcessEnv) => Promise<number | null>) {
    const folder = tempPack();
    expect(await start({ ...process.env, NODE_V8_COVERAGE: folder })).toBe(0);
    const files = readdirSync(folder)
      .flatMap((name) => JSON.parse(readFileSync(path.join(folder, name), "utf8")).result)
      .map(({ url }) => url);
    expect(files).toContainEqual(expect.stringContaining("/node_modules/bossroom/"));
    return HEAVY.filter((name) => packagesAmong(files).includes(name));
  }

  test.each([
    [["--help"], []],
    [["help", "add-client"], []],
    [["help", "loadtest"], ["@colyseus/sdk"]],
    [
      ["help", "check"],
      ["@dimforge/rapier2d-compat", "yaml", "zod"],
    ],
    [
      ["ticket", "--user", "ada", "--ticket-secret", "secret"],
      ["@colyseus/core", "jose", "zod"],
    ],
    [
      ["validate", "--no-built-in", "node_modules/bossroom/content"],
      ["yaml", "zod"],
    ],
    [["replay", REPLAY], ["zod"]],
  ])("bossroom %j loads only what it needs", async (args, needed) => {
    const loaded = await heavyPackagesOf((env) => startProcess(command(), args, { cwd: project, env }).exited);
    expect(loaded).toEqual(needed);
  });

  test("a server with no store, tickets or Redis loads no package for them", async () => {
    const loaded = await heavyPackagesOf(async (env) => {
      const server = startProcess(command(), ["serve", "--port", "0"], { cwd: project, env });
      await server.waitFor(() => server.output.stdout.includes("serving"));
      return server.stop("SIGTERM");
    });
    expect(loaded).toEqual(["@colyseus/core", "@dimforge/rapier2d-compat", "express", "yaml", "zod"]);
  });

  test("serve gives the game's page, what the page loads, and the built-in bosses", async () => {
    const server = startProcess(command(), ["serve", "--port", "0"], { cwd: project });
    const url = await server.waitFor(() => /http:\S+/.exec(server.output.stdout)?.[0]);
    const page = await (await fetch(url)).text();
    const types: string[] = [];
    for (const [, file] of page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)) {
      const response = await fetch(new URL(String(file), url));
      expect([file, response.status, (await response.text()).length > 0]).toEqual([file, 200, true]);
      types.push(String(response.headers.get("content-type")?.split(";")[0]));
    }
    expect(types).toEqual(expect.arrayContaining(["text/javascript", "text/css"]));
    expect(await (await fetch(`${url}/catalogue`)).text()).toContain("broodmother");
    expect(await server.stop("SIGTERM")).toBe(0);
  });

  test("add-client copies each engine's client into a project, and check-client has its kit", async () => {
    writeFiles(project, { "godot/project.godot": "", "unity/ProjectSettings/ProjectVersion.txt": "" });
    await run(project, command(), "add-client", "godot", "godot");
    await run(project, command(), "add-client", "csharp", "unity");
    const copies = ["godot/addons/bossroom/client/client.gd", "unity/Packages/com.bossroom.client/package.json"];
    expect(copies.filter((name) => !existsSync(inProject(name)))).toEqual([]);
    await expect(run(project, command(), "check-client", "godot")).rejects.toThrow("reference: 1 of 1 wrong");
  });

  test("loadtest wins a fight with the built-in ships", async () => {
    writeFiles(project, TINY_PACK);
    const report = await run(project, command(), "loadtest", "--content", "tiny", "--time-limit", "120", "--json");
    expect(JSON.parse(report)).toMatchObject({ passed: true, outcomes: { victory: 1 } });
  });

  test("bots beat a boss of each game, with a report, and play the dungeon over sockets", async () => {
    await run(project, command(), "init", "dungeon", "--template", "dungeon");
    const party = ["--seed", "1", "--players", "4", "--skills", "expert", "--latencies", "0", "--jobs", "1"];
    for (const game of [
      ["--boss", "broodmother"],
      ["--boss", "gaoler", "--content", "dungeon"],
    ]) {
      const report = await run(project, command(), "check", ...game, ...party, "--json", "--html", "check.html");
      expect(JSON.parse(report)).toMatchObject({ passed: true, bosses: [{ parties: [{ winRate: { rate: 1 } }] }] });
      expect(readFileSync(inProject("check.html"), "utf8")).toContain('<svg class="chart"');
    }
    const report = await run(project, command(), "loadtest", "--content", "dungeon", "--duration", "15", "--json");
    expect(JSON.parse(report)).toMatchObject({
      passed: true,
      peakRooms: 1,
      timings: { ackMs: { p50: expect.any(Number) } },
    });
  });

  test("every entry point has real types, and works at run time", async () => {
    const file = inProject("entry-points.ts");
    cpSync("test/install/consumer/entry-points.ts", file);
    const settings = { strict: true, module: "NodeNext", target: "ESNext", types: ["node"] };
    const { options } = ts.convertCompilerOptionsFromJson(settings, project);
    // By default it would look for `@types` in this repository.
    const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => project };
    const program = ts.createProgram([file], options, host);
    const errors = ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, host));
    expect(errors.filter((error) => !COLYSEUS_TYPE_ERRORS.some((known) => known.test(error)))).toEqual([]);

    program.emit();
    const printed = await run(project, process.execPath, "entry-points.js");
    expect(JSON.parse(printed)).toEqual({ names: ["Ada"], walls: 4, phase: "lobby" });
  });

  test("bossroom/client bundles for a browser, with no Rapier, no server and no Node built-in", async () => {
    writeFiles(project, {
      "index.html": '<script type="module" src="./game.js"></script>',
      "game.js": 'import * as client from "bossroom/client"; window.client = client;',
    });
    let modules: string[] = [];
    await build({
      root: project,
      configFile: false,
      logLevel: "error",
      plugins: [
        {
          name: "list-modules",
          generateBundle() {
            modules = [...this.getModuleIds()];
          },
        },
      ],
    });
    expect(modules).toContain(inProject("node_modules/bossroom/dist/src/client/session.js"));
    // Vite puts a "browser-external" stand-in where a built-in was imported.
    expect(modules.filter((id) => /rapier|@colyseus\/core|browser-external|^node:/.test(id))).toEqual([]);
    expect(packagesAmong(modules)).toEqual([
      "@colyseus/schema",
      "@colyseus/sdk",
      "@colyseus/shared-types",
      "bossroom",
      "delaunator",
      "msgpackr",
      "nanoevents",
      "robust-predicates",
      "ws",
    ]);
  });

  test("the dungeon's README leads from init to a changed sprite and a changed boss", async () => {
    await run(project, command(), "init", "crawl", "--template", "dungeon");
    const read = (name: string) => readFileSync(inProject(`crawl/${name}`), "utf8");
    const server = startProcess(command(), ["serve", "--content", "crawl", "--dev", "--port", "0"], { cwd: project });
    const url = await server.waitFor(() => /http:\S+/.exec(server.output.stdout)?.[0]);

    const [line] = /assets: .*ogre\.png.*/.exec(read("README.md")) ?? [""];
    const boss = read("bosses/gaoler.yaml")
      .replace(/assets: .*bosses\/gaoler\.json.*/, line)
      .replace(/(\n {4}shackles:\n(?: {6}.*\n)*? {6}count: )3\n/, "$19\n")
      .replace("name: The Gaoler", "name: The Ogre");
    expect(boss).toContain("count: 9\n");
    writeFiles(project, { "crawl/art/ogre.png": png(7, 9), "crawl/bosses/gaoler.yaml": boss });
    await server.waitFor(() => server.output.stdout.includes("Content reloaded."));

    const json = async (address: string) => JSON.parse(await (await fetch(url + address)).text());
    const { bosses, manifest } = await json("/catalogue");
    const { definitions, sheets } = await json(`/assets/${manifest}`);
    expect(bosses).toContainEqual(expect.objectContaining({ id: "gaoler", name: "The Ogre" }));
    expect(sheets[definitions["enemy:gaoler.gaoler"].sprite.sheet]).toMatchObject([{ width: 7, height: 9 }]);
    expect(await server.stop("SIGTERM")).toBe(0);
  });

  test.runIf(makeSource === packTarball)("the guides can be followed, one after another", () => followGuides(project));

  test("init writes a project that installs the same Bossroom, type-checks, validates and passes its own test", async () => {
    await run(project, command(), "init", "my-game");
    const game = inProject("my-game");
    const { dependencies } = JSON.parse(readFileSync(path.join(game, "package.json"), "utf8"));
    expect(dependencies.bossroom).toMatch(/^file:\.\.\/\.\.\/bossroom-.*\.tgz$|^git\+file:.*#[0-9a-f]{40}$/);
    await npmInstall(game, "--include=dev");
    await run(game, "npm", "run", "typecheck");
    expect(await run(game, "npm", "run", "validate")).toContain("Valid, with the built-in pack");
    expect(await run(game, "npm", "test", "--", "--reporter=json")).toContain('"numPassedTests":1,"numFailedTests":0');
  });
});
