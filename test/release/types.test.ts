import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { run } from "../install/project.ts";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { copyToStudio } from "./studio.ts";

/** The other packs are YAML alone. */
const PROGRAMS = [
  {
    what: "mechanics",
    settings: "templates/starter/tsconfig.json",
    include: ["templates/starter/mechanics", "test/fixtures/format-1/pack/mechanics"],
  },
  { what: "consumer code", settings: "tsconfig.json", include: ["test/install/consumer", "examples/backend"] },
];

describe.each(RELEASES)("the new declarations, under the TypeScript of $name", (release) => {
  it.each(PROGRAMS)("accept its $what", async ({ settings, include }) => {
    const studio = copyToStudio(release, [settings, ...include]);
    writeFileSync(path.join(studio, "tsconfig.studio.json"), JSON.stringify({ extends: `./${settings}`, include }));
    const tsc = [path.join(release.folder, "node_modules/typescript/bin/tsc"), "-p", "tsconfig.studio.json"];
    await run(studio, process.execPath, ...tsc);

    const files = await run(studio, process.execPath, ...tsc, "--listFilesOnly");
    for (const folder of [...include, path.join(WORKING_COPY.folder, "dist")]) expect(files).toContain(`${folder}/`);
    expect(files).not.toContain(path.join(release.folder, "dist"));
  });
});
