import { builtinModules } from "node:module";
import path from "node:path";
import ts from "typescript";
import { findUnrepeatable } from "./unrepeatable.ts";

const SHARED = ["src/motion", "src/map", "src/assets"];
const CORE = [...SHARED, "src/sim", "src/content", "src/schema", "src/sync", "src/view", "src/bots"];
const SDK_ADAPTER = "src/colyseus/sdk.ts";
/** What any program needs. It knows nothing of the game. */
const PLUMBING = ["src/deadline.ts", "src/rpc", "src/statistics.ts"];
const PLAY = [...CORE, "src/colyseus", "src/replay", "src/run", ...PLUMBING];

/** What each folder may import besides itself. The first match counts, and a folder that is not here may import anything. */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  "src/motion": [],
  "src/map": ["src/motion"],
  "src/assets": [],
  "src/sim": SHARED,
  "src/content": ["src/sim", ...SHARED],
  "src/schema": ["src/motion"],
  "src/sync": ["src/sim", "src/schema", ...SHARED],
  "src/view": ["src/schema", ...SHARED],
  "src/bots": ["src/view", "src/schema", ...SHARED],
  "src/colyseus": [],
  "src/replay/format": ["src/schema"],
  "src/replay": [...CORE, "src/colyseus"],
  "src/run": [...CORE, "src/replay"],
  "src/testing": [...CORE, "src/run"],
  "src/conformance": ["src/schema"],
  "src/report": [],
  "src/rpc": ["src/deadline.ts"],
  "src/check": [...PLAY, "src/report"],
  "src/rooms": PLAY,
  "src/server": [...PLAY, "src/rooms"],
  "src/client": ["src/view", "src/schema", ...SHARED, SDK_ADAPTER],
  web: ["src/client", "src/replay/format"],
  loadtest: ["src/client", "src/bots", "src/report", SDK_ADAPTER, ...PLUMBING],
};

/** The only packages that these folders may import. None may import a Node built-in. */
const MAY_DEPEND_ON: Readonly<Record<string, readonly string[]>> = {
  "src/motion": [],
  "src/map": ["delaunator"],
  "src/assets": [],
  "src/sim": ["@dimforge/rapier2d-compat", "seedrandom", "zod"],
  "src/schema": ["@colyseus/schema"],
  "src/sync": ["@colyseus/schema"],
  "src/view": [],
  "src/bots": ["seedrandom"],
  "src/client": ["@colyseus/sdk", "nanoevents"],
};

/** These must give the same result on every processor and Node version. Bots decide from what sync and view give. */
const DETERMINISTIC = [...SHARED, "src/sim", "src/content", "src/sync", "src/view", "src/bots"];

/** What is wrong with one source file, named by its path from the root of the repository. */
export function findRuleBreaks(file: string, text: string): string[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const imports = ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => checkImport(file, fileName) ?? []);
  const unrepeatable = DETERMINISTIC.some((folder) => isIn(file, folder)) ? findUnrepeatable(source) : [];
  return [...imports, ...unrepeatable].map((fault) => `${file} ${fault}`);
}

function checkImport(file: string, specifier: string): string | undefined {
  const isRelative = specifier.startsWith(".");
  const [folder, allowed] =
    Object.entries(isRelative ? MAY_IMPORT : MAY_DEPEND_ON).find(([name]) => isIn(file, name)) ?? [];
  if (!folder || !allowed) return undefined;
  const target = isRelative ? path.posix.join(path.posix.dirname(file), specifier) : specifier;
  if ([...allowed, ...(isRelative ? [folder] : [])].some((name) => target === name || isIn(target, name)))
    return undefined;
  const what =
    specifier.startsWith("node:") || builtinModules.includes(specifier) ? `the built-in ${specifier}` : target;
  return `imports ${what}, but ${folder} may only import: ${allowed.join(", ") || "itself"}`;
}

function isIn(file: string, folder: string): boolean {
  return file.startsWith(`${folder}/`);
}
